import type { GameState } from '../game-state.js';
import { merchantsAt } from '../places/surroundings.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Item, type Merchant, type World } from '../world.js';
import {
  COUNT_CAP,
  coins,
  ensureAmount,
  ensureHeld,
  ensureLoose,
  ensureUnderCaps,
  gain,
  lose,
  stack,
} from './goods.js';

export function openShop(world: World, state: GameState): Merchant[] {
  ensurePeace(state);
  const merchants = merchantsAt(world, state);
  if (merchants.length === 0) refuse('no-merchant');
  return merchants;
}

export function wares(world: World, merchants: readonly Merchant[]): Item[] {
  return [...new Set(merchants.flatMap(({ sells }) => sells))].map((id) => find(world.items, id));
}

export function isWanted(merchants: readonly Merchant[], item: Item): boolean {
  return item.kind !== 'quest' && merchants.some(({ buys }) => buys.includes(item.kind));
}

export function buy(turn: Turn, id: string, count: number): void {
  const { world, state } = turn;
  const merchants = openShop(world, state);
  const item = find(world.items, id);
  ensureAmount(count, COUNT_CAP);
  if (!merchants.some(({ sells }) => sells.includes(id))) refuse('not-for-sale', { item: item.name });
  const gold = item.price * count;
  lose(turn, coins(gold));
  ensureUnderCaps(world, state.player, stack(id, count));
  turn.events.push({ type: 'bought', item: id, count, gold });
  gain(turn, stack(id, count));
}

export function sell(turn: Turn, id: string, count: number): void {
  const { world, state } = turn;
  const merchants = openShop(world, state);
  const item = find(world.items, id);
  const goods = stack(id, count);
  ensureAmount(count, COUNT_CAP);
  ensureHeld(world, state.player, goods);
  ensureLoose(world, goods);
  if (!isWanted(merchants, item)) refuse('not-wanted', { item: item.name });
  const gold = item.price * count;
  ensureUnderCaps(world, state.player, coins(gold));
  lose(turn, goods);
  gain(turn, coins(gold));
  turn.events.push({ type: 'sold', item: id, count, gold });
}
