import type { Skill } from '../battle/powers.js';
import { remember } from '../game-state.js';
import { type Facts, refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type World } from '../world.js';
import { gainExperience, ownStats, type Player } from './player.js';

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

export function skillTree(world: World, player: Player): Skill[] {
  return [...world.skills.values()].filter((skill) => skill.race === player.race);
}

/** One point for each level gained, for as long as the tree has something left to spend it on. */
export function skillPoints(world: World, player: Player): number {
  return Math.max(0, Math.min(player.level - 1, skillTree(world, player).length) - player.skills.length);
}

/** The cause and facts of a refusal, if the hero cannot learn a skill now. */
function skillObstacle(world: World, player: Player, skill: Skill): [string, Facts?] | undefined {
  if (skill.race !== player.race) return ['skill-of-other-race', { skill: skill.name }];
  if (player.skills.includes(skill.id)) return ['skill-known', { skill: skill.name }];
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
