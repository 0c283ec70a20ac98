import { Custody } from '../../src/db/custody.js';
import { findHero } from '../../src/db/heroes.js';
import { findPlayer } from '../../src/db/players.js';
import { copy } from '../../src/engine/game-state.js';
import { COUNT_CAP } from '../../src/engine/goods/goods.js';
import { OFFERED } from '../../src/features/list.js';
import { visibleOptions } from '../../src/game/command.js';
import { likelyValue } from '../options.js';
import { veteran } from '../veterans.js';
import { LARGE_WORLDS } from './large-worlds.js';
import { Stage } from './stage.js';

const LEDGER_ROWS = 400_000;
const BAG = 1000;
const LOOKS = 300;
/** What Discord allows a text option that sets no limit of its own. */
const LONGEST_TEXT = 6000;

/** The values that make the most work of an option, by its type. */
function worstValues(option, suggested: { name: string }[], likely): unknown[] {
  if (option.type === 'integer') return [option.most ?? Number.MAX_SAFE_INTEGER];
  if (option.type !== 'text') return [likely];
  const most = option.most ?? LONGEST_TEXT;
  const nearMiss = `${(suggested[0]?.name ?? 'Старый en медный t9').split(' · ')[0].slice(0, -1)}ъъ`;
  return [likely, nearMiss, `use${' a'.repeat(most)}`, '*'.repeat(most)].map((text) => text.slice(0, most));
}

/** Gives a hero a bag as full as their world can make it, and returns a way to put their game back to that. */
function burden({ server }: Stage, player, id: string): () => void {
  const { db } = server;
  const world = server.game.services.library.find(server.id, id);
  const stored = () => findHero(db, findPlayer(db, server.id, player.id).id, id);
  const state = copy(stored().state);
  for (const { id: item } of [...world.items.values()].slice(0, BAG)) state.player.inventory[item] = COUNT_CAP >> 1;
  state.player.gold = 1_000_000;
  let version: number;
  return () => {
    db.$client.exec(`update players set world = '${id}', language = null; update servers set channels = '[]'`);
    if (stored().version === version) return;
    new Custody(db, world, Date.now()).move(stored(), 'action', (turn) => Object.assign(turn.state, copy(state)));
    version = stored().version;
  };
}

/** Every command and autocomplete, with each option in turn at its worst. */
async function* trials(member, given): AsyncGenerator<[string, () => Promise<unknown>]> {
  for (const definition of OFFERED) {
    const { name: command } = definition;
    const required = {};
    const cases = [];
    for (const [name, option] of visibleOptions(definition)) {
      const suggest = (typed: string) => member.autocomplete(command, name, typed);
      let suggested = [];
      const list = async () => {
        suggested = await suggest('');
      };
      if (option.suggest) yield [`autocomplete of /${command} ${name}`, list];
      const likely = likelyValue(option, suggested, given);
      const values = worstValues(option, suggested, likely);
      if (option.required) required[name] = likely;
      for (const value of values) cases.push({ [name]: value });
      for (const typed of option.suggest ? values.slice(1, 3) : [])
        yield [`autocomplete of /${command} ${name}`, () => suggest(String(typed))];
    }
    for (const values of [{}, ...cases])
      yield [`/${command} ${Object.keys(values)}`.trim(), () => member.command(command, { ...required, ...values })];
  }
}

/** The longest that any input holds the main thread, and what `/look` takes of it. */
export async function worstInput(): Promise<{ worst: number; where: string; look: number }> {
  const stage = await Stage.create();
  try {
    const { server } = stage;
    const [ann, bob] = ['Ann', 'Bob'].map((name) => stage.seat(veteran(server, name)));
    const cy = stage.seat(server.hero('Cy'));
    server.db.$client.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${LEDGER_ROWS})
      insert into ledger (hero_id, at, reason, asset, amount) select 1, 0, 'grant', 'gold', i % 2 * 2 - 1 from n`);
    for (const kind of Object.keys(LARGE_WORLDS)) {
      stage.storeLarge(server.id, kind, kind);
      for (const { player } of [ann, bob]) {
        player.do('world play', { world: kind });
        player.do('hero create', { race: 'human' });
      }
    }
    await stage.start();

    const looks = async () => {
      for (let count = 0; count < LOOKS; count++) await cy.member.command('look');
      return (await stage.probe()).busy / LOOKS;
    };
    await looks();
    const look = await looks();
    stage.watchTurns();
    const held = new Map<string, number>();
    for (const world of ['arcanum', ...Object.keys(LARGE_WORLDS)]) {
      const restore = burden(stage, ann.player, world);
      const file = { name: 'world.yml', bytes: Buffer.from((LARGE_WORLDS[world] ?? LARGE_WORLDS.polyglot)('upload')) };
      restore();
      const note = async (what: string) => {
        const key = `${what}, in ${world}`;
        const { longest } = await stage.probe();
        held.set(key, Math.max(held.get(key) ?? 0, longest));
      };
      await stage.probe();
      await ann.member.command('look');
      await note('loading the world');
      for await (const [what, send] of trials(ann.member, { person: bob.member, channel: ann.member.channel, file })) {
        await send();
        await note(what);
        restore();
      }
    }
    const ranked = [...held].sort(([, a], [, b]) => b - a);
    for (const [what, milliseconds] of ranked.slice(0, 5)) console.error(`${milliseconds.toFixed(0)} ms\t${what}`);
    return { where: ranked[0][0], worst: ranked[0][1], look };
  } finally {
    await stage.close();
  }
}

/** The most heap in use while twenty servers, each with ten of the largest worlds, list them and play in one at once. */
export async function crowdedShelves(): Promise<number> {
  const stage = await Stage.create();
  try {
    const kinds = Object.keys(LARGE_WORLDS);
    const members = Array.from({ length: 20 }, (_, index) => {
      const guild = stage.discord.addGuild(`Server ${index}`);
      for (let world = 0; world < 10; world++) stage.storeLarge(guild.id, kinds[index % kinds.length], `w${world}`);
      return guild.addMember('Ann');
    });
    await stage.start();
    const visit = async (member) => {
      const listed = await member.autocomplete('world play', 'world', 'w');
      const answer = await member.command('world play', { world: 'w0' });
      if (listed.length < 10 || answer.buttons.length === 0) throw new Error(`A server got: ${answer.text}`);
    };
    let heap = 0;
    let isOver = false;
    const visits = Promise.all(members.map(visit)).finally(() => {
      isOver = true;
    });
    const watch = async () => {
      while (!isOver) heap = Math.max(heap, (await stage.probe()).heap);
    };
    await Promise.all([visits, watch()]);
    return heap / 2 ** 20;
  } finally {
    await stage.close();
  }
}
