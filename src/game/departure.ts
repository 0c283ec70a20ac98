import type { Hero } from '../db/heroes.js';
import { liveDuelOf, raidersOf, raidsWith, removeRaider, updateRaid } from '../db/matches.js';
import type { Side } from '../engine/battle/fighter.js';
import { retreat } from '../engine/fights/raid.js';
import { coins } from '../engine/goods/goods.js';
import { endDuel } from '../features/duel/outcome.js';
import { advanceRaid } from '../features/raid/outcome.js';
import { openTradeOf } from '../features/trade/store.js';
import type { Context } from './context.js';
import { notify } from './notices.js';

function sideAgainst({ firstId }: { readonly firstId: number }, hero: Hero): Side {
  return firstId === hero.id ? 1 : 0;
}

/**
 * Leaves nobody waiting on a hero who is about to go. A duel is yielded, so that its stakes reach the opponent;
 * a trading partner is told; and a raid goes on without them. Listings simply go with their owner.
 */
export function settleAffairs(context: Context, hero: Hero): void {
  const { db, now } = context;
  const duel = liveDuelOf(db, hero.id, now);
  if (duel?.status === 'playing') {
    context.world = context.worldWithId(hero.world);
    const winner = sideAgainst(duel, hero);
    endDuel(context, duel, winner, 'yield');
    notify(context, context.partiesTo(duel)[winner], 'duel-left', coins(duel.stake * 2));
  }
  const trade = openTradeOf(db, hero.id, now);
  if (trade) notify(context, context.partiesTo(trade)[sideAgainst(trade, hero)], 'trade-cancelled');
  for (const row of raidsWith(db, hero.id)) {
    const raider = raidersOf(db, row.id).find(({ heroId }) => heroId === hero.id);
    if (!row.raid || !raider) continue;
    removeRaider(db, raider);
    const raid = retreat(row.raid, raider.seat);
    if (row.status !== 'playing') updateRaid(db, row, { raid });
    else {
      context.world = context.worldWithId(hero.world);
      advanceRaid(context, row, raid);
    }
  }
}
