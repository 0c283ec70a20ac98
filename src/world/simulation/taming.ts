import type { BattleAction } from '../../engine/battle/actions.js';
import { allowedActions, deedOf, type Pouch } from '../../engine/battle/choices.js';
import { type Battle, heroIn, monsterIn } from '../../engine/battle/fighter.js';
import { fork } from '../../engine/battle/round.js';
import type { HeroEntrant } from '../../engine/battle/setup.js';
import { isOver } from '../../engine/battle/turns.js';
import { beginTaming, isTamed, playOwnRound, tamingIn } from '../../engine/companions/taming.js';
import { wares } from '../../engine/goods/merchant.js';
import { find, type Item, type World } from '../../engine/world.js';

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

/** A hero who has been shopping, since wares never run out: with a tome's spells, a healing potion and another thing to use. */
function equipped(world: World, hero: HeroEntrant): { hero: HeroEntrant; pouch: Pouch } {
  const sellers = [...world.places.values()].flatMap(({ people }) => people.map(({ id }) => find(world.people, id)));
  const onSale = wares(world, sellers);
  const heals = ({ effects }: Item): boolean => effects.some(({ kind }) => kind === 'heal');
  const usable = [onSale.find(heals), onSale.find((item) => item.effects.length > 0 && !heals(item))];
  const spellbook = [...new Set([...hero.sheet.spellbook, ...onSale.flatMap(({ spells }) => spells)])];
  const level = Math.max(hero.level, ...spellbook.map((id) => find(world.spells, id).level));
  const pouch = Object.fromEntries(usable.flatMap((item) => (item ? [[item.id, 1]] : [])));
  return { hero: { ...hero, level, sheet: { ...hero.sheet, spellbook } }, pouch };
}

/** The actions with which a hero tames a companion, if a search of the most promising lines finds any. */
export function findTaming(world: World, entrant: HeroEntrant, id: string): readonly BattleAction[] | undefined {
  const { hero, pouch } = equipped(world, entrant);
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
