import { tally } from '../game-state.js';
import { type Player, slotOf, statsOf, wornStats } from '../hero/player.js';
import { slotForRelic } from '../hero/relics.js';
import { percentOf } from '../numbers.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { ALL_SLOTS, find, type Item, type Slot, type Stats, type World } from '../world.js';
import { lose, stack } from './goods.js';

export function takesSlot(item: Item): boolean {
  return item.relic !== undefined || slotOf(item) !== undefined;
}

export function isWearable(item: Item): boolean {
  return item.wearable === true || takesSlot(item);
}

export function slotWith({ equipment }: Player, item: string): Slot | undefined {
  return ALL_SLOTS.find((slot) => equipment[slot] === item);
}

/** `instead` is the slot of a relic that is to make way for this one. */
export function equip(turn: Turn, id: string, instead?: Slot): void {
  ensurePeace(turn.state);
  const { player } = turn.state;
  const item = find(turn.world.items, id);
  const slot = item.relic
    ? slotForRelic(turn.world, player, item, instead)
    : (slotOf(item) ?? refuse('not-wearable', { item: item.name }));
  if (player.equipment[slot] === id) refuse('already-worn', { item: item.name });
  lose(turn, stack(id, 1));
  if (player.equipment[slot]) unequip(turn, slot);
  player.equipment[slot] = id;
  turn.events.push({ type: 'equipped', item: id });
}

export function unequip(turn: Turn, slot: Slot): void {
  ensurePeace(turn.state);
  const { player } = turn.state;
  const item = player.equipment[slot] ?? refuse('slot-empty', { slot });
  delete player.equipment[slot];
  tally(player.inventory, item, 1);
  turn.events.push({ type: 'unequipped', item });
}

/** How an item, worn, would differ from what is worn in its slot now. */
export function compareWithWorn(world: World, player: Player, item: Item): Stats | undefined {
  const slot = slotOf(item);
  if (!slot) return undefined;
  const offered = wornStats(item);
  const id = player.equipment[slot];
  if (id === undefined) return offered;
  const worn = wornStats(find(world.items, id));
  return {
    health: offered.health - worn.health,
    offence: offered.offence - worn.offence,
    defence: offered.defence - worn.defence,
  };
}

/** What a piece of gear's traits are reckoned to be worth, as a percentage of its wearer's offence without it. */
const TRAITS_PERCENT = 30;

/** What wearing an item gains on the whole. Three points of health weigh about as much as one of the others. */
export function gainFrom(world: World, player: Player, item: Item): number {
  const change = compareWithWorn(world, player, item);
  const slot = slotOf(item);
  if (!change || !slot) return 0;
  const { [slot]: worn = '', ...rest } = player.equipment;
  const stats = change.health / 3 + change.offence + change.defence;
  const traits = Math.sign(item.traits.length) - Math.sign(world.items.get(worn)?.traits.length ?? 0);
  if (traits === 0) return stats;
  // Measured without the slot or the bag, so that two items can never each be an upgrade on the other.
  const { offence } = statsOf(world, { ...player, inventory: {}, equipment: rest });
  return stats + traits * percentOf(TRAITS_PERCENT, offence);
}

export function isUpgrade(world: World, player: Player, item: Item): boolean {
  return gainFrom(world, player, item) > 0;
}
