import type { GameState } from '../game-state.js';
import { award, lose, stack } from '../goods/goods.js';
import { earn } from '../hero/growth.js';
import type { Player } from '../hero/player.js';
import { holds, isUnderWay } from '../places/conditions.js';
import { peopleAt } from '../places/surroundings.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Quest, type QuestGiver, type World } from '../world.js';

export function isOffered(state: GameState, quest: Quest): boolean {
  const { player } = state;
  return !(quest.id in player.quests) && !player.completedQuests.includes(quest.id) && holds(state, quest.when);
}

export function offersOf(world: World, state: GameState, givers: readonly QuestGiver[]): Quest[] {
  return [...world.quests.values()].filter(
    (quest) => givers.some(({ id }) => id === quest.giver) && isOffered(state, quest),
  );
}

export function activeQuests(world: World, player: Player): Quest[] {
  return Object.keys(player.quests).map((id) => find(world.quests, id));
}

export function unpaidQuests(world: World, player: Player): Quest[] {
  const { completedQuests, rewardedQuests } = player;
  return completedQuests.filter((id) => !rewardedQuests.includes(id)).map((id) => find(world.quests, id));
}

export function questProgress(state: GameState, { id, goal }: Quest): { have: number; need: number } {
  switch (goal.kind) {
    case 'kill':
      return { have: state.player.quests[id] ?? goal.count, need: goal.count };
    case 'bring':
      return { have: state.player.inventory[goal.item] ?? 0, need: goal.count };
    case 'reach':
      return { have: Number(state.progress.visited.includes(goal.place)), need: 1 };
    case 'flag':
      return { have: Number(state.progress.flags.includes(goal.flag)), need: 1 };
  }
}

function ensureGiverHere({ world, state }: Turn, quest: Quest): void {
  if (peopleAt(world, state).some(({ id }) => id === quest.giver)) return;
  refuse('giver-elsewhere', { quest: quest.name, giver: find(world.people, quest.giver).name });
}

export function beginQuest(turn: Turn, id: string): void {
  const { player } = turn.state;
  const quest = find(turn.world.quests, id);
  ensurePeace(turn.state);
  if (isUnderWay(player, id)) refuse('quest-under-way', { quest: quest.name });
  if (player.rewardedQuests.includes(id)) refuse('quest-paid', { quest: quest.name });
  if (!isOffered(turn.state, quest)) refuse('quest-locked', { quest: quest.name });
  ensureGiverHere(turn, quest);
  player.quests[id] = 0;
  turn.events.push({ type: 'quest-begun', quest: id });
}

export function getReward(turn: Turn, id: string): void {
  const { player } = turn.state;
  const quest = find(turn.world.quests, id);
  ensurePeace(turn.state);
  if (player.rewardedQuests.includes(id)) refuse('quest-paid', { quest: quest.name });
  if (id in player.quests) refuse('quest-unfinished', { quest: quest.name });
  if (!player.completedQuests.includes(id)) refuse('quest-not-begun', { quest: quest.name });
  ensureGiverHere(turn, quest);
  player.rewardedQuests.push(id);
  turn.events.push({ type: 'quest-rewarded', quest: id });
  if (quest.goal.kind === 'bring') {
    const goods = stack(quest.goal.item, quest.goal.count);
    lose(turn, goods);
    turn.events.push({ type: 'lost', goods });
  }
  award(turn, quest.reward);
  earn(turn, quest.experience);
}

export function abandonQuest(turn: Turn, id: string): void {
  const { player } = turn.state;
  const facts = { quest: find(turn.world.quests, id).name };
  ensurePeace(turn.state);
  if (player.rewardedQuests.includes(id)) refuse('quest-paid', facts);
  if (player.completedQuests.includes(id)) refuse('quest-awaits-reward', facts);
  if (!(id in player.quests)) refuse('quest-not-begun', facts);
  delete player.quests[id];
  turn.events.push({ type: 'quest-abandoned', quest: id });
}

export function countKill(turn: Turn, monster: string): void {
  const { quests } = turn.state.player;
  for (const { id, goal } of activeQuests(turn.world, turn.state.player)) {
    if (goal.kind !== 'kill' || goal.monster !== monster) continue;
    const kills = (quests[id] ?? 0) + 1;
    quests[id] = kills;
    if (kills < goal.count) turn.events.push({ type: 'quest-advanced', quest: id });
  }
}

/** Runs after every move. A quest for items is complete only for as long as the hero holds them. */
export function reviewQuests({ world, state, events }: Turn): void {
  const { player } = state;
  const isMet = (quest: Quest): boolean => {
    const { have, need } = questProgress(state, quest);
    return have >= need;
  };
  for (const quest of unpaidQuests(world, player)) {
    if (quest.goal.kind !== 'bring' || isMet(quest)) continue;
    player.completedQuests = player.completedQuests.filter((id) => id !== quest.id);
    player.quests[quest.id] = 0;
  }
  for (const quest of activeQuests(world, player).filter(isMet)) {
    delete player.quests[quest.id];
    player.completedQuests.push(quest.id);
    events.push({ type: 'quest-completed', quest: quest.id });
  }
}
