import type { Creature } from '../battle/creature.js';
import { find, type GrowingStats, type Item, type Race, SLOTS, type Slot, type Stats, type World } from '../world.js';

/** A hero's sheet. Health, offence and defence follow from it, so they are never stored. */
export interface Player {
  name: string;
  race: string | null;
  level: number;
  experience: number;
  gold: number;
  healthLeft: number;
  armed: boolean;
  inventory: Record<string, number>;
  equipment: Partial<Record<Slot, string>>;
  spellbook: string[];
  skills: string[];
  /** Quests under way, each with the kills counted towards it. */
  quests: Record<string, number>;
  completedQuests: string[];
  /** The completed quests whose reward was paid. */
  rewardedQuests: string[];
}

export const HAND_FACTOR = 10;
export const SLOT_FACTOR = 5;
const RACELESS: Stats = { health: 100, offence: 10, defence: 0 };

export function raceOf(world: World, player: Pick<Player, 'race'>): Race | undefined {
  return player.race === null ? undefined : find(world.races, player.race);
}

export function statsAtLevel({ health, offence, defence, growth }: GrowingStats, level: number): Stats {
  const levels = level - 1;
  return {
    health: health + growth.health * levels,
    offence: offence + growth.offence * levels,
    defence: defence + growth.defence * levels,
  };
}

export function ownStats(world: World, player: Pick<Player, 'race' | 'level'>): Stats {
  const race = raceOf(world, player);
  return race ? statsAtLevel(race, player.level) : RACELESS;
}

/** What an item adds when it is worn. */
export function wornStats(item: Item): Stats {
  if (item.kind === 'weapon') return { health: 0, offence: item.offence * HAND_FACTOR, defence: 0 };
  if (item.kind === 'shield') return { health: 0, offence: 0, defence: item.defence * HAND_FACTOR };
  return {
    health: item.health * SLOT_FACTOR,
    offence: item.offence * SLOT_FACTOR,
    defence: item.defence * SLOT_FACTOR,
  };
}

export function statsOf(world: World, player: Player): Stats {
  let { health, offence, defence } = ownStats(world, player);
  const add = (stats: Stats, times: number): void => {
    health += stats.health * times;
    offence += stats.offence * times;
    defence += stats.defence * times;
  };
  for (const id in player.inventory) add(find(world.items, id), player.inventory[id] ?? 0);
  for (const id of Object.values(player.equipment)) add(wornStats(find(world.items, id)), 1);
  return { health: Math.max(1, health), offence: Math.max(0, offence), defence: Math.max(0, defence) };
}

export function creatureOf(world: World, player: Player): Creature {
  return { healthLeft: player.healthLeft, level: player.level, armed: player.armed, ...statsOf(world, player) };
}

export function slotOf(item: Item): Slot | undefined {
  return SLOTS.find((slot) => slot === item.kind);
}

export function experienceNeeded(level: number): number {
  return 1000 * level;
}

/** Returns the number of levels gained. */
export function gainExperience(player: Pick<Player, 'level' | 'experience'>, amount: number): number {
  const before = player.level;
  player.experience += amount;
  while (player.experience >= experienceNeeded(player.level)) {
    player.experience -= experienceNeeded(player.level);
    player.level += 1;
  }
  return player.level - before;
}
