import type { BattleEvent } from '../battle/events.js';
import { type GameState, tally } from '../game-state.js';
import { gainFrom, isUpgrade } from '../goods/equipment.js';
import { wares } from '../goods/merchant.js';
import { knownRoutes, type Route } from '../places/routes.js';
import { merchantsAt } from '../places/surroundings.js';
import { find, type Item, type World } from '../world.js';

/** The health that a hero has lost in a fight, by the id of the move that took it, or else by one of `CAUSES`. */
export type Hurts = Record<string, number>;

/** No move has such an id. */
export const CAUSES = { blows: '#blows', wounds: '#wounds' } as const;

export function countHurts(hurts: Hurts, log: readonly BattleEvent[], hero: number): void {
  let move: { who: number; move: string } | undefined;
  for (const event of log) {
    if (event.type === 'round') move = undefined;
    else if (event.type === 'move') move = event;
    else if (event.type === 'blow' && event.target === hero) {
      const dealt = event.adjustments.reduce((sum, [, change]) => sum + change, event.damage);
      tally(hurts, event.who === move?.who ? move.move : CAUSES.blows, dealt);
    } else if (event.type === 'bled' && event.who === hero) tally(hurts, CAUSES.wounds, event.amount);
    else if (event.type === 'harmed' && event.who === hero) tally(hurts, move?.move ?? CAUSES.blows, event.amount);
  }
}

export interface Purchase {
  readonly item: Item;
  readonly route: Route;
}

/** The best gear that the hero can pay for in a shop that they know, or else a healing potion if they carry none. */
export function bestPurchase(world: World, state: GameState): Purchase | undefined {
  const { player, progress } = state;
  const carried = Object.keys(player.inventory).map((id) => find(world.items, id));
  if (carried.some((item) => isUpgrade(world, player, item))) return undefined;
  const affordable = [...knownRoutes(world, state).values()]
    .filter(({ place }) => progress.visited.includes(place))
    .flatMap((route) =>
      wares(world, merchantsAt(world, state, find(world.places, route.place))).map((item) => ({ item, route })),
    )
    .filter(({ item }) => item.price <= player.gold);
  const gain = ({ item }: Purchase): number => gainFrom(world, player, item);
  const [gear] = affordable.filter((purchase) => gain(purchase) > 0).sort((a, b) => gain(b) - gain(a));
  const heals = ({ effects }: Item): boolean => effects.some(({ kind }) => kind === 'heal');
  return gear ?? (carried.some(heals) ? undefined : affordable.find(({ item }) => heals(item)));
}
