import { expect, it } from 'vitest';
import { chooseAction } from '../../src/engine/battle/round.js';
import { beginBattle } from '../../src/engine/battle/setup.js';
import { omenOn } from '../../src/engine/descent/dungeon.js';
import { beginDescent, startingHero } from '../../src/engine/descent/run.js';
import { diceFor, shuffled } from '../../src/engine/rolls.js';
import { stageScreen } from '../../src/features/descent/room-screens.js';
import { translator } from '../../src/i18n/catalogue.js';
import { unmarked } from '../../src/i18n/markup.js';
import { previewText } from '../../src/screens/battle/intents.js';
import { battleScreen } from '../../src/screens/battle/screen.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { win } from '../heap-player.js';
import { clickIds, Server, twoHeroes } from '../players.js';
import { ground } from '../proving-ground.js';
import { veteran } from '../veterans.js';

const arcanum = bundledWorld('arcanum');
const highlighted = ({ controls }) =>
  controls.filter(({ style }) => style === 'primary' || style === 'success').map(({ label }) => label);

function change(player, edit) {
  const { custody, hero } = player.context();
  custody.move(hero, 'action', ({ state }) => edit(state));
}

function delver(changes = {}) {
  const server = new Server({ worlds: [{ ...ground, quests: new Map(), ...changes }] });
  return { server, ann: server.hero('Ann', 'knight') };
}

it('suggests only the skills that can be learnt, and still says why another cannot', () => {
  const { ann } = twoHeroes();
  expect(ann.suggest('skill learn', 'skill')).toEqual([]);
  change(ann, ({ player }) => Object.assign(player, { level: 2 }));
  const offered = ann.do('skill list').controls.filter(({ command }) => command === 'skill learn');
  expect(offered).not.toEqual([]);
  expect(ann.suggest('skill learn', 'skill').map(({ value }) => value)).toEqual(offered.map(({ args }) => args.skill));
  expect(ann.refused('skill learn', { skill: 'Halo' })).toBe('skill-requires');
});

it('offers a find of the Descent at once, and says from when its relic can be worn', () => {
  const { ann } = delver({ builds: { ...ground.builds, slots: [40] } });
  const move = (reply) => clickIds(reply.payload).find(({ id }) => /descent (choose|act)/.test(id));
  let end = ann.do('descent daily', { race: 'knight' });
  while (move(end)) end = ann.press(move(end).id);
  const taken = ann.click(ann.click(end, 'Open the find'), 'flint');
  expect(ann.click(taken, 'Relics').text).toContain('40');
});

it.each([
  ['three-bells', 'old-graveyard', "Bell-ringer's Stone", 'Chapel of the Dawn'],
  ['the-way-to-the-singer', 'sleepers-orchard', 'Sleeping Scout', 'Turning Glade'],
])('leads to the clue of %s before it leads away', (quest, place, clue, puzzle) => {
  const ann = veteran(new Server(), 'Ann');
  change(ann, (state) => {
    const { player, progress } = state;
    for (const list of ['completedQuests', 'rewardedQuests']) player[list] = player[list].filter((id) => id !== quest);
    player.quests[quest] = 0;
    progress.flags = progress.flags.filter((flag) => flag !== arcanum.quests.get(quest).goal.flag);
    state.location = place;
  });
  const beside = ann.do('look');
  expect(beside.text).toContain(`Look at ${clue}.`);
  expect(beside.text).not.toContain('Go to');
  expect(highlighted(beside)[0]).toContain(clue);
  const read = ann.click(beside, highlighted(beside)[0]);
  expect(read.text).toMatch(new RegExp(`Go to .*${puzzle}`));
  expect(highlighted(read)[0]).toContain(puzzle);
});

it('names a potion as an answer to plain blows, since the hint may offer one', () => {
  expect(twoHeroes().ann.context().t('hurt-blows', { amount: 9 })).toMatch(/gear.*potion/);
});

it('counts only the offers that the hero can take', () => {
  const { ann, bob } = twoHeroes();
  bob.grant({ item: 'burdock' }).do('market swap', { give: 'burdock', get: 'wolf-pelt' });
  ann.grant({ item: 'lancet' }).do('relic enshrine', { relic: 'lancet' });
  expect(ann.do('market browse').text).toContain('Pieces that you lack');
  expect(ann.do('today').text).not.toContain('Offers for you');
  expect(ann.grant({ item: 'wolf-pelt' }).do('today').text).toContain('Offers for you: 1');
});

