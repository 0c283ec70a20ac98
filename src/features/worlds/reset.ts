import { and, eq, getTableColumns } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { forgetClaimsIn } from '../../db/claims.js';
import { isPlayerOn } from '../../db/queries.js';
import { events } from '../../db/schema/add-ons.js';
import { heroes } from '../../db/schema/heroes.js';
import { tallies, titles } from '../../db/schema/honours.js';
import type { ServerContext } from '../../game/server-context.js';
import { achievementRoles } from '../achievements/tables.js';
import { newsPosts } from '../news/tables.js';

/** These name a world, but hold what an admin chose or the bot posted, and not what was played. */
const KEPT: readonly SQLiteTable[] = [achievementRoles, events, newsPosts];

/** Deletes all that was played in a world on one server, so that everyone starts afresh. The world itself stays. */
export function resetWorld({ db, server, services }: ServerContext, id: string): void {
  forgetClaimsIn(db, server.id, id);
  const tables: SQLiteTable[] = [
    heroes,
    tallies,
    titles,
    ...services.features.flatMap((feature) => feature.tables ?? []),
  ];
  for (const table of tables.filter((each) => !KEPT.includes(each))) {
    const { world, serverId, playerId } = getTableColumns(table);
    const isHere = serverId ? eq(serverId, server.id) : playerId && isPlayerOn(playerId, server.id);
    if (world && isHere)
      db.delete(table)
        .where(and(isHere, eq(world, id)))
        .run();
  }
}
