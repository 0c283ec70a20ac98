import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Custody } from '../../src/db/custody.js';
import { raidReward } from '../../src/engine/fights/raid.js';
import { holdings } from '../../src/engine/goods/goods.js';
import { grantFind } from '../../src/features/relics/finds.js';
import { clickIds, Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { pressable } from '../sorties.js';

const ITEMS = ['dagger', 'potion', 'pelt', 'fang'];
const PLAYERS = 3;

type Goods = Record<string, number>;

function add(...all: [Goods, number][]): Goods {
  const sum = {};
  for (const [goods, sign] of all)
    for (const [id, count] of Object.entries(goods)) sum[id] = (sum[id] ?? 0) + sign * count;
  return Object.fromEntries(Object.entries(sum).filter(([, count]) => count !== 0));
}

function held(player): Goods {
  const { gold, items } = holdings(player.state.player);
  return add([{ ...items, gold }, 1]);
}

/**
 * The model knows nothing of seals or arrivals. For each hero it tracks what their own play has made (loot, less
 * what went to merchants) along the timeline that they are on. All goods in the world must always be the sum of that.
 */
class Model {
  server = new Server({ worlds: [{ ...ground, quests: new Map() }] });
  players = Array.from({ length: PLAYERS }, (_, index) =>
    this.server.hero(`Hero ${index}`, index === 0 ? 'knight' : 'brute'),
  );
  timelines = this.players.map((player) => ({ made: [held(player)], at: 0, saves: {} }));
  /** What raids and daily runs have paid, less the potions drunk in the Deep. */
  minted: Goods = {};
  /** The last screen of a trade, duel or raid, whose buttons anybody may press later. */
  shared = [];

  made(who): Goods {
    const { made, at } = this.timelines[who];
    return made[at];
  }

  push(who, made) {
    const timeline = this.timelines[who];
    timeline.made = [...timeline.made.slice(0, ++timeline.at), made];
  }

  /** A move of the hero's own: whatever it changes, that hero's play has made. */
  solo(who, command, args = {}) {
    const before = held(this.players[who]);
    if (!this.players[who].try(command, args).refusal)
      this.push(who, add([this.made(who), 1], [held(this.players[who]), 1], [before, -1]));
  }

  restore(who, command, name?) {
    const timeline = this.timelines[who];
    if (this.players[who].try(command, { name }).refusal) return;
    if (command === 'save') timeline.saves[name] = this.made(who);
    else if (command === 'load') this.push(who, timeline.saves[name]);
    else timeline.at += command === 'undo' ? -1 : 1;
  }

  /** Anything between players. It makes nothing, though it may be a step in the timeline of any of them. */
  together(act) {
    const steps = () => this.server.rows('select step from heroes order by id').map(({ step }) => step);
    const paid = () =>
      add(
        ...this.server
          .rows(
            "select value ->> 'level' as level, value ->> 'tiers' as tiers from activities, json_each(state, '$.shares')",
          )
          .map((row) => {
            const { gold, items } = raidReward([...ground.raids.values()][0], row.level, JSON.parse(row.tiers));
            return [{ gold, ...items }, 1];
          }),
      );
    const [stepsBefore, paidBefore] = [steps(), paid()];
    const reply = act();
    for (const [who, step] of steps().entries()) if (step !== stepsBefore[who]) this.push(who, this.made(who));
    this.minted = add([this.minted, 1], [paid(), 1], [paidBefore, -1]);
    if (reply?.screen.shared && reply.labels.length > 0) this.shared = [reply, ...this.shared.slice(0, 2)];
    return reply;
  }

  /** Everybody presses a button in turn, for as long as the screen has it. */
  pressAll(start, label, rounds) {
    let screen = start;
    for (let turn = 0; turn < rounds * PLAYERS && screen?.labels.includes(label); turn++) {
      const reply = this.together(() => this.players[turn % PLAYERS].click(screen, label));
      if (!reply.refusal) screen = reply;
    }
    return screen;
  }

  check() {
    const listed = this.server
      .rows(`select item, count from listings where kind <> 'order'
        union all select 'gold', count * price from listings where kind = 'order'
        union all select relic, 1 from enshrined`)
      .map(({ item, count }) => [{ [item]: count }, 1]);
    const staked = this.server
      .rows("select 2 * (state ->> 'stake') as gold from activities where kind = 'duel' and status = 'playing'")
      .map((stakes) => [stakes, 1]);
    const packed = this.server
      .rows("select run ->> '$.hero.pouch' as pouch from descents where kind = 'deep' and not finished")
      .map(({ pouch }) => [JSON.parse(pouch), 1]);
    const existing = add(...this.players.map((player) => [held(player), 1]), ...listed, ...staked, ...packed);
    expect(existing, 'goods in the world').toEqual(
      add([this.minted, 1], ...this.players.map((_, who) => [this.made(who), 1])),
    );
    this.server.expectBalanced();
  }
}

const other = (model, { who, step }) => model.players[(who + step) % PLAYERS];
const ask = (model, { who }, command, args) => model.together(() => model.players[who].try(command, args));

const MOVES = {
  buy: (model, { who, item, count }) => model.solo(who, 'buy', { item, count }),
  sell: (model, { who, item }) => model.solo(who, 'sell', { item }),
  equip: (model, { who }) => model.solo(who, 'equip', { item: 'dagger' }),
  drink: (model, { who }) => model.solo(who, 'use', { item: 'potion' }),
  fight(model, { who, count }) {
    model.server.wait(5000);
    model.solo(who, 'engarde');
    model.solo(who, 'attack', { target: 'wolf', auto: count > 1 });
  },
  /** With a `count` of 1 it is left half done, and with 3 the companion is beaten, which must pay nothing. */
  tame(model, { who, count }) {
    const player = model.players[who];
    const before = held(player);
    model.server.wait(5000);
    model.solo(who, 'go', { to: 'port' });
    model.solo(who, 'engarde');
    model.solo(who, 'attack', { target: 'pup', auto: count === 3 && player.state.location === 'port' });
    for (let round = 0; round < count && player.state.location === 'port'; round++) model.solo(who, 'engarde');
    if (player.state.location === 'port') expect(held(player)).toEqual(before);
    model.solo(who, 'go', { to: 'town' });
  },
  undo: (model, { who }) => model.restore(who, 'undo'),
  redo: (model, { who }) => model.restore(who, 'redo'),
  save: (model, { who, count }) => model.restore(who, 'save', `slot ${count % 2}`),
  load: (model, { who, count }) => model.restore(who, 'load', `slot ${count % 2}`),
  giveGold: (model, move) => ask(model, move, 'give', { player: other(model, move), gold: move.gold }),
  giveItem: (model, move) => ask(model, move, 'give', { player: other(model, move), item: move.item }),
  list: (model, move) => ask(model, move, 'market sell', { item: move.item, price: move.gold }),
  marketBuy: (model, move) => ask(model, move, 'market buy', { listing: move.item }),
  delist: (model, move) => ask(model, move, 'market cancel', { listing: move.item }),
  trade(model, move) {
    ask(model, move, 'trade open', { player: other(model, move) });
    ask(model, move, 'trade add', { item: move.item });
    model.pressAll(
      ask(model, { who: (move.who + move.step) % PLAYERS }, 'trade add', { gold: move.gold }),
      'Confirm',
      move.count - 1,
    );
  },
  duel(model, move) {
    const challenge = ask(model, move, 'duel', { player: other(model, move), stake: move.gold });
    model.pressAll(model.pressAll(challenge, 'Accept', 1), 'Attack', 6 * (move.count - 1));
  },
  raid(model, move) {
    const lobby = model.pressAll(ask(model, move, 'raid'), 'Join', 1);
    model.pressAll(model.pressAll(lobby, 'Start', 1), 'Attack', 4 * (move.count - 1));
  },
  heap(model, move) {
    ask(model, move, move.count > 1 ? 'nim daily' : 'nim puzzle');
    ask(model, move, 'nim take', { count: 3, from: 1 });
  },
  /** A key comes round again and again, and gives its find once. */
  find(model, { who, count, gold }) {
    const player = model.players[who];
    const context = model.players[who].context();
    for (let floor = 0; floor < count; floor++)
      grantFind(context, context.player.id, ground, `deep:${(gold + floor) % 9}`);
    for (let left = count; left > 0; left--) {
      const offer = player.try('relic find');
      if (!clickIds(offer.payload).some(({ label }) => label === 'flint') || player.click(offer, 'flint').refusal)
        return;
      model.minted = add([model.minted, 1], [{ flint: 1 }, 1]);
      expect(player.click(offer, 'pumice').refusal).toBe('find-gone');
    }
  },
  fuse(model, { who, count }) {
    if (count > 1) model.solo(who, 'equip', { item: 'flint' });
    model.solo(who, 'relic fuse', { relic: 'flint' });
  },
  reset(model, { who }) {
    const context = model.players[who].context();
    if (context.state.player.level === 1)
      context.custody.deliver(context.hero, 'grant', { gold: 0, items: {}, experience: 1000 });
    model.solo(who, 'skill learn', { skill: who === 0 ? 'riposte' : 'rampage' });
    model.solo(who, 'skill reset');
  },
  /** A spent sortie pays 10 gold for each level, and an outpost 100 to each who has fought. Supplies are used up. */
  sortie(model, { who, count, gold }) {
    model.solo(who, 'buy', { item: 'rations' });
    const { server, players } = model;
    const player = players[who];
    const dues = () =>
      players.map(({ id }) => {
        const isTheirs = `player_id = (select id from players where user_id = '${id}')`;
        const ended = server.rows(`select 1 from sorties where ${isTheirs} and outcome <> 'open' and not given_back`);
        const taken = server.rows(
          `select 1 from claims where ${isTheirs} and what like 'hold:%' and what not like '%commander'`,
        );
        return 10 * ended.length + 100 * taken.length;
      });
    const before = dues();
    let reply = model.together(() => player.try('sortie', { hold: ['gate', 'well'][gold % 2] }));
    for (let click = 0; click < 2 * count; click++) {
      const ids = pressable(reply, /sortie (act|leave)/);
      const { id, label } = ids.find((it) => it.label.startsWith('Rations')) ?? ids[0] ?? {};
      if (!id) break;
      const round = reply.stamp;
      reply = model.together(() => player.press(id));
      if (label.startsWith('Rations') && reply.stamp !== round)
        model.minted = add([model.minted, 1], [{ rations: 1 }, -1]);
    }
    for (const [index, due] of dues().entries())
      model.minted = add([model.minted, 1], [{ gold: (due - before[index]) * players[index].state.player.level }, 1]);
  },
  pressAnything(model, { who, count, gold }) {
    const ids = clickIds(model.shared[count - 1]?.payload ?? { components: [] }).filter(
      ({ id }) => !id.includes('raid leave'),
    );
    if (ids.length > 0) model.together(() => model.players[who].press(ids[gold % ids.length].id));
  },
};

const RELICS = ['flint', 'pumice'];
/** Few enough wares for offers to meet often. */
const ware = ({ item }) => ['potion', 'potion', ...RELICS][ITEMS.indexOf(item)];

const TRADE_MOVES = {
  grant(model, move) {
    model.players[move.who].grant({ item: ware(move), count: 3 });
    model.minted = add([model.minted, 1], [{ [ware(move)]: 3 }, 1]);
  },
  ban({ server, players }, { who }) {
    for (const command of ['admin ban', 'admin unban']) server.admin.do(command, { player: players[who] });
  },
  restore(model, { who }) {
    const { admin } = model.server;
    model.together(() =>
      admin.click(admin.click(admin.do('admin delete', { player: model.players[who] }), 'Confirm'), 'Bring back'),
    );
  },
  craft: (model, { who }) => model.solo(who, 'craft', { recipe: 'bomb' }),
  enshrine: (model, move) => ask(model, move, 'relic enshrine', { relic: RELICS[move.step - 1] }),
  exchange: (model, { who }) => model.solo(who, 'relic exchange', { relic: 'pumice', give: '0.0.0.0' }),
  listSome: (model, move) => ask(model, move, 'market sell', { ...move, item: ware(move), price: (move.gold % 5) + 1 }),
  order: (model, move) => ask(model, move, 'market order', { ...move, item: ware(move), price: (move.gold % 5) + 1 }),
  swap: (model, move) => ask(model, move, 'market swap', { ...move, give: ware(move), get: RELICS[move.step - 1] }),
  answerOffer(model, move) {
    const offers = model.server.rows('select id, kind, hero_id from listings');
    const { id, kind, hero_id: owner } = offers[move.gold % offers.length] ?? {};
    const verb = owner === move.who + 1 ? 'cancel' : kind === 'listing' ? 'buy' : 'fill';
    ask(model, move, `market ${verb}`, { listing: id, count: move.step });
  },
  loadPastDeal(model, move) {
    model.restore(move.who, 'save', 'slot 0');
    TRADE_MOVES.craft(model, move);
    TRADE_MOVES.answerOffer(model, { ...move, who: (move.who + move.step) % PLAYERS });
    model.restore(move.who, 'load', 'slot 0');
  },
};

/** Presses up to so many of a run's buttons. A daily run pays 3 gold for each room and level. */
function delve(model, { who, count, gold }, start) {
  const player = model.players[who];
  const depths = () =>
    model.server.rows("select total(depth) as sum from descents where kind = 'daily' and finished")[0].sum;
  const [before, { level }] = [depths(), player.state.player];
  let reply = model.together(start);
  for (let click = 0; click < 6 * count; click++) {
    const ids = clickIds(reply.payload).filter(({ id }) =>
      /descent (choose|act|pack)|descent deep\|\d+\|true/.test(id),
    );
    const { id, label } = ids.find((it) => it.label.startsWith('Potion') && gold % 3 > 0) ?? ids[0] ?? {};
    if (!id) break;
    reply = model.together(() => player.press(id));
    if (/descent act/.test(id) && label.startsWith('Potion') && reply.screen.footer.includes('Floor'))
      model.minted = add([model.minted, 1], [{ potion: 1 }, -1]);
  }
  if (gold % 4 === 0) model.together(() => player.try('descent abandon'));
  model.minted = add([model.minted, 1], [{ gold: 3 * level * (depths() - before) }, 1]);
}

const DESCENT_MOVES = {
  daily: (model, move) => delve(model, move, () => model.players[move.who].try('descent daily', { race: 'brute' })),
  deep: (model, move) => delve(model, move, () => model.players[move.who].try('descent deep', { floor: 1 })),
  potions: (model, { who }) => model.solo(who, 'buy', { item: 'potion', count: 2 }),
};

const ANY_MOVES = [...Object.keys(MOVES), 'undo', 'undo', 'load', 'buy', 'fight'];
const MARKET_DAY = [...Object.keys(TRADE_MOVES), 'grant', 'answerOffer', 'undo', 'undo', 'redo', 'save', 'load', 'buy'];

const moveAmong = (names) =>
  fc.record({
    name: fc.constantFrom(...names),
    who: fc.integer({ min: 0, max: PLAYERS - 1 }),
    step: fc.integer({ min: 1, max: PLAYERS - 1 }),
    item: fc.constantFrom(...ITEMS),
    count: fc.integer({ min: 1, max: 3 }),
    gold: fc.integer({ min: 1, max: 40 }),
  });

function conservation(reasons = new Set(), names = ANY_MOVES) {
  return fc.property(fc.array(moveAmong(names), { minLength: 60, maxLength: 90 }), (moves) => {
    const model = new Model();
    model.server.db.$client.exec('update heroes set seed = id');
    for (const next of moves) {
      (MOVES[next.name] ?? TRADE_MOVES[next.name] ?? DESCENT_MOVES[next.name])(model, next);
      model.check();
    }
    for (const { reason } of model.server.rows('select distinct reason from ledger')) reasons.add(reason);
  });
}

it('never makes or loses gold or items, and every ledger sums to its hero’s holdings', () => {
  const reasons = new Set();
  fc.assert(conservation(reasons), { seed: 4, numRuns: 30 });
  const exercised =
    'find fuse skill-reset buy sell fight gift undo redo load trade listing market-sale delisting duel duel-won raid-won supplies sortie outpost'.split(
      ' ',
    );
  expect([...reasons]).toEqual(expect.arrayContaining(exercised));
});

it('holds through crafting, the reliquary, orders and swaps, with undo and load', () => {
  const reasons = new Set();
  fc.assert(conservation(reasons, MARKET_DAY), { seed: 4, numRuns: 8 });
  const exercised = 'craft enshrine exchange order swap market-swap market-buy market-sale delisting undo load';
  expect([...reasons]).toEqual(expect.arrayContaining(exercised.split(' ')));
});

it('holds through daily runs and the Deep, with undo and load', () => {
  const reasons = new Set();
  const names = [...Object.keys(DESCENT_MOVES), 'undo', 'undo', 'redo', 'save', 'load'];
  fc.assert(conservation(reasons, names), { seed: 4, numRuns: 4 });
  expect([...reasons]).toEqual(expect.arrayContaining(['descent', 'deep', 'undo', 'load']));
});

it('fails when sealing is taken out', () => {
  const { record } = Custody.prototype;
  const unsealed = vi.spyOn(Custody.prototype, 'record').mockImplementation(function (hero, { state, events }, entry) {
    record.call(this, hero, { state, events: events.filter(({ type }) => type !== 'sent') }, entry);
  });
  const { failed, errorInstance } = fc.check(conservation(), { seed: 4, numRuns: 30, endOnFailure: true });
  unsealed.mockRestore();
  expect([failed, errorInstance.message]).toEqual([true, expect.stringContaining('goods in the world')]);
});
