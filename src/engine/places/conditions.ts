import type { GameState } from '../game-state.js';
import type { Player } from '../hero/player.js';
import { refuse } from '../refusal.js';
import type { Text } from '../world.js';
import { type Condition, type Counters, type Gated, type Prose, pileKey } from './geography.js';

export function owns(player: Player, item: string): boolean {
  return item in player.inventory || Object.values(player.equipment).includes(item);
}

export function wears({ player, progress }: GameState, item: string): boolean {
  return progress.worn.includes(item) || Object.values(player.equipment).includes(item);
}

function compares({ progress }: GameState, limits: Counters | undefined, test: (gap: number) => boolean): boolean {
  for (const id in limits) if (!test((progress.counters[id] ?? 0) - (limits[id] ?? 0))) return false;
  return true;
}

export function isUnderWay(player: Player, quest: string): boolean {
  return quest in player.quests || (player.completedQuests.includes(quest) && !player.rewardedQuests.includes(quest));
}

export function holds(state: GameState, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { player, progress } = state;
  const { has, wearing, placed, open, flag, killed, visited, quest, done, all } = condition;
  return (
    (!has || has.every((id) => owns(player, id))) &&
    (!wearing || wearing.every((id) => wears(state, id))) &&
    (!placed || Object.entries(placed).every(([id, holder]) => progress.dropped[pileKey(holder)]?.[id])) &&
    (!open || open.every((id) => progress.opened.includes(id))) &&
    compares(state, condition.atLeast, (gap) => gap >= 0) &&
    compares(state, condition.atMost, (gap) => gap <= 0) &&
    compares(state, condition.exactly, (gap) => gap === 0) &&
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
