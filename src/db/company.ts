import { and, desc, eq, ne } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import type { Server } from './players.js';
import { isInWorld, isOnDay } from './queries.js';
import { isNotBanned } from './sanctions.js';
import { heroes } from './schema/heroes.js';
import { players } from './schema/people.js';
import { limitParam, params, prepared } from './statements.js';

/** As many as a place's menu has room for. */
const MOST_COMPANY = 5;

const p = params('serverId', 'world', 'location', 'id');
const others = prepared((db) =>
  db
    .select({
      playerId: heroes.playerId,
      userId: players.userId,
      name: heroes.name,
      race: heroes.race,
      level: heroes.level,
    })
    .from(heroes)
    .innerJoin(players, eq(players.id, heroes.playerId))
    .where(
      and(
        eq(heroes.serverId, p.serverId),
        eq(heroes.world, p.world),
        eq(heroes.location, p.location),
        ne(heroes.id, p.id),
        isNotBanned(heroes.playerId),
      ),
    )
    .orderBy(desc(heroes.movedAt), desc(heroes.id))
    .limit(limitParam('most'))
    .prepare(),
);

export type Neighbour = Pick<typeof heroes.$inferSelect, 'playerId' | 'name' | 'race' | 'level'> & { userId: string };

/** The other heroes in a hero's place, the one who last moved first. */
export function companyOf(db: Database, { id, serverId, world, state }: Hero): Neighbour[] {
  return others(db).all({ serverId, world, location: state.location, id, most: MOST_COMPANY });
}

/** The names of the heroes with whom players came to a world on one day. */
export function newcomersOn(db: Database, server: Server, world: string, day: number): string[] {
  const isNew = and(
    isInWorld(heroes, server.id, world),
    isOnDay(heroes.joinedAt, server, day),
    isNotBanned(heroes.playerId),
  );
  return db
    .select({ name: heroes.name })
    .from(heroes)
    .where(isNew)
    .orderBy(heroes.id)
    .all()
    .map(({ name }) => name);
}