it('asks before one practice run takes the place of another', () => {
  const { server, ann } = delver();
  const open = () => server.rows('select race from descents where not finished').map(({ race }) => race);
  ann.do('descent practice', { race: 'knight' });
  for (const args of [{}, { race: 'knight' }]) expect(ann.do('descent practice', args).text).not.toContain('not over');
  for (const args of [{ race: 'brute' }, { fresh: true }])
    expect(ann.do('descent practice', args).labels).toEqual(['Go on', 'Start anew']);
  const question = ann.do('descent practice', { race: 'brute', fresh: true });
  expect(question.text).toContain('Knight · Room 1/4');
  expect(ann.click(question, 'Go on').text).toContain('Room 1/4');
  expect(open()).toEqual(['knight']);
  ann.click(question, 'Start anew');
  expect(open()).toEqual(['brute']);
  expect(ann.click(question, 'Start anew').text).toContain('not over');
});

it('says so when the day’s run goes on as another race than was asked for', () => {
  const { ann } = delver();
  ann.do('descent daily', { race: 'knight' });
  expect(ann.do('descent daily', { race: 'brute' }).text).toContain('Finish it first');
});

it('calls no race frail that has more health than another at the gate', () => {
  const health = ({ id }) => startingHero(arcanum, id, '').health;
  const races = [...arcanum.races.values()];
  const sturdy = races.filter((race) => health(race) > Math.min(...races.map(health)));
  expect(JSON.stringify(sturdy.map(({ description }) => description))).not.toMatch(/frail|хрупк|крехк/i);
});

it.each([2, 3, 4, 14])('never gives one of %i omens two days running', (size) => {
  const world = { ...arcanum, omens: new Map([...arcanum.omens].slice(0, size)) };
  const days = Array.from({ length: 2000 }, (_, day) => omenOn(world, day, (turn) => turn));
  expect(days.filter((omen, day) => omen === undefined || omen === days[day - 1])).toEqual([]);
});

it('departs from the shuffle of omens only where it would repeat', () => {
  const orders = Array.from({ length: 100 }, (_, turn) =>
    shuffled(diceFor(turn, 'omens', 0), [...arcanum.omens.keys()]),
  );
  const days = orders.flat();
  for (let day = 1; day < days.length; day++)
    expect(omenOn(arcanum, day, (turn) => turn) === days[day]).toBe(days[day] !== days[day - 1]);
});

function fightText(monsters, play = (bout) => bout) {
  const hero = { ...startingHero(arcanum, 'human'), health: 900, healthLeft: 900 };
  const bout = play({ battle: beginBattle(arcanum, [[hero], monsters.map((foe) => ({ foe }))]), log: [] });
  const choosing = { call: () => ({ command: 'look' }), last: [] };
  return unmarked(battleScreen({ t: translator(), world: arcanum, names: ['Ann'], ...bout }, choosing).text);
}

it('foretells that one monster’s broken guard lets another’s blow through, and logs only real parries', () => {
  const moves = [...arcanum.moves.values()];
  const breaker = moves.find(
    ({ answer, effects }) => answer === 'spell' && effects.some(({ kind }) => kind === 'breakGuard'),
  );
  const club = moves.find(
    ({ answer, strikes, effects }) => answer === 'guard' && strikes === 1 && effects.length === 0,
  );
  const announcing =
    (...ids) =>
    (bout) => {
      for (const [index, move] of ids.entries())
        if (move) bout.battle.fighters[index + 1].announced = { move, target: 0, strikers: [] };
      return bout;
    };
  const pair = ['fallen-shaman', 'fallen-shaman'];
  expect(fightText(pair, announcing(breaker.id, club.id))).toContain('no parry: 1️⃣ breaks the guard first');
  expect(fightText(pair, announcing(club.id, breaker.id))).toContain('en garde: only');
  const guarded = fightText(pair, (bout) =>
    chooseAction(arcanum, announcing(undefined, club.id)(bout), 0, { kind: 'guard' }),
  );
  const blows = guarded.split('\n').filter((line) => line.includes('→ Ann:'));
  expect(blows.map((line) => line.includes('parried'))).toEqual([false, true]);
});

