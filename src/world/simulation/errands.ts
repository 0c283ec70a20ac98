import { amountOf } from '../../engine/battle/powers.js';
import { equip, isUpgrade } from '../../engine/goods/equipment.js';
import { bearsStats, burden } from '../../engine/goods/goods.js';
import { buy, isWanted, sell, wares } from '../../engine/goods/merchant.js';
import { learnableSkills, learnSkill } from '../../engine/hero/growth.js';
import { slotOf, statsOf } from '../../engine/hero/player.js';
import { actionFor } from '../../engine/places/actions.js';
import { drop, take } from '../../engine/places/explore.js';
import { merchantsAt, pickupsAt, placeOf } from '../../engine/places/surroundings.js';
import { find, type Item } from '../../engine/world.js';
import { type Run, worded } from './run.js';

/** A simulated hero carries no more than a careless player would, so that potions do not hide a bad balance. */
const POTIONS_KEPT = 2;

function bagOf({ world, state }: Run): Item[] {
  return Object.keys(state.player.inventory).map((id) => find(world.items, id));
}

function strongestPotion({ world, state }: Run, items: readonly Item[]): Item | undefined {
  const { health } = statsOf(world, state.player);
  const strength = ({ effects }: Item): number =>
    effects.reduce((sum, effect) => sum + (effect.kind === 'heal' ? amountOf(effect.amount, health) : 0), 0);
  return items.filter((item) => strength(item) > 0).sort((a, b) => strength(b) - strength(a))[0];
}

export function potionAtHand(run: Run): string | undefined {
  return strongestPotion(run, bagOf(run))?.id;
}

function isWantedByQuest({ world, state }: Run, id: string): boolean {
  return [...world.quests.values()].some(
    (quest) => quest.goal.kind === 'bring' && quest.goal.item === id && !state.player.rewardedQuests.includes(quest.id),
  );
}

function shop(run: Run): boolean {
  const { world, state } = run;
  const { player } = state;
  const merchants = merchantsAt(world, state);
  const spare = bagOf(run).find(
    (item) => (item.kind === 'trophy' || slotOf(item)) && isWanted(merchants, item) && !isWantedByQuest(run, item.id),
  );
  if (spare && run.attempt(worded(`sell ${spare.id}`, (turn) => sell(turn, spare.id, player.inventory[spare.id] ?? 1))))
    return true;
  const affordable = wares(world, merchants).filter(({ price }) => price <= player.gold);
  const potion = strongestPotion(run, affordable);
  const wanted =
    affordable.filter((item) => isUpgrade(world, player, item)).sort((a, b) => b.price - a.price)[0] ??
    (potion && (player.inventory[potion.id] ?? 0) < POTIONS_KEPT ? potion : undefined);
  return wanted !== undefined && run.attempt(worded(`buy ${wanted.id}`, (turn) => buy(turn, wanted.id, 1)));
}

/** Does one of the small things that any player does on the spot, and tells whether there was one. */
export function doChore(run: Run): boolean {
  const { world, state } = run;
  const { player } = state;
  const [skill] = learnableSkills(world, player);
  if (skill) return run.attempt((turn) => learnSkill(turn, skill.id));
  const upgrade = bagOf(run).find((item) => isUpgrade(world, player, item) && !isWantedByQuest(run, item.id));
  if (upgrade && !actionFor(world, state, 'wear', [upgrade.id]))
    return run.attempt(worded(`wear ${upgrade.id}`, (turn) => equip(turn, upgrade.id)));
  // Whatever sets off an action is left to the search, which looks before it leaps.
  const plain = pickupsAt(state, placeOf(world, state)).filter(({ item }) => !actionFor(world, state, 'take', [item]));
  if (plain.some(({ item }) => run.attempt(worded(`take ${item}`, (turn) => take(turn, item))))) return true;
  if (shop(run)) return true;
  if (burden(world, player.inventory) <= world.bagLimit) return false;
  return bagOf(run).some(
    (item) => bearsStats(item) && run.attempt(worded(`drop ${item.id}`, (turn) => drop(turn, item.id, 1))),
  );
}
