import { type GameState, tally } from '../game-state.js';
import { earn } from '../hero/growth.js';
import { liftFromPile } from '../places/explore.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { ALL_SLOTS, type Goods, type World } from '../world.js';
import { burden, combine, ensureLoose, ensureUnderCaps, gain, lose, stack } from './goods.js';

/** What reaches a hero from outside their own game. */
export interface Arrival extends Goods {
  readonly experience?: number;
}

/** The giver's half of any transfer. */
export function give(turn: Turn, goods: Goods): void {
  ensurePeace(turn.state);
  ensureLoose(turn.world, goods);
  surrender(turn, goods);
}

/** Parts with goods whatever the hero is doing, as with a duel's stake. */
export function surrender(turn: Turn, goods: Goods): void {
  lose(turn, goods);
  turn.events.push({ type: 'sent', goods });
}

/** All that `confiscate` can reach. */
export function confiscable({ player, progress }: GameState): Goods {
  const worn = Object.values(player.equipment).map((item) => stack(item, 1));
  const lying = Object.values(progress.dropped).map((items) => ({ gold: 0, items }));
  return [...worn, ...lying].reduce((sum, goods) => combine(sum, goods), {
    gold: player.gold,
    items: player.inventory,
  });
}

/** An admin's removal, which also reaches what is worn, and then what the hero has left lying. */
export function confiscate(turn: Turn, goods: Goods): void {
  const { inventory, equipment } = turn.state.player;
  for (const slot of ALL_SLOTS) {
    const item = equipment[slot];
    if (item === undefined || (goods.items[item] ?? 0) <= (inventory[item] ?? 0)) continue;
    delete equipment[slot];
    tally(inventory, item, 1);
  }
  for (const [item, count] of Object.entries(goods.items)) {
    for (const place of Object.keys(turn.state.progress.dropped))
      tally(inventory, item, liftFromPile(turn.state, place, item, count - (inventory[item] ?? 0)));
  }
  surrender(turn, goods);
}

/** Refuses goods that their receiver cannot take now. Refunds and winnings skip this, and always land. */
export function ensureWelcome(world: World, { player, fight }: GameState, goods: Goods): void {
  if (fight) refuse('partner-in-fight', { name: player.name });
  ensureUnderCaps(world, player, goods);
  const added = burden(world, goods.items);
  if (added > 0 && burden(world, player.inventory) + added > world.bagLimit) {
    refuse('would-overload', { name: player.name, limit: world.bagLimit });
  }
}

/** The receiver's half of any transfer. */
export function receive(turn: Turn, arrival: Arrival): void {
  gain(turn, arrival);
  earn(turn, arrival.experience ?? 0);
}
