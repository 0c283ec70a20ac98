import { type Database, IN_MEMORY } from '../../src/db/database.js';
import { SAVES_KEPT } from '../../src/db/saves.js';
import { MOVES_KEPT } from '../../src/db/snapshots.js';
import { DAY_MS } from '../../src/engine/calendar.js';
import type { GameState } from '../../src/engine/game-state.js';
import { FEATURES } from '../../src/features/list.js';
import { Context } from '../../src/game/context.js';
import { Game } from '../../src/game/game.js';
import { controlsOf } from '../../src/screens/screen.js';
import { openDatabase } from '../../src/upgrades/index.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import type { Member, Message, StandIn } from '../stand-in/index.js';

const HEROES_A_SERVER = 200;
/** A prime that divides no population, so that stepping by it visits everybody once. */
const SCATTER = 7919;
const RACES = ['human', 'elf', 'orc', 'dwarf', 'blood-elf'];
const POTION = { item: 'healing-potion' };

const LOCALES = ['en-US', 'ru', 'bg'];

/**
 * New heroes in town; new heroes of whom one in three stands before a boss; fighters who have finished the campaign; or
 * one server of such fighters, in three languages, who all traded and played the daily games yesterday.
 */
export type Kind = 'townsfolk' | 'mixed' | 'veterans' | 'regulars';

export interface Hero {
  member: Member;
  guildId: string;
  index: number;
  fights: boolean;
  /** Somebody in town on the same server. */
  friend: Member;
  /** How far the hero is through their round of mixed play. */
  turn: number;
  screen?: Message;
}

/** The servers take turns in the list, so that going through it never stays in one part of the database. */
export function populate(discord: StandIn, size: number, kind: Kind): Hero[] {
  const [each, locales] = kind === 'regulars' ? [size, LOCALES] : [HEROES_A_SERVER, LOCALES.slice(0, 1)];
  const guilds = Array.from({ length: size / each }, () => {
    const guild = discord.addGuild('Tavern');
    const join = (index: number) =>
      guild.addMember(`Hero${index}`, {
        locale: locales[index % locales.length],
        admin: kind === 'regulars' && !index,
      });
    return { guild, members: Array.from({ length: each }, (_, index) => join(index)) };
  });
  return Array.from({ length: size }, (_, place) => {
    const { guild, members } = guilds[place % guilds.length];
    // A stride that shares no factor with the size visits everybody, out of order.
    const index = (Math.floor(place / guilds.length) * 137) % each;
    const friend = members[(index < 3 ? index + 3 : index - 3) % each];
    const fights = kind === 'veterans' || (kind === 'mixed' && index % 3 === 2);
    return { member: members[index], guildId: guild.id, index, fights, friend, turn: 0 };
  });
}

/** A command, with the buttons to press after it for as long as there are any, or else parts of a state to be taken over. */
type Step = [command: string, args?: object, buttons?: RegExp] | Partial<GameState>;

function newcomer({ index, fights, member }: Hero): Step[] {
  const past: Step[] = [
    ['hero create', { race: RACES[index % RACES.length] }],
    ['admin grant', { player: { id: member.id }, ...POTION, count: 5, gold: 10_000 + index, confirm: 0 }],
    // Unread news of the grant would make a hero's first command write, and a large population has more first commands.
    ['inbox'],
  ];
  if (index % 10 === 0) past.push(['market sell', { ...POTION, price: 5 + index }]);
  if (fights) past.push(['engarde'], ['go', { to: 'burnt-mill' }]);
  return past;
}

/** All that a finished campaign leaves, and then a full history of fights with ordinary monsters. */
function veteran(): Step[] {
  const { player, progress } = simulate(bundledWorld('arcanum'), 'dwarf').state;
  return [
    ['hero create', { race: 'dwarf' }],
    { player, progress, location: 'field-of-last-year' },
    ...Array.from({ length: MOVES_KEPT }, (): Step => ['attack']),
  ];
}

