import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Database } from '../../db/database.js';
import { isNotBanned } from '../../db/sanctions.js';
import { heroes } from '../../db/schema/heroes.js';
import { players } from '../../db/schema/people.js';
import { params, prepared } from '../../db/statements.js';
import { type Fight, sorties } from './tables.js';

type SortieRow = typeof sorties.$inferSelect;
/** A row whose fight has not been dropped. An open one always is. */
export type LiveSortie = SortieRow & { readonly fight: Fight };

export function hasFight(row: SortieRow | undefined): row is LiveSortie {
  return Boolean(row?.fight);
}

export function findSortie(db: Database, id: number): SortieRow | undefined {
  return db.select().from(sorties).where(eq(sorties.id, id)).get();
}

const p = params('playerId', 'world', 'siegeId');
const isOwn = and(eq(sorties.playerId, p.playerId), eq(sorties.world, p.world));

/** `honouredName`, for a whole company in one statement. One who is erased or banned has no name. */
function nameOf(player: SQLiteColumn): SQL<string | null> {
  const hero = sql`select h.name from ${heroes} h where h.player_id = p.id and h.world = sorties.world`;
  return sql`(select coalesce((${hero}), p.name) from ${players} p where p.id = sorties.player_id and ${isNotBanned(player)})`;
}

const { id, playerId, race, day, hold, outcome, damage, tookHold, givenBack, leaving, takenBy } = sorties;
const DEED = {
  id,
  playerId,
  race,
  day,
  hold,
  outcome,
  damage,
  tookHold,
  givenBack,
  leaving,
  takenBy,
  name: nameOf(playerId),
};

const queries = prepared((db) => ({
  latest: db.select({ id, day, outcome, givenBack, leaving }).from(sorties).where(isOwn).orderBy(desc(id)).prepare(),
  history: db.select({ day, hold, damage, outcome }).from(sorties).where(isOwn).orderBy(id).prepare(),
  deeds: db.select(DEED).from(sorties).where(eq(sorties.siegeId, p.siegeId)).orderBy(id).prepare(),
}));

/** A member has one sortie at a time, so only their latest can be open. */
export function latestSortie(db: Database, playerId: number, world: string) {
  return queries(db).latest.get({ playerId, world });
}

export function sortiesOf(db: Database, playerId: number, world: string) {
  return queries(db).history.all({ playerId, world });
}

/** What each sortie of a siege did, oldest first. A company makes a hundred at most. */
export function deedsIn(db: Database, siegeId: number) {
  return queries(db).deeds.all({ siegeId });
}

export type Deed = ReturnType<typeof deedsIn>[number];

export function updateSortie(db: Database, row: LiveSortie, changes: Partial<LiveSortie>): LiveSortie {
  db.update(sorties).set(changes).where(eq(sorties.id, row.id)).run();
  return { ...row, ...changes };
}

/** Notes which sortie has what some others left. With none, those things lie where they were again. */
export function markTaken(db: Database, leavers: readonly Pick<Deed, 'id'>[], taker: number | null): void {
  const ids = leavers.map((leaver) => leaver.id);
  if (ids.length > 0) db.update(sorties).set({ takenBy: taker }).where(inArray(id, ids)).run();
}

export function openSortiesOn(db: Database, serverId: string): LiveSortie[] {
  const isOpen = and(eq(sorties.serverId, serverId), eq(outcome, 'open'));
  return db.select().from(sorties).where(isOpen).orderBy(id).all().filter(hasFight);
}
