import { type Foe, monsterOf } from '../battle/fighter.js';
import { type GameState, tally } from '../game-state.js';
import { award } from '../goods/goods.js';
import { earn } from '../hero/growth.js';
import { countBountyKill } from '../quests/bounty.js';
import { countKill } from '../quests/quests.js';
import { diceFor } from '../rolls.js';
import type { Turn } from '../turn.js';
import { find, type Goods, type Monster, type World } from '../world.js';

/** A quest item that the story has no more use for could be neither sold nor dropped, so it does not drop at all. */
function isSurplus(world: World, { player, progress }: GameState, item: string): boolean {
  if (find(world.items, item).kind !== 'quest') return false;
  const actions = [...world.places.values(), ...world.verbs.values()].flatMap((owner) => owner.actions);
  const uses = [
    ...[...world.quests.values()].flatMap(({ id, goal }) =>
      goal.kind === 'bring' && goal.item === item ? [player.rewardedQuests.includes(id) ? 0 : goal.count] : [],
    ),
    ...actions.flatMap(({ effects: { remove, set } }) => {
      const isDone = set.length > 0 && set.every((flag) => progress.flags.includes(flag));
      return item in remove ? [isDone ? 0 : (remove[item] ?? 1)] : [];
    }),
  ];
  return (player.inventory[item] ?? 0) >= (uses.length > 0 ? Math.max(...uses) : 1);
}

function lootOf({ world, state, seed }: Turn, monster: Monster, earlierKills: number): Goods {
  const dice = diceFor(seed, `loot:${monster.id}`, earlierKills);
  const gold = dice.between(...monster.loot.gold);
  const items: Record<string, number> = {};
  for (const { item, chance } of monster.loot.items) {
    const isDropped = dice.between(1, 100) <= chance;
    if (isDropped && !isSurplus(world, state, item)) tally(items, item, 1);
  }
  return { gold, items };
}

/** Pays for one kill: experience equal to the monster's level, its loot, and what it means to quests and the bounty. */
export function payForKill(turn: Turn, foe: Foe): void {
  const monster = monsterOf(turn.world, foe);
  const { kills } = turn.state.progress;
  const isKnown = typeof foe === 'string';
  award(turn, lootOf(turn, monster, isKnown ? (kills[foe] ?? 0) : 0));
  earn(turn, monster.level);
  if (!isKnown) return;
  tally(kills, foe, 1);
  countKill(turn, foe);
  countBountyKill(turn, monster);
}
