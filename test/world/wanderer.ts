import { fightAuto, flee, provoke, raiseGuard } from '../../src/engine/fights/fight.js';
import { equip, unequip } from '../../src/engine/goods/equipment.js';
import { buy, sell, wares } from '../../src/engine/goods/merchant.js';
import { possibleActions } from '../../src/engine/places/actions.js';
import { drop, go, take } from '../../src/engine/places/explore.js';
import * as here from '../../src/engine/places/surroundings.js';
import { choose, useItem } from '../../src/engine/places/verbs.js';
import { abandonQuest, beginQuest, getReward, offersOf, unpaidQuests } from '../../src/engine/quests/quests.js';

/** The moves that a player could try now, wise or not, in groups so that a full bag does not crowd out the rest. */
function temptations({ world, state }) {
  const { player } = state;
  if (state.fight) return [[flee, (turn) => fightAuto(turn, { kind: 'attack' })]];
  const bag = Object.keys(player.inventory);
  const each = (things, move) => things.map((thing) => (turn) => move(turn, thing));
  return [
    each(here.exitsOf(state, here.placeOf(world, state)), (turn, { to }) => go(turn, to)),
    each(here.lyingHere(world, state), (turn, { item }) => take(turn, item)),
    each(possibleActions(world, state), choose),
    each(bag, (turn, id) => drop(turn, id, player.inventory[id])),
    each(bag, (turn, id) => sell(turn, id, player.inventory[id])),
    [...each(bag, useItem), ...each(bag, equip), ...each(Object.keys(player.equipment), unequip)],
    each(wares(world, here.merchantsAt(world, state)), (turn, { id }) => buy(turn, id, 1)),
    each(Object.keys(player.quests), abandonQuest),
    each(offersOf(world, state, here.peopleAt(world, state)), (turn, { id }) => beginQuest(turn, id)),
    each(unpaidQuests(world, player), (turn, { id }) => getReward(turn, id)),
    each(here.monstersAt(world, state), (turn, { id }) => {
      raiseGuard(turn);
      provoke(turn, id);
      fightAuto(turn, { kind: 'attack' });
    }),
  ].filter((group) => group.length > 0);
}

/** Makes random moves, and ends outside a fight. */
export function wander(run, dice, moves: number) {
  for (let move = 0; move < moves; move++) {
    const groups = temptations(run);
    if (groups.length > 0) run.attempt(dice.pick(dice.pick(groups)));
  }
  if (run.state.fight) run.attempt(flee);
}