/** Five offers on the market, a run of the Descent, and a try at the heap game's puzzle. */
function yesterday({ index, member }: Hero): Step[] {
  const relics = [...bundledWorld('arcanum').relics.keys()];
  const [first, second, wanted] = [0, 1, 2].map((step) => relics[(7 * index + 23 * step) % relics.length]);
  const grant = (item: string, count: number): Step => ['admin grant', { player: { id: member.id }, item, count }];
  return [
    ...[first, second].map((item) => grant(item, 2)),
    grant(POTION.item, 5),
    ['market sell', { ...POTION, price: 50 + index }],
    ['market sell', { item: first, price: 500 + index }],
    ['market order', { ...POTION, price: 1 + (index % 20) }],
    ['market order', { item: wanted, price: 1 + (index % 100) }],
    ['market swap', { give: second, get: wanted }],
    ['descent daily', { race: RACES[index % RACES.length] }, /^descent (choose|act)$/],
    ['nim daily', { go: true }],
    ['nim resign'],
    ['inbox'],
  ];
}

function gameOver(db: Database, clock = Date.now): Game {
  const log = { debug() {}, info() {}, warn: console.error, error: console.error };
  return new Game({ features: FEATURES, db, log, frontEnd: 'terminal', clock });
}

function perform(game: Game, serverId: string, { id, name }: Pick<Member, 'id' | 'name'>, past: Step[]): void {
  const user = { id, name, handle: name.toLowerCase() };
  const who = { server: { id: serverId, name: 'Tavern' }, user, locale: 'en-US', admin: true };
  for (const step of past) {
    if (Array.isArray(step)) {
      const [command, args = {}, buttons] = step;
      for (let call = { command, args }; call; ) {
        const { refusal, screen, owner, stamp } = game.handle({ ...call, ...who });
        if (refusal) throw new Error(`/${call.command} was refused: ${refusal}`);
        const next = controlsOf(screen).find((control) => !control.disabled && buttons?.test(control.command));
        call = next && { command: next.command, args: next.args, click: { owner, stamp } };
      }
    } else {
      const { hero, custody } = new Context(game.services, who, game.clock());
      custody.move(hero, 'action', ({ state }) => Object.assign(state, structuredClone(step)));
    }
  }
}

/**
 * Gives each hero their past by real commands. Only the waiting for the disk is skipped. They come in no order,
 * so that a server's rows lie scattered through the file, as they do when heroes are made over months.
 */
export function store(path: string, heroes: Hero[], kind: Kind): void {
  const db = openDatabase(path);
  const game = gameOver(db, kind === 'regulars' ? () => Date.now() - DAY_MS : undefined);
  const finished = kind === 'veterans' || kind === 'regulars' ? veteran() : [];
  const pastOf = (hero: Hero): Step[] => {
    if (kind === 'regulars') return [...finished.slice(0, 2), ...yesterday(hero)];
    return kind === 'veterans' ? finished : newcomer(hero);
  };
  db.$client.pragma('cache_size = -1000000');
  db.$client.transaction(() => {
    for (const place of heroes.keys()) {
      const hero = heroes[(place * SCATTER) % heroes.length];
      perform(game, hero.guildId, hero.member, pastOf(hero));
    }
  })();
  // Half of those who tried the puzzle are taken to have solved it.
  db.$client.exec('update heap_dailies set seconds = 30 + player_id % 200 where player_id % 2');
  db.$client.close();
}

/** The bytes of a veteran's snapshots and saves, with as many of each as are kept: the rows, and the pages that hold them. */
export function historySize(): { rows: number; pages: number } {
  const db = openDatabase(IN_MEMORY);
  const saves = Array.from({ length: SAVES_KEPT }, (_, slot): Step[] => [
    ['attack'],
    ['save', { name: `Slot ${slot}` }],
  ]);
  perform(gameOver(db), '1', { id: '1', name: 'Hero' }, [...veteran(), ...saves.flat()]);
  const size = db.$client
    .prepare<[], { rows: number; pages: number }>(
      `select sum(payload) as rows, sum(pgsize) as pages from dbstat
       where name in (select name from sqlite_schema where tbl_name in ('snapshots', 'saves'))`,
    )
    .get();
  db.$client.close();
  return size;
}
