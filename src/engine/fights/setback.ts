import type { GameState } from '../game-state.js';
import { gainFrom, isUpgrade } from '../goods/equipment.js';
import { wares } from '../goods/merchant.js';
import { knownRoutes, type Route } from '../places/routes.js';
import { merchantsAt } from '../places/surroundings.js';
import { find, type Item, type World } from '../world.js';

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
