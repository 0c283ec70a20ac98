import type { BattleAction } from '../../engine/battle/actions.js';
import { allowedActions, deedOf } from '../../engine/battle/choices.js';
import { type Battle, heroIn, monsterIn } from '../../engine/battle/fighter.js';
import { fork } from '../../engine/battle/round.js';
import type { HeroEntrant } from '../../engine/battle/setup.js';
import { isOver } from '../../engine/battle/turns.js';
import { beginTaming, isTamed, playOwnRound, tamingIn } from '../../engine/companions/taming.js';
import type { World } from '../../engine/world.js';

const MOST_POSITIONS = 400;
/** To a companion, one spell is much like another. */
const MOST_SPELLS = 2;
/** How much longer a line may be, and still be tried before one that has gained less. */
const PATIENCE = 4;

interface Line {
  readonly battle: Battle;
  readonly actions: readonly BattleAction[];
  readonly promise: number;
}

/** Where the next step waits for somebody to be below half health, getting there counts for most of a step. */
function promiseOf(world: World, battle: Battle): number {
  const { companion, trust = 0 } = tamingIn(world, battle) ?? {};
  const wanted = companion?.taming[trust]?.if;
  const worn = wanted === 'low' ? heroIn(battle) : wanted === 'foe-low' ? monsterIn(battle) : undefined;
  const way = worn ? Math.min(2, 4 * (1 - worn.healthLeft / worn.health)) : 0;
  return (3 * trust + way) * PATIENCE - battle.round;
}

/** A potion that heals, if a shop has one, since those never run out. */
function potionOnSale({ people, items }: World): string[] {
  const heals = (id: string): boolean => items.get(id)?.effects.some(({ kind }) => kind === 'heal') ?? false;
  return [...people.values()].flatMap(({ sells }) => sells.filter(heals)).slice(0, 1);
}

/** The actions with which a hero tames a companion, if a search of the most promising lines finds any. */
export function findTaming(world: World, hero: HeroEntrant, id: string): readonly BattleAction[] | undefined {
  const pouch = Object.fromEntries(potionOnSale(world).map((item) => [item, 1]));
  const lines: Line[] = [{ battle: beginTaming(world, hero, id).battle, actions: [], promise: 0 }];
  const choicesIn = (battle: Battle): BattleAction[] => {
    const all = allowedActions(world, battle, heroIn(battle), pouch);
    const spare = all.filter((action) => deedOf(action) === 'cast').slice(MOST_SPELLS);
    return all.filter((action) => !spare.includes(action));
  };
  // Positions that are alike in all but small differences of health are tried once.
  const seen = new Set<string>();
  const gist = (battle: Battle): string =>
    battle.fighters
      .map((it) => [
        it.step,
        it.trust,
        it.last,
        it.armed,
        Object.keys(it.statuses),
        Math.ceil((4 * it.healthLeft) / it.health),
      ])
      .join();
  for (let tried = 0, line = lines.pop(); line && tried < MOST_POSITIONS; tried++, line = lines.pop()) {
    for (const action of choicesIn(line.battle)) {
      const [battle, actions] = [fork(line.battle), [...line.actions, action]];
      playOwnRound({ world, battle, log: [] }, heroIn(battle), action);
      if (isTamed(world, battle)) return actions;
      if (isOver(battle) || seen.has(gist(battle))) continue;
      seen.add(gist(battle));
      lines.push({ battle, actions, promise: promiseOf(world, battle) });
    }
    lines.sort((a, b) => a.promise - b.promise);
  }
  return undefined;
}
