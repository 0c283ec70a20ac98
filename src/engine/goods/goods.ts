import { tally } from '../game-state.js';
import { teach } from '../hero/growth.js';
import type { Player } from '../hero/player.js';
import { sum } from '../numbers.js';
import { refuse } from '../refusal.js';
import type { Turn } from '../turn.js';
import { find, type Goods, type Item, type World } from '../world.js';

export const GOLD_CAP = 1_000_000_000;
export const COUNT_CAP = 9999;
export const NOTHING: Goods = { gold: 0, items: {} };

export function coins(gold: number): Goods {
  return { gold, items: {} };
}

export function stack(item: string, count: number): Goods {
  return { gold: 0, items: { [item]: count } };
}

export function isEmpty(goods: Goods): boolean {
  return goods.gold === 0 && Object.keys(goods.items).length === 0;
}

export function combine(goods: Goods, other: Goods, times = 1): Goods {
  const items = { ...goods.items };
  for (const [id, count] of Object.entries(other.items)) tally(items, id, count * times);
  return { gold: goods.gold + other.gold * times, items };
}

export function ensureAmount(amount: number, most: number): void {
  if (!Number.isInteger(amount) || amount < 1 || amount > most) refuse('bad-amount', { least: 1, most });
}

/** Goods as a player names them: an item with an optional count, gold, or both. */
export function parcel(item: string | undefined, count: number | undefined, gold: number | undefined): Goods {
  if (count !== undefined) ensureAmount(count, COUNT_CAP);
  if (gold !== undefined) ensureAmount(gold, GOLD_CAP);
  if (item === undefined && (gold === undefined || count !== undefined)) refuse('nothing-named');
  return { gold: gold ?? 0, items: item === undefined ? {} : { [item]: count ?? 1 } };
}

/** Everything that a hero owns, worn or carried. The ledger sums to this. */
export function holdings(player: Pick<Player, 'gold' | 'inventory' | 'equipment'>): Goods {
  const items = { ...player.inventory };
  for (const id of Object.values(player.equipment)) tally(items, id, 1);
  return { gold: player.gold, items };
}

/** How a hero's holdings have changed. Wearing an item or taking it off is no change. */
export function changeInHoldings(before: Player, after: Player): Goods {
  return combine(holdings(after), holdings(before), -1);
}

export function bearsStats(item: Item): boolean {
  return item.health !== 0 || item.offence !== 0 || item.defence !== 0;
}

/** How many stat-bearing items there are. Past the world's limit, a hero cannot start a fight. */
export function burden(world: World, items: Goods['items']): number {
  let total = 0;
  for (const [id, count] of Object.entries(items)) if (bearsStats(find(world.items, id))) total += count;
  return total;
}

export function isLight(world: World, player: Player): boolean {
  return burden(world, player.inventory) <= world.bagLimit;
}

/** `code` is the refusal, which differs when the bag is somebody else's. */
export function ensureLight(world: World, player: Player, code = 'overloaded'): void {
  if (isLight(world, player)) return;
  refuse(code, { name: player.name, load: burden(world, player.inventory), limit: world.bagLimit });
}

export function ensureHeld(world: World, player: Player, goods: Goods): void {
  const { name } = player;
  if (goods.gold > player.gold) refuse('not-enough-gold', { name, need: goods.gold, have: player.gold });
  for (const [id, need] of Object.entries(goods.items)) {
    const have = player.inventory[id] ?? 0;
    if (have >= need) continue;
    const item = find(world.items, id).name;
    if (have === 0 && Object.values(player.equipment).includes(id)) refuse('item-worn', { name, item });
    refuse('not-enough-items', { name, item, need, have });
  }
}

/** Quest items stay with their hero, so that no gift or sale can make a story unfinishable. */
export function ensureLoose(world: World, goods: Goods): void {
  for (const id of Object.keys(goods.items)) {
    const item = find(world.items, id);
    if (item.kind === 'quest') refuse('quest-item', { item: item.name });
  }
}

export function ensureUnderCaps(world: World, player: Player, goods: Goods): void {
  const { name } = player;
  if (goods.gold > 0 && player.gold + goods.gold > GOLD_CAP) {
    refuse('gold-cap', { name, cap: GOLD_CAP, room: Math.max(0, GOLD_CAP - player.gold) });
  }
  for (const [id, count] of Object.entries(goods.items)) {
    if ((player.inventory[id] ?? 0) + count > COUNT_CAP) {
      refuse('count-cap', { name, item: find(world.items, id).name, cap: COUNT_CAP });
    }
  }
}

/** The one way into a bag, so every way of gaining an item teaches its spells. It never refuses. */
export function gain(turn: Turn, goods: Goods): void {
  const { player } = turn.state;
  player.gold += goods.gold;
  for (const [id, count] of Object.entries(goods.items)) {
    tally(player.inventory, id, count);
    teach(turn, find(turn.world.items, id).spells);
  }
}

/** A gain that the player is told of. */
export function award(turn: Turn, goods: Goods): void {
  if (isEmpty(goods)) return;
  turn.events.push({ type: 'gained', goods });
  gain(turn, goods);
}

export function lose(turn: Turn, goods: Goods): void {
  const { player } = turn.state;
  ensureHeld(turn.world, player, goods);
  player.gold -= goods.gold;
  for (const [id, count] of Object.entries(goods.items)) tally(player.inventory, id, -count);
}

/** As much of some goods as there is of what is wanted. */
export function shareOf(goods: Goods, wanted: Goods): Goods {
  const items = Object.entries(wanted.items).map(([id, most]) => [id, Math.min(most, goods.items[id] ?? 0)] as const);
  return { gold: Math.min(wanted.gold, goods.gold), items: Object.fromEntries(items.filter(([, held]) => held > 0)) };
}

/** Coins and items, all counted alike. */
export function sizeOf({ gold, items }: Goods): number {
  return gold + sum(Object.values(items));
}
