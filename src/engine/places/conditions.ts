import type { GameState } from '../game-state.js';
import type { Player } from '../hero/player.js';
import { refuse } from '../refusal.js';
import type { Text } from '../world.js';
import type { Condition, Gated, Prose } from './geography.js';

export function owns(player: Player, item: string): boolean {
  return item in player.inventory || Object.values(player.equipment).includes(item);
}

export function isUnderWay(player: Player, quest: string): boolean {
  return quest in player.quests || (player.completedQuests.includes(quest) && !player.rewardedQuests.includes(quest));
}

export function holds(state: GameState, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { player, progress } = state;
  const { has, flag, killed, visited, quest, done, all } = condition;
  return (
    (!has || has.every((id) => owns(player, id))) &&
    (!flag || flag.every((id) => progress.flags.includes(id))) &&
    (!killed || killed.every((id) => (progress.kills[id] ?? 0) > 0)) &&
    (!visited || visited.every((id) => progress.visited.includes(id))) &&
    (!quest || quest.every((id) => isUnderWay(player, id))) &&
    (!done || done.every((id) => player.rewardedQuests.includes(id))) &&
    (condition.at ?? state.location) === state.location &&
    (condition.race ?? player.race) === player.race &&
    player.level >= (condition.level ?? 0) &&
    player.gold >= (condition.gold ?? 0) &&
    !(condition.not && holds(state, condition.not)) &&
    (condition.any?.some((part) => holds(state, part)) ?? true) &&
    (!all || all.every((part) => holds(state, part)))
  );
}

export function read(state: GameState, prose: Prose): Text | undefined {
  return prose.find((version) => holds(state, version.when))?.text;
}

export function isSeen(state: GameState, thing: Gated): boolean {
  return thing.refusal !== undefined || holds(state, thing.when);
}

export function ensureOpen(state: GameState, thing: Gated): void {
  if (thing.refusal && !holds(state, thing.when)) refuse('authored', { text: thing.refusal });
}
