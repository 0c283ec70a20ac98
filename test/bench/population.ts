import { openDatabase } from '../../src/db/database.js';
import { MOVES_KEPT } from '../../src/db/snapshots.js';
import { copy, type GameState } from '../../src/engine/game-state.js';
import { FEATURES } from '../../src/features/list.js';
import { Context } from '../../src/game/context.js';
import { Game } from '../../src/game/game.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import type { Member, Message, StandIn } from '../stand-in/index.js';

export const HEROES_A_SERVER = 500;
/** A prime that divides no population, so that stepping by it visits everybody once. */
const SCATTER = 7919;
const RACES = ['human', 'elf', 'orc', 'dwarf', 'blood-elf'];
const POTION = { item: 'healing-potion' };

export interface Hero {
  member: Member;
  guildId: string;
  index: number;
  /** One in three stands armed before a boss. The others are in town. */
  fights: boolean;
  /** Somebody in town on the same server. */
  friend: Member;
  /** How far the hero is through their round of mixed play. */
  turn: number;
  screen?: Message;
}

/** The servers take turns in the list, so that going through it never stays in one part of the database. */
export function populate(discord: StandIn, size: number): Hero[] {
  const guilds = Array.from({ length: size / HEROES_A_SERVER }, () => {
    const guild = discord.addGuild('Tavern');
    return { guild, members: Array.from({ length: HEROES_A_SERVER }, (_, index) => guild.addMember(`Hero${index}`)) };
  });
  return Array.from({ length: size }, (_, place) => {
    const { guild, members } = guilds[place % guilds.length];
    // A stride that shares no factor with the size visits everybody, out of order.
    const index = (Math.floor(place / guilds.length) * 137) % HEROES_A_SERVER;
    const friend = members[index < 3 ? index + 3 : index - 3];
    return { member: members[index], guildId: guild.id, index, fights: index % 3 === 2, friend, turn: 0 };
  });
}

/** A command, or else parts of a state to be taken over in one move. */
type BattleAction = [command: string, args?: object] | Partial<GameState>;

/** A veteran has all that a finished campaign leaves, and a full history. Those who fight have ordinary monsters. */
function pastOf({ index, fights, member }: Hero, ending?: GameState): BattleAction[] {
  const past: BattleAction[] = [['hero create', { race: RACES[index % RACES.length] }]];
  if (ending) past.push({ player: ending.player, progress: ending.progress, wholeAt: 0 });
  past.push(['admin grant', { player: { id: member.id }, ...POTION, count: 5, gold: 10_000 + index }]);
  // Unread news of the grant would make a hero's first command write, and a large population has more first commands.
  past.push(['inbox']);
  if (index % 10 === 0) past.push(['market sell', { ...POTION, price: 5 + index }]);
  // Histories differ in length, so that every stage of the snapshots' cycle is measured.
  for (let move = 0; ending && move < MOVES_KEPT + (index % 25); move++) past.push([move % 2 ? 'sell' : 'buy', POTION]);
  if (fights) past.push(['engarde'], ending ? { location: 'field-of-last-year' } : ['go', { to: 'burnt-mill' }]);
  return past;
}

function perform(game: Game, who, action: BattleAction): void {
  if (Array.isArray(action)) {
    const [command, args = {}] = action;
    const { refusal } = game.handle({ command, args, ...who });
    if (refusal) throw new Error(`/${command} was refused: ${refusal}`);
  } else {
    const { hero, custody } = new Context(game.services, who, game.clock());
    custody.move(hero, 'action', ({ state }) => Object.assign(state, copy(action)));
  }
}

/**
 * Gives each hero their past by real commands. Only the waiting for the disk is skipped. They come in no order,
 * so that a server's rows lie scattered through the file, as they do when heroes are made over months.
 */
export function store(path: string, heroes: Hero[], areVeterans = false): void {
  const db = openDatabase(path);
  const log = { debug() {}, info() {}, warn: console.error, error: console.error };
  const game = new Game({ features: FEATURES, db, log, frontEnd: 'terminal' });
  const ending = areVeterans ? simulate(bundledWorld('arcanum'), 'dwarf').state : undefined;
  db.$client.pragma('cache_size = -1000000');
  db.$client.transaction(() => {
    for (const place of heroes.keys()) {
      const hero = heroes[(place * SCATTER) % heroes.length];
      const { id, name } = hero.member;
      const user = { id, name, handle: name.toLowerCase() };
      const who = { server: { id: hero.guildId, name: 'Tavern' }, user, locale: 'en-US', admin: true };
      for (const action of pastOf(hero, ending)) perform(game, who, action);
    }
  })();
  db.$client.close();
}
