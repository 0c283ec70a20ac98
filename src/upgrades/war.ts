import type SQLite from 'better-sqlite3';
import { eq, sql } from 'drizzle-orm';
import { databaseOver } from '../db/database.js';
import { usualHero } from '../engine/war/levy.js';
import { grantFind } from '../features/relics/finds.js';
import { helpersAt } from '../features/war/fronts.js';
import { credits, fronts } from '../features/war/tables.js';
import { raiseTally } from '../game/members/tallies.js';
import { contextsOver } from './contexts.js';

/** A middling run was 40 points, and a middling sortie does the harm of some ten plain blows. */
const POINTS_A_BLOW = 4;

/**
 * The points of 0.2.0's bar become credit of about the same weight, so that the season's titles stay in reach.
 * Whoever helped in the running week, or on a full bar that was not yet settled, gets its find.
 */
export function settleBars(client: SQLite.Database): void {
  const db = databaseOver(client);
  const contextOn = contextsOver(db);
  for (const front of db.select().from(fronts).all()) {
    const context = contextOn(front.serverId);
    const world = context.findWorld(front.world);
    if (!world) continue;
    const worth = Math.ceil(usualHero(world).offence / POINTS_A_BLOW);
    db.update(credits)
      .set({ credit: sql`${credits.credit} * ${worth}` })
      .where(eq(credits.frontId, front.id))
      .run();
    const isOwed = !front.settled && (front.held || front.week >= context.week);
    for (const { playerId } of isOwed ? helpersAt(db, [front]) : []) {
      grantFind(context, playerId, world, `front:${front.week}:bar`);
      if (front.held) raiseTally(context, { playerId, world: world.id }, 'fronts-held');
    }
  }
}
