import { type Database, IN_MEMORY } from '../../src/db/database.js';
import { SAVES_KEPT } from '../../src/db/saves.js';
import { MOVES_KEPT } from '../../src/db/snapshots.js';
import type { GameState } from '../../src/engine/game-state.js';
import { FEATURES } from '../../src/features/list.js';
import { Context } from '../../src/game/context.js';
import { Game } from '../../src/game/game.js';
import { openDatabase } from '../../src/upgrades/index.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import type { Member, Message, StandIn } from '../stand-in/index.js';

const HEROES_A_SERVER = 200;
/** A prime that divides no population, so that stepping by it visits everybody once. */
const SCATTER = 7919;
const RACES = ['human', 'elf', 'orc', 'dwarf', 'blood-elf'];
const POTION = { item: 'healing-potion' };

/** New heroes in town; new heroes of whom one in three stands before a boss; or fighters who have finished the campaign. */
export type Kind = 'townsfolk' | 'mixed' | 'veterans';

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
  const guilds = Array.from({ length: size / HEROES_A_SERVER }, () => {
    const guild = discord.addGuild('Tavern');
    return { guild, members: Array.from({ length: HEROES_A_SERVER }, (_, index) => guild.addMember(`Hero${index}`)) };
  });
  return Array.from({ length: size }, (_, place) => {
    const { guild, members } = guilds[place % guilds.length];
    // A stride that shares no factor with the size visits everybody, out of order.
    const index = (Math.floor(place / guilds.length) * 137) % HEROES_A_SERVER;
    const friend = members[index < 3 ? index + 3 : index - 3];
    const fights = kind === 'veterans' || (kind === 'mixed' && index % 3 === 2);
    return { member: members[index], guildId: guild.id, index, fights, friend, turn: 0 };
  });
}

/** A command, or else parts of a state to be taken over in one move. */
type Step = [command: string, args?: object] | Partial<GameState>;

function newcomer({ index, fights, member }: Hero): Step[] {
  const past: Step[] = [
    ['hero create', { race: RACES[index % RACES.length] }],
    ['admin grant', { player: { id: member.id }, ...POTION, count: 5, gold: 10_000 + index }],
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

function gameOver(db: Database): Game {
  const log = { debug() {}, info() {}, warn: console.error, error: console.error };
  return new Game({ features: FEATURES, db, log, frontEnd: 'terminal' });
}

function perform(game: Game, serverId: string, { id, name }: Pick<Member, 'id' | 'name'>, past: Step[]): void {
  const user = { id, name, handle: name.toLowerCase() };
  const who = { server: { id: serverId, name: 'Tavern' }, user, locale: 'en-US', admin: true };
  for (const step of past) {
    if (Array.isArray(step)) {
      const [command, args = {}] = step;
      const { refusal } = game.handle({ command, args, ...who });
      if (refusal) throw new Error(`/${command} was refused: ${refusal}`);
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
  const game = gameOver(db);
  const finished = kind === 'veterans' ? veteran() : undefined;
  db.$client.pragma('cache_size = -1000000');
  db.$client.transaction(() => {
    for (const place of heroes.keys()) {
      const hero = heroes[(place * SCATTER) % heroes.length];
      perform(game, hero.guildId, hero.member, finished ?? newcomer(hero));
    }
  })();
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
