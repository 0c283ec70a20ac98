import type { Player } from '../hero/player.js';
import { statsOf } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import type { Stats, World } from '../world.js';
import { find } from '../world.js';
import type { Battle, BattleTerms, Clash, Fighter, Foe, HeroFighter, HeroSheet, Side } from './fighter.js';
import { heroesIn, heroIn, monsterOf } from './fighter.js';
import type { Trait } from './powers.js';

/** One of the world's monsters, or a made-up one, as it comes to a battle. What is left out is as it is defined. */
export interface MonsterEntrant {
  readonly foe: Foe;
  readonly stats?: Stats;
  readonly level?: number;
  readonly traits?: readonly Trait[];
}

/** A hero as they come to a battle: armed and, unless it says otherwise, whole and with nothing spent. */
export interface HeroEntrant extends Stats {
  readonly sheet: HeroSheet;
  readonly level: number;
  readonly healthLeft?: number;
  readonly spent?: Readonly<Record<string, number>>;
  readonly traits?: readonly Trait[];
  /** Their own, and any that a friend has left for them. */
  readonly companions?: readonly string[];
  readonly casts?: number;
}

/** Each hero's companion, if they bring one. */
export type BySeat = readonly (string | undefined)[];

const ALLY_HEALTH_PERCENT = 50;

type Party = readonly (HeroEntrant | MonsterEntrant)[];

export function entrantOf(world: World, player: Player, stats = statsOf(world, player)): HeroEntrant {
  const { race, skills, spellbook, equipment, level } = player;
  const items = Object.values(equipment).filter((id) => find(world.items, id).traits.length > 0);
  const sheet = { race, skills: [...skills], spellbook: [...spellbook], ...(items.length > 0 && { items }) };
  return { sheet, level, health: stats.health, offence: stats.offence, defence: stats.defence };
}

export function withCompanion<Hero extends HeroEntrant>(hero: Hero, companion: string | undefined): Hero {
  return companion === undefined ? hero : { ...hero, companions: [companion] };
}

function allyOf(world: World, { health, offence, defence, level }: Fighter, foe: string): MonsterEntrant {
  const { strength } = find(world.companions, foe);
  const stats = {
    health: Math.max(1, percentOf(ALLY_HEALTH_PERCENT, health)),
    offence: percentOf(strength, offence),
    defence,
  };
  return { foe, stats, level };
}

function conditionOf(battle: Battle, side: Side, { health, offence, defence }: Stats, traits?: readonly Trait[]) {
  const fresh = { healthLeft: health, statuses: {}, counts: {}, phase: 0, step: 0 };
  return { key: battle.nextKey++, side, health, offence, defence, ...fresh, ...(traits?.length && { traits }) };
}

/** Adds a monster to a battle, as a leader or as somebody's follower. */
export function enlistMonster(
  { world, battle }: Pick<Clash, 'world' | 'battle'>,
  side: Side,
  { foe, stats, level, traits }: MonsterEntrant,
  part: { role: 'monster' } | { role: 'ally' | 'servant'; master: number },
): Fighter {
  const monster = monsterOf(world, foe);
  const condition = conditionOf(battle, side, stats ?? monster, traits);
  const fighter = { ...condition, ...part, foe, level: level ?? monster.level, armed: !monster.unaware };
  battle.fighters.push(fighter);
  return fighter;
}

function enlistHero(battle: Battle, side: Side, entrant: HeroEntrant): Fighter {
  const { sheet: hero, level, health, healthLeft = health, spent, traits, casts } = entrant;
  const part = { role: 'hero', hero, seat: heroesIn(battle).length } as const;
  const condition = { ...conditionOf(battle, side, entrant, traits), healthLeft, counts: { ...spent } };
  const fighter = { ...condition, ...part, level, armed: true, ...(casts !== undefined && { casts }) };
  battle.fighters.push(fighter);
  return fighter;
}

/** Sets up a battle of any kind. Heroes are seated in the order in which they are given, from 0. */
export function beginBattle(world: World, parties: readonly [Party, Party], own: Partial<BattleTerms> = {}): Battle {
  const terms: BattleTerms = { first: 0, bans: [], patience: null, lastRound: null, ...own };
  const battle: Battle = { terms, round: 1, turn: terms.first, chosen: {}, hurts: {}, nextKey: 0, fighters: [] };
  const allies: [Fighter, MonsterEntrant][] = [];
  for (const side of [0, 1] as const) {
    for (const entrant of parties[side]) {
      if ('foe' in entrant) enlistMonster({ world, battle }, side, entrant, { role: 'monster' });
      else {
        const hero = enlistHero(battle, side, entrant);
        for (const id of entrant.companions ?? []) allies.push([hero, allyOf(world, hero, id)]);
      }
    }
  }
  for (const [{ side, key }, ally] of allies)
    enlistMonster({ world, battle }, side, ally, { role: 'ally', master: key });
  return battle;
}

/** A hero as a battle would have them, for a look at their spells and traits between fights. */
export function asFighter(world: World, entrant: HeroEntrant): HeroFighter {
  return heroIn(beginBattle(world, [[entrant], []]));
}
