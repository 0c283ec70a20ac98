import type { Fighter } from '../battle/fighter.js';
import { learnableSkills } from '../hero/growth.js';
import { ownStats, type Player, raceOf, statsOf } from '../hero/player.js';
import { find, type World } from '../world.js';

function spellsOfSkills(world: World, { skills }: Player): string[] {
  return skills.flatMap((id) => find(world.skills, id).spells);
}

/** A copy of a hero at a higher level. It is lent a skill for every point that it would have to spend. */
export function atLevel(world: World, player: Player, level: number): Player {
  const copy = { ...player, level, skills: [...player.skills] };
  for (let [next] = learnableSkills(world, copy); next; [next] = learnableSkills(world, copy))
    copy.skills.push(next.id);
  return { ...copy, spellbook: [...new Set([...player.spellbook, ...spellsOfSkills(world, copy)])] };
}

/** A copy of a hero with only what their race and skills give: no gear, bag or tomes. */
export function stripped(world: World, player: Player): Player {
  const spellbook = [...new Set([...(raceOf(world, player)?.spells ?? []), ...spellsOfSkills(world, player)])];
  return { ...player, inventory: {}, equipment: {}, spellbook };
}

/** Late gear counts for more than levels do, so a lifted fighter's is made as good as another hero's. */
export function matchGear(world: World, fighter: Fighter, model: Player): void {
  const own = ownStats(world, { race: fighter.hero?.race ?? null, level: fighter.level });
  const [geared, bare] = [statsOf(world, model), ownStats(world, model)];
  for (const stat of ['health', 'offence', 'defence'] as const)
    fighter[stat] = Math.max(fighter[stat], own[stat] + geared[stat] - bare[stat]);
  fighter.healthLeft = fighter.health;
}
