import type { HeroEntrant } from '../battle/setup.js';
import { onPath } from '../fights/levelling.js';
import { holdings } from '../goods/goods.js';
import { pathOf, pathsOf } from '../hero/growth.js';
import { ownStats, type Player, raceOf } from '../hero/player.js';
import { lacksHealFor } from '../hero/relics.js';
import { find, RELIC_SLOTS, type World } from '../world.js';

/** What a member takes to the front. Relics go by the id of their first grade. */
export interface Kit {
  readonly race: string | null;
  readonly path?: string;
  readonly relics: readonly string[];
  readonly companion?: string;
}

/** What they last asked for. Whatever they have left open follows their hero. */
interface KitChoice {
  readonly path: string | null;
  readonly relics: readonly string[] | null;
}

export const KIT_RELICS = RELIC_SLOTS.length;
const RANKS_A_GRADE = 3;

export function gradeAt(rank: number): number {
  return Math.ceil(rank / RANKS_A_GRADE);
}

/** The relics that a hero has in any grade, those that are worn first. */
export function relicsHeld(world: World, player: Player): string[] {
  const items = [...Object.values(player.equipment), ...Object.keys(holdings(player).items)];
  return [...new Set(items.flatMap((id) => find(world.items, id).relic?.id ?? []))];
}

/** A choice as far as this hero can honour it: a relic may have been sold, and a path may be another people's. */
export function kitOf(world: World, player: Player, choice?: KitChoice): Kit {
  const paths = pathsOf(world, player);
  const path = paths.find(({ id }) => id === choice?.path) ?? pathOf(world, player) ?? paths[0];
  const held = relicsHeld(world, player);
  const usable = held.filter((id) => !lacksHealFor(world, player, find(world.items, id)));
  const relics = (choice?.relics ?? usable).filter((id) => held.includes(id)).slice(0, KIT_RELICS);
  return { race: player.race, path: path?.id, relics };
}

const lastLevels = new WeakMap<World, number>();

/** The level at which every skill is open and paid for. */
function lastLevel(world: World): number {
  const levels = (): number[] =>
    [...world.races.keys()].flatMap((race) =>
      [undefined, ...pathsOf(world, { race })].flatMap((path) => {
        const { skills, spellbook } = onPath(world, { race, spellbook: [...find(world.races, race).spells] }, path);
        const asked = [...skills.map((id) => find(world.skills, id)), ...spellbook.map((id) => find(world.spells, id))];
        return [skills.length + 1, ...asked.map(({ level }) => level)];
      }),
    );
  const level = lastLevels.get(world) ?? Math.max(1, ...levels());
  lastLevels.set(world, level);
  return level;
}

/**
 * Everybody fights at the last level, in the same gear, and with relics of the rank's grade. Unlike a raid's `liftedTo`,
 * it keeps nothing of the hero's own gear, so that a newcomer does as much as anybody.
 */
export function heroWith(world: World, { race, path, relics }: Kit, rank: number): HeroEntrant {
  const level = lastLevel(world);
  const born = { race, spellbook: [...(raceOf(world, { race })?.spells ?? [])] };
  const { skills, spellbook } = onPath(world, born, path === undefined ? undefined : find(world.paths, path));
  const items = relics.flatMap((id) => find(world.relics, id).grades.slice(0, gradeAt(rank)).slice(-1));
  const { health, offence, defence } = world.war?.heroes.get(race ?? '') ?? ownStats(world, { race, level });
  return { sheet: { race, skills, spellbook, items }, level, health, offence, defence };
}