const facing = (move, edit = (_fighters) => {}) =>
  fightText(['fallen-shaman'], (bout) => {
    bout.battle.fighters[1].announced = { move, target: 0, strikers: [] };
    edit(bout.battle.fighters);
    return bout;
  });

it('names all that a cleansing ends', () => {
  const text = facing('fresh-ledger', ([, monster]) => {
    monster.statuses.expose = { amount: 45, rounds: 3 };
  });
  expect(text).toMatch(/A Fresh Page: \d+, ✨ ends wounds, weakness and exposure/);
});

it('foretells a wound that deepens twice as one sum, and a full parry without a figure', () => {
  const effects = [{ kind: 'fester', amount: { flat: 14, percent: 0 }, rounds: 3 }];
  const text = facing('carry-the-one', ([hero, monster]) => {
    hero.statuses.wound = { amount: 30, rounds: 3 };
    monster.offence = 100;
    monster.traits = [{ kind: 'trigger', on: 'round', every: 1, strike: false, effects }];
  });
  expect(text).toContain('Carry the One: 🩸 56 a round\n🛡️ en garde stops this');
});

it('marks the harm that a Heal does as the enemy’s', () => {
  const hero = { ...startingHero(arcanum, 'human'), healthLeft: 1 };
  const healer = { ...hero, sheet: { ...hero.sheet, items: ['physicians-bill'] } };
  const battle = beginBattle(arcanum, [[healer], [{ foe: 'fallen-shaman' }]]);
  battle.fighters[0].statuses.charge = { amount: 1 };
  const view = { t: translator(), world: arcanum, names: ['Ann'], battle, log: [] };
  expect(previewText(view, battle.fighters[0], { kind: 'heal' })).toMatch(/^⚔️−\d+ ❤️\+\d+/);
});

it('counts one sortie in the singular', () => {
  const costing = (costs) => unmarked(translator()('hold-idle', { costs }));
  expect([costing(1), costing(1.4)].join()).toMatch(/costs 1 sortie, .*costs 1.4 sorties, /);
});

it('sells no ware that would do nothing', () => {
  const hero = startingHero(arcanum, 'human');
  const soup = { terms: arcanum.descent.pedlar.find(({ label }) => label?.en === 'A bowl of soup') };
  const stall = (delver) => {
    const run = { ...beginDescent({ world: arcanum, seed: 1 }, {}, 'human'), hero: { ...delver, obols: 99 } };
    const view = { t: translator(), world: arcanum, id: 1, name: 'Ann', seed: 1 };
    return stageScreen({ ...view, run: { ...run, stage: { kind: 'pedlar', deals: [soup] } } }).text;
  };
  expect([stall(hero), stall({ ...hero, healthLeft: 1 })].map((text) => text.includes('bowl of soup'))).toEqual([
    false,
    true,
  ]);
});

it('tells an achievement of the heap game on the screen that earns it', () => {
  const ann = new Server().join('Ann');
  ann.do('nim start', { heap: 21, limit: 3 });
  expect(win(ann).text).toContain('Achieved');
});

it('highlights the blow that wins rather than the guard, and foretells a servant’s blow', () => {
  const ann = new Server().hero(
    'Ann',
    [...arcanum.races.values()].find(({ spells }) => spells.includes('raise-servant')).id,
  );
  ann.do('go', { to: 'burnt-mill' });
  ann.do('engarde');
  const fight = ann.do('attack', { spell: 'raise-servant' });
  const [, foretold] = /↳ Bone Servant.*strikes for (\d+)/.exec(fight.text);
  expect(ann.click(fight, 'En garde').text).toMatch(new RegExp(`Bone Servant \\(\\d+\\) →.*\n.* = ${foretold}`));
  change(ann, ({ fight: { battle } }) => {
    battle.fighters[1].healthLeft = 1;
    battle.fighters[1].announced = { move: 'bone-frenzy', target: 0, strikers: [] };
  });
  expect(ann.do('look').controls[0]).toMatchObject({ label: expect.stringMatching(/ ☠️$/), style: 'primary' });
});
