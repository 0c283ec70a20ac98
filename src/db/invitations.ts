import { and, eq, gt, inArray, type SQLWrapper } from 'drizzle-orm';
import type { Database } from './database.js';
import { trades } from './schema/commerce.js';
import { heroes } from './schema/heroes.js';
import { duels, heapGames } from './schema/matches.js';

/** How many of one player's trades and challenges to another, in any world, have lately been called off. */
export function calledOffSince(db: Database, from: number, to: number, since: number): number {
  const heroesOf = (playerId: number): SQLWrapper =>
    db.select({ id: heroes.id }).from(heroes).where(eq(heroes.playerId, playerId));
  const between = ({ firstId, secondId }: typeof trades | typeof duels): SQLWrapper[] => [
    inArray(firstId, heroesOf(from)),
    inArray(secondId, heroesOf(to)),
  ];
  const kinds = [
    [trades, ...between(trades), eq(trades.status, 'cancelled')],
    [duels, ...between(duels), eq(duels.status, 'withdrawn')],
    [heapGames, eq(heapGames.playerId, from), eq(heapGames.opponentId, to), eq(heapGames.status, 'withdrawn')],
  ] as const;
  return kinds.flatMap(([table, ...tests]) =>
    db
      .select({ id: table.id })
      .from(table)
      .where(and(...tests, gt(table.at, since)))
      .all(),
  ).length;
}
