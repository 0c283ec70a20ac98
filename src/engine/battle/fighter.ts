import type { Ban } from '../descent/dungeon.js';
import type { Player } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import { find, type Monster, type Stats, type Text, UnknownId, type World } from '../world.js';
import type { BattleAction } from './actions.js';
import type { Creature } from './creature.js';
import type { BattleEvent } from './events.js';
import type { Trait } from './powers.js';

/** A monster made up by the arena. */
export interface WildMonster extends Stats {
  form: string;
  name: string;
  move: string;
  level: number;
  gold: number;
}

/** One of the world's monsters by id, or a made-up one. */
export type Foe = string | WildMonster;

export const STATUSES = ['wound', 'stun', 'steady', 'weaken', 'rage', 'shield', 'revive', 'expose', 'charge'] as const;
export type StatusKind = (typeof STATUSES)[number];

export interface Status {
  amount: number;
  /** Turns of its bearer still to go. Without it, the status lasts until it is used up. */
  rounds?: number;
}

export type Side = 0 | 1;

/** What a hero can do with a turn. */
export type Deed = 'plain' | 'cast' | 'guard' | 'heal' | 'use';

/** What a battle knows of a hero. It holds no name, since names change. `items` are the worn things that have traits. */
export interface HeroSheet extends Pick<Player, 'race' | 'spellbook'> {
  readonly skills: readonly string[];
  readonly items?: readonly string[];
}

/**
 * Heroes and monsters are leaders: a side is beaten when it has none left. An ally is a hero's companion, a servant is
 * summoned during the battle, and both fall with their master.
 */
type Part =
  | { role: 'hero'; hero: HeroSheet; seat: number; foe?: undefined; master?: undefined }
  | { role: 'monster'; foe: Foe; hero?: undefined; seat?: undefined; master?: undefined }
  | { role: 'ally' | 'servant'; foe: Foe; master: number; hero?: undefined; seat?: undefined };

export type Fighter = Part & Condition;
export type HeroFighter = Fighter & { role: 'hero' };

/** A creature for the length of one battle. */
interface Condition extends Creature {
  /** Names it in the log and in actions, and means nothing else. */
  key: number;
  side: Side;
  /** Traits that the battle itself lends it, as an omen does. They are set before the battle opens. */
  traits?: readonly Trait[];
  /** What a hero did with their last turn, the last spell that they cast, and the last enemy that they attacked. */
  last?: Deed;
  lastSpell?: string;
  lastTarget?: number;
  statuses: Partial<Record<StatusKind, Status>>;
  /** Spells cast, heals used and occasions met so far. */
  counts: Record<string, number>;
  /** Where a hero's casts are limited, those that are left. Using an item takes one too. */
  casts?: number;
  /** What an effect takes its share of, for a monster whose health is a whole company's work. */
  healthShare?: number;
  /** The guard was raised this round, so a special move is parried. An ally's means that it stands in front of its hero. */
  braced?: boolean;
  /** The monster's place in its behaviour: phases begun, steps of the pattern taken, and what comes next. */
  phase: number;
  step: number;
  announced?: { move: string; target: number; strikers: number[] };
  /** The turns for which a servant still stays. */
  term?: number;
  /** What an ally saw its hero do in the round before. */
  saw?: Deed;
  /** The steps of a wild companion's taming that are done. */
  trust?: number;
}

/** All in which one kind of fight's rules differ from another's. */
export interface BattleTerms {
  /** The side that begins each round. */
  readonly first: Side;
  readonly bans: readonly Ban[];
  /** The round after which the monsters grow. */
  readonly patience: number | null;
  /** The round after which it is a draw. */
  readonly lastRound: number | null;
}

/** The health that heroes have lost, by the id of the move that took it, or else by one of `CAUSES`. */
export type Hurts = Readonly<Record<string, number>>;

export interface Battle {
  readonly terms: BattleTerms;
  round: number;
  turn: Side;
  /** What the heroes whose turn it is have chosen so far, by seat. */
  chosen: Readonly<Record<number, BattleAction>>;
  hurts: Hurts;
  nextKey: number;
  fighters: Fighter[];
}

/** A battle, with the log of what last happened in it. */
export interface Bout {
  readonly battle: Battle;
  readonly log: readonly BattleEvent[];
}

/** A battle being fought: its draft, and the log of what happens. */
export interface Clash {
  readonly world: World;
  readonly battle: Battle;
  readonly log: BattleEvent[];
  /** Whose turn it is. */
  acting?: Fighter;
}

