import type { Path, Skill } from '../battle/powers.js';
import { remember } from '../game-state.js';
import { type Facts, refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type World } from '../world.js';
import { gainExperience, ownStats, type Player, raceOf } from './player.js';

export function earn(turn: Turn, amount: number): void {
  if (amount <= 0) return;
  const { player } = turn.state;
  const before = ownStats(turn.world, player).health;
  turn.events.push({ type: 'experience', amount });
  if (gainExperience(player, amount) === 0) return;
  // New health arrives unhurt, so that a level is never followed by a wait.
  player.healthLeft += ownStats(turn.world, player).health - before;
  turn.events.push({ type: 'level', level: player.level });
}

export function teach(turn: Turn, spells: readonly string[]): void {
  for (const spell of spells) {
    if (remember(turn.state.player.spellbook, spell)) turn.events.push({ type: 'spell-learnt', spell });
  }
}

export function skillTree(world: World, player: Pick<Player, 'race'>): Skill[] {
  return [...world.skills.values()].filter((skill) => skill.race === player.race);
}

/** The path that a hero follows: the one that they have a skill of. */
export function pathOf(world: World, { skills }: Pick<Player, 'skills'>): Path | undefined {
  const id = skills.map((skill) => find(world.skills, skill).path).find((path) => path !== undefined);
  return id === undefined ? undefined : find(world.paths, id);
}

export function pathsOf(world: World, player: Pick<Player, 'race'>): Path[] {
  const ids = new Set(skillTree(world, player).flatMap(({ path }) => path ?? []));
  return [...ids].map((id) => find(world.paths, id));
}

/** The skills of one path or, without one, those that are on none. */
export function skillsOn(world: World, player: Pick<Player, 'race'>, path?: string): Skill[] {
  return skillTree(world, player).filter((skill) => skill.path === path);
}

/** One point for each level gained, for as long as the tree has something left to spend it on. */
export function skillPoints(world: World, player: Player): number {
  const followed = pathOf(world, player);
  const open = followed ? [followed] : pathsOf(world, player);
  const longest = Math.max(0, ...open.map(({ id }) => skillsOn(world, player, id).length));
  return Math.max(0, Math.min(player.level - 1, skillsOn(world, player).length + longest) - player.skills.length);
}

/** The cause and facts of a refusal, if the hero cannot learn a skill now. */
function skillObstacle(world: World, player: Player, skill: Skill): [string, Facts?] | undefined {
  if (skill.race !== player.race) return ['skill-of-other-race', { skill: skill.name }];
  if (player.skills.includes(skill.id)) return ['skill-known', { skill: skill.name }];
  const followed = pathOf(world, player);
  if (skill.path && followed && followed.id !== skill.path)
    return ['skill-of-other-path', { skill: skill.name, path: followed.name }];
  if (skill.requires && !player.skills.includes(skill.requires))
    return ['skill-requires', { skill: skill.name, requires: find(world.skills, skill.requires).name }];
  if (player.level < skill.level) return ['skill-level', { skill: skill.name, level: skill.level }];
  return skillPoints(world, player) === 0 ? ['no-skill-point'] : undefined;
}

export function learnableSkills(world: World, player: Player): Skill[] {
  if (skillPoints(world, player) === 0) return [];
  return skillTree(world, player).filter((skill) => !skillObstacle(world, player, skill));
}

export function learnSkill(turn: Turn, id: string): void {
  ensurePeace(turn.state);
  const skill = find(turn.world.skills, id);
  const obstacle = skillObstacle(turn.world, turn.state.player, skill);
  if (obstacle) refuse(...obstacle);
  turn.state.player.skills.push(id);
  turn.events.push({ type: 'skill-learnt', skill: id });
  teach(turn, skill.spells);
}

export function resetPrice(world: World, { level }: Player): number {
  return world.builds.reset * level;
}

/** Returns every point. The spells that skills taught go too, unless the race or a held item also teaches them. */
export function resetSkills(turn: Turn): void {
  const { world, state } = turn;
  const { player } = state;
  ensurePeace(state);
  if (player.skills.length === 0) refuse('no-skills');
  const gold = resetPrice(world, player);
  if (gold > player.gold) refuse('not-enough-gold', { name: player.name, need: gold, have: player.gold });
  const held = [...Object.keys(player.inventory), ...Object.values(player.equipment)];
  const kept = [...(raceOf(world, player)?.spells ?? []), ...held.flatMap((id) => find(world.items, id).spells)];
  const taught = player.skills.flatMap((id) => find(world.skills, id).spells);
  player.gold -= gold;
  player.skills = [];
  player.spellbook = player.spellbook.filter((spell) => kept.includes(spell) || !taught.includes(spell));
  turn.events.push({ type: 'skills-reset', gold });
}
