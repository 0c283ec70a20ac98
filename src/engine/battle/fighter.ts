import { type Player, statsOf } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import { find, type Monster, type Stats, type Text, UnknownId, type World } from '../world.js';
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

/** What a battle knows of a hero. `items` are the worn things that have traits. */
export interface HeroSheet extends Pick<Player, 'name' | 'race' | 'spellbook'> {
  readonly skills: readonly string[];
  readonly items?: readonly string[];
}

/** A creature for the length of one battle. Exactly one of `hero` and `foe` is set. */
export interface Fighter extends Creature {
  key: number;
  side: Side;
  hero?: HeroSheet;
  foe?: Foe;
  /** Traits that the battle itself lends it, as an omen does. They are set before the battle opens. */
  traits?: readonly Trait[];
  /** What a hero did with their last turn, the last spell that they cast, and the last enemy that they attacked. */
  last?: 'plain' | 'cast' | 'guard' | 'heal' | 'use';
  lastSpell?: string;
  lastTarget?: number;
  statuses: Partial<Record<StatusKind, Status>>;
  /** Spells cast, heals used and occasions met so far. */
  counts: Record<string, number>;
  /** The guard was raised this round, so a special move is parried. */
  braced?: boolean;
  /** The monster's place in its behaviour: phases begun, steps of the pattern taken, and what comes next. */
  phase: number;
  step: number;
  announced?: { move: string; target: number; strikers: number[] };
  summoned?: { master: number; rounds?: number };
}

export interface Battle {
  round: number;
  nextKey: number;
  fighters: Fighter[];
}

/** A battle being fought: its draft, and the log of what happens. */
export interface Clash {
  readonly world: World;
  readonly battle: Battle;
  readonly log: BattleEvent[];
  /** Whose turn it is. */
  acting?: Fighter;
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
  return {
    ...foe,
    id: form.id,
    name,
    description: {},
    icon: form.icon,
    kind: form.kind,
    boss: false,
    unaware: false,
    protects: false,
    shields: false,
    pattern: [foe.move, null, null],
    phases: [],
    traits: [],
    loot: { gold: [foe.gold, foe.gold], items: [] },
  };
}

function enlist(battle: Battle, side: Side, who: Creature & Pick<Fighter, 'hero' | 'foe'>): Fighter {
  const fighter: Fighter = { key: battle.nextKey++, side, ...who, statuses: {}, counts: {}, phase: 0, step: 0 };
  battle.fighters.push(fighter);
  return fighter;
}

export function newBattle(): Battle {
  return { round: 1, nextKey: 0, fighters: [] };
}

/** Heroes enter every battle whole and armed. A solo fight has already made sure that they really are. */
export function enlistSheet(battle: Battle, side: Side, hero: HeroSheet, level: number, stats: Stats): Fighter {
  const { health, offence, defence } = stats;
  return enlist(battle, side, { healthLeft: health, level, armed: true, hero, health, offence, defence });
}

export function enlistHero(world: World, battle: Battle, side: Side, player: Player, stats?: Stats): Fighter {
  const { name, race, skills, spellbook, equipment, level } = player;
  const items = Object.values(equipment).filter((id) => find(world.items, id).traits.length > 0);
  const hero = { name, race, skills: [...skills], spellbook: [...spellbook], ...(items.length > 0 && { items }) };
  return enlistSheet(battle, side, hero, level, stats ?? statsOf(world, player));
}

export function enlistMonster(world: World, battle: Battle, side: Side, foe: Foe, stats?: Stats): Fighter {
  const monster = monsterOf(world, foe);
  const { health, offence, defence } = stats ?? monster;
  const { level, unaware } = monster;
  return enlist(battle, side, { health, healthLeft: health, offence, defence, level, armed: !unaware, foe });
}

export function fighterOf(battle: Battle, key: number): Fighter {
  const fighter = battle.fighters.find((candidate) => candidate.key === key);
  if (!fighter) throw new Error(`The battle has no fighter ${key}`);
  return fighter;
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.healthLeft > 0;
}

export function enemiesOf(battle: Battle, fighter: Fighter): Fighter[] {
  return battle.fighters.filter((other) => other.side !== fighter.side && isStanding(other));
}

export function servantsOf(battle: Battle, master: Fighter): Fighter[] {
  return battle.fighters.filter((other) => other.summoned?.master === master.key && isStanding(other));
}

/** Who takes the plain blows meant for a fighter: a hero's servant, or a monster's bodyguard while it is on its feet. */
export function protectorOf({ world, battle }: Pick<Clash, 'world' | 'battle'>, master: Fighter): Fighter | undefined {
  const shields = ({ foe }: Fighter): boolean => typeof foe === 'string' && find(world.monsters, foe).shields;
  const isReady = (other: Fighter): boolean => isStanding(other) && other.armed && !other.statuses.stun;
  if (shields(master)) return undefined;
  if (!master.hero)
    return battle.fighters.find((other) => other.side === master.side && isReady(other) && shields(other));
  return servantsOf(battle, master).find(({ foe }) => foe !== undefined && monsterOf(world, foe).protects);
}

/** A side is beaten when only its summoned servants are left. */
export function winningSide(battle: Battle): Side | undefined {
  const holds = (side: Side): boolean =>
    battle.fighters.some((fighter) => fighter.side === side && !fighter.summoned && isStanding(fighter));
  if (!holds(1)) return 0;
  return holds(0) ? undefined : 1;
}

export function currentOffence({ offence, statuses }: Fighter): number {
  return offence + percentOf(Math.max(-100, (statuses.rage?.amount ?? 0) - (statuses.weaken?.amount ?? 0)), offence);
}

export function nameOf(world: World, { hero, foe }: Fighter): Text | string {
  return foe === undefined ? (hero?.name ?? '') : monsterOf(world, foe).name;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}