/** A monster that no author wrote out in full. */
export function monsterWith(given: Pick<Monster, 'id' | 'name' | 'kind' | 'pattern'> & Partial<Monster>): Monster {
  const ways = { boss: false, unaware: false, protects: false, shields: false, shy: false, phases: [], traits: [] };
  const stats = { level: 1, health: 1, offence: 0, defence: 0 };
  return { ...ways, ...stats, description: {}, loot: { gold: [0, 0], items: [] }, ...given };
}

export function monsterOf(world: World, foe: Foe): Monster {
  if (typeof foe === 'string') return find(world.monsters, foe);
  if (!world.arena) throw new UnknownId('arena');
  const form = find(world.arena.forms, foe.form);
  const given = find(world.arena.names, foe.name).name;
  const name: Text = Object.fromEntries(
    Object.entries(form.name).map(([language, noun]) => [
      language,
      `${noun} ${given[language] ?? Object.values(given)[0]}`,
    ]),
  );
  const loot = { gold: [foe.gold, foe.gold], items: [] } as const;
  return monsterWith({
    ...foe,
    id: form.id,
    name,
    icon: form.icon,
    kind: form.kind,
    pattern: [foe.move, null, null],
    loot,
  });
}

export function fighterOf(battle: Battle, key: number): Fighter {
  const fighter = battle.fighters.find((candidate) => candidate.key === key);
  if (!fighter) throw new Error(`The battle has no fighter ${key}`);
  return fighter;
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.healthLeft > 0;
}

export function healthBase({ health, healthShare }: Fighter): number {
  return healthShare ?? health;
}

export function enemiesOf(battle: Battle, fighter: Fighter): Fighter[] {
  return battle.fighters.filter((other) => other.side !== fighter.side && isStanding(other));
}

/** The enemies that can be aimed at. A rival's companion is one only while it stands in front of them. */
export function targetsOf(battle: Battle, fighter: Fighter): Fighter[] {
  return enemiesOf(battle, fighter).filter(({ role, braced }) => role !== 'ally' || braced);
}

export function isLeader({ role }: Fighter): boolean {
  return role === 'hero' || role === 'monster';
}

export function heroesIn({ fighters }: Battle): HeroFighter[] {
  return fighters.filter((fighter) => fighter.role === 'hero');
}

/** The hero in a seat. One who fights alone has the first. */
export function heroIn(battle: Battle, seat = 0): HeroFighter {
  const hero = battle.fighters.find((fighter) => fighter.seat === seat);
  if (hero?.role !== 'hero') throw new Error(`The battle has no hero in seat ${seat}`);
  return hero;
}

/** The monster that a fight with only one is about. */
export function monsterIn(battle: Battle): Fighter & { role: 'monster' } {
  const monster = battle.fighters.find((fighter) => fighter.role === 'monster');
  if (!monster) throw new Error('The battle has no monster');
  return monster;
}

/** A fighter's ally and servants, as far as they stand. */
export function followersOf(battle: Battle, { key }: Fighter): Fighter[] {
  return battle.fighters.filter((other) => other.master === key && isStanding(other));
}

export function servantsOf(battle: Battle, master: Fighter): Fighter[] {
  return followersOf(battle, master).filter(({ role }) => role === 'servant');
}

/** Who takes the plain blows meant for a fighter: a hero's follower, or a monster's bodyguard while it is on its feet. */
export function protectorOf({ world, battle }: Pick<Clash, 'world' | 'battle'>, master: Fighter): Fighter | undefined {
  const shields = ({ foe }: Fighter): boolean => typeof foe === 'string' && find(world.monsters, foe).shields;
  const isReady = (other: Fighter): boolean => isStanding(other) && other.armed && !other.statuses.stun;
  if (shields(master)) return undefined;
  if (!master.hero)
    return battle.fighters.find((other) => other.side === master.side && isReady(other) && shields(other));
  return followersOf(battle, master).find(
    ({ foe, braced }) => braced || (foe !== undefined && monsterOf(world, foe).protects),
  );
}

export function winningSide(battle: Battle): Side | undefined {
  const holds = (side: Side): boolean =>
    battle.fighters.some((fighter) => fighter.side === side && isLeader(fighter) && isStanding(fighter));
  if (!holds(1)) return 0;
  return holds(0) ? undefined : 1;
}

export function currentOffence({ offence, statuses }: Fighter): number {
  return offence + percentOf(Math.max(-100, (statuses.rage?.amount ?? 0) - (statuses.weaken?.amount ?? 0)), offence);
}

export function otherSide(side: number): Side {
  return side === 0 ? 1 : 0;
}
