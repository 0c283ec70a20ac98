import { type Battle, enemiesOf, heroIn, monsterOf } from '../../engine/battle/fighter.js';
import { companionsAt } from '../../engine/companions/taming.js';
import { monstersAt } from '../../engine/places/surroundings.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import type { Candidate } from '../../game/options/options.js';
import { candidate } from '../../game/options/things.js';
import { wildAt } from '../../screens/companions.js';

/** Those who can be struck: the enemies in a fight, or else the monsters of the place. */
export function enemyCandidates(context: Context): Candidate[] {
  const { t, world, state } = context;
  const battle = state.fight?.battle;
  const monsters = battle
    ? enemiesOf(battle, heroIn(battle)).flatMap(({ foe }) => (foe === undefined ? [] : [monsterOf(world, foe)]))
    : monstersAt(world, state);
  const wild = battle || companionsAt(world, state).length === 0 ? [] : wildAt(context.view);
  return [...new Set([...monsters, ...wild.map(({ id }) => find(world.monsters, id))])].map((monster) =>
    candidate(
      context,
      monster,
      world.companions.has(monster.id) ? undefined : () => t('level', { level: monster.level }),
    ),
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
