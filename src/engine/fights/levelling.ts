import type { Path } from '../battle/powers.js';
import type { HeroEntrant } from '../battle/setup.js';
import { entrantOf } from '../battle/setup.js';
import { learnableSkills, skillsOn, skillTree } from '../hero/growth.js';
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

/** A copy of a hero with every skill of one path, and all that are on none. */
export function onPath<Hero extends Pick<Player, 'race' | 'spellbook'>>(
  world: World,
  hero: Hero,
  path?: Path,
): Hero & Pick<Player, 'skills'> {
  const skills = [...skillsOn(world, hero), ...(path ? skillsOn(world, hero, path.id) : [])];
  const taught = skillTree(world, hero).flatMap(({ spells }) => spells);
  const spellbook = [...hero.spellbook.filter((id) => !taught.includes(id)), ...skills.flatMap(({ spells }) => spells)];
  return { ...hero, skills: skills.map(({ id }) => id), spellbook: [...new Set(spellbook)] };
}

/** A copy of a hero with only what their race and skills give: no gear, bag or tomes. */
export function stripped(world: World, player: Player): Player {
  const spellbook = [...new Set([...(raceOf(world, player)?.spells ?? []), ...spellsOfSkills(world, player)])];
  return { ...player, inventory: {}, equipment: {}, spellbook };
}

/** A hero lifted to another's level. Late gear counts for more than levels do, so theirs is made as good too. */
export function liftedTo(world: World, player: Player, model: Player): HeroEntrant {
  const lifted = atLevel(world, player, model.level);
  const [own, stats] = [ownStats(world, lifted), { ...statsOf(world, lifted) }];
  const [geared, bare] = [statsOf(world, model), ownStats(world, model)];
  for (const stat of ['health', 'offence', 'defence'] as const)
    stats[stat] = Math.max(stats[stat], own[stat] + geared[stat] - bare[stat]);
  return entrantOf(world, lifted, stats);
}
