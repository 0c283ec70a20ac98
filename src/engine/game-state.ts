import type { Battle, Foe } from './battle/fighter.js';
import { ownStats, type Player, raceOf, slotOf, statsOf } from './hero/player.js';
import { stockHolders } from './places/holders.js';
import { find, type World } from './world.js';

export interface Bounty {
  /** Days since the epoch, by the server's clock. */
  day: number;
  monster: string;
  left: number;
}

/** All that a hero has done to the world. */
export interface Progress {
  lastTown: string;
  visited: string[];
  flags: string[];
  /** Pick-ups already taken, as `place/item`. */
  taken: string[];
  /** What the hero left lying, by place, and what is in or on each holder, by its `pileKey`. */
  dropped: Record<string, Record<string, number>>;
  /** The containers whose lid is up. */
  opened: string[];
  /** Items in the bag that are worn without taking a slot. */
  worn: string[];
  counters: Record<string, number>;
  /** How the story ended. After that the hero makes no more moves. */
  ending: string | null;
  /** Every monster met, with the number of times it was killed. */
  kills: Record<string, number>;
  /** How many rolls were made, by purpose. A monster's loot rolls are counted by its kills instead. */
  rolls: Record<string, number>;
  arena: Foe[];
  bounty: Bounty | null;
  /** The hero has lost a fight, and begun none since. */
  isBeaten?: true;
}

export interface Fight {
  battle: Battle;
  arena: boolean;
}

/** The whole of one hero's game. A new field in it, at any depth, is optional or needs a step in `upgrades/`. */
export interface GameState {
  player: Player;
  location: string;
  progress: Progress;
  fight: Fight | null;
  /** When a hurt hero will be whole again. */
  wholeAt: number | null;
}

function outfit(world: World, state: GameState, isFirst: boolean): void {
  const { player, progress } = state;
  const { items, wears } = world.start;
  for (const id of new Set([...wears, ...Object.keys(items)])) {
    const item = find(world.items, id);
    if (item.price > 0 && item.kind !== 'quest' && !isFirst) continue;
    tally(player.inventory, id, items[id] ?? 1);
    for (const spell of item.spells) remember(player.spellbook, spell);
    const slot = slotOf(item);
    if (!wears.includes(id)) continue;
    if (!slot) progress.worn.push(id);
    else {
      player.equipment[slot] = id;
      tally(player.inventory, id, -1);
    }
  }
  player.healthLeft = statsOf(world, player).health;
}

/** Only a player's first hero in a world starts with what can be sold, or deleting heroes would be a trade. */
export function newGame(world: World, name: string, race: string | null, gold: number, isFirst = true): GameState {
  const place = find(world.places, world.start.place).id;
  const state: GameState = {
    player: {
      name,
      race,
      level: 1,
      experience: 0,
      gold,
      healthLeft: ownStats(world, { race, level: 1 }).health,
      armed: false,
      inventory: {},
      equipment: {},
      spellbook: [...(raceOf(world, { race })?.spells ?? [])],
      skills: [],
      quests: {},
      completedQuests: [],
      rewardedQuests: [],
    },
    location: place,
    progress: {
      lastTown: place,
      visited: [place],
      flags: [],
      taken: [],
      dropped: {},
      opened: [],
      worn: [],
      counters: {},
      ending: null,
      kills: {},
      rolls: {},
      arena: [],
      bounty: null,
    },
    fight: null,
    wholeAt: null,
  };
  outfit(world, state, isFirst);
  stockHolders(world, state);
  return state;
}

/** A deep copy of plain data. It is several times quicker than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in value) if (typeof value[key] === 'object') result[key] = copy(value[key]);
  return result;
}

/** Adds to a count, and forgets the key at zero. */
export function tally(counts: Record<string, number>, key: string, change: number): void {
  const total = (counts[key] ?? 0) + change;
  if (total === 0) delete counts[key];
  else counts[key] = total;
}

export function remember(list: string[], id: string): boolean {
  if (list.includes(id)) return false;
  list.push(id);
  return true;
}
