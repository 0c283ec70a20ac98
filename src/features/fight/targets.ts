import { type Battle, enemiesOf, heroIn, monsterOf } from '../../engine/battle/fighter.js';
import { monstersAt } from '../../engine/places/surroundings.js';
import { refuse } from '../../engine/refusal.js';
import type { Context } from '../../game/context.js';
import type { Candidate } from '../../game/options/options.js';
import { candidate } from '../../game/options/things.js';

/** Those who can be struck: the enemies in a fight, or else the monsters of the place. */
export function enemyCandidates(context: Context): Candidate[] {
  const { t, world, state } = context;
  const battle = state.fight?.battle;
  const monsters = battle
    ? enemiesOf(battle, heroIn(battle)).flatMap(({ foe }) => (foe === undefined ? [] : [monsterOf(world, foe)]))
    : monstersAt(world, state);
  return [...new Set(monsters)].map((monster) =>
    candidate(context, monster, () => t('level', { level: monster.level })),
  );
}

/** The enemy that an id means. Of several alike, it is the weakest. */
export function enemyKey(context: Context, battle: Battle, id: string | undefined): number | undefined {
  if (id === undefined) return undefined;
  const [enemy] = enemiesOf(battle, heroIn(battle))
    .filter(({ foe }) => foe !== undefined && monsterOf(context.world, foe).id === id)
    .sort((a, b) => a.healthLeft - b.healthLeft);
  return enemy?.key ?? refuse('target-absent', { name: context.world.monsters.get(id)?.name ?? id });
}
