import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isOfPlayersIn } from '../../db/queries.js';
import { NO_WORLD, titles } from '../../db/schema/honours.js';
import type { World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import type { ServerContext } from '../server-context.js';
import type { Owner } from './tallies.js';

export type TitleRow = typeof titles.$inferSelect;

export function titlesOf(db: Database, playerId: number): TitleRow[] {
  return db.select().from(titles).where(eq(titles.playerId, playerId)).orderBy(titles.at, titles.title).all();
}

/**
 * Gives a title, and tells whether it is new. It is one of the world's `titles` or, with no world, the catalogue's
 * `honour-…`. A player's first is put on at once.
 */
export function grantTitle({ db, now }: ServerContext, { playerId, world = NO_WORLD }: Owner, title: string): boolean {
  const worn = titlesOf(db, playerId).length === 0;
  return db.insert(titles).values({ playerId, world, title, at: now, worn }).onConflictDoNothing().run().changes === 1;
}

export function wearTitle(db: Database, playerId: number, chosen?: TitleRow): void {
  const worn = chosen ? sql`${and(eq(titles.world, chosen.world), eq(titles.title, chosen.title))}` : false;
  db.update(titles).set({ worn }).where(eq(titles.playerId, playerId)).run();
}

/** Keeps the words of the titles that the next version of a world lacks, so that those who earned them still have them. */
export function keepTitles(context: ServerContext, next: World): void {
  const isHere = isOfPlayersIn(titles, context.server.id, next.id);
  for (const { id, name } of context.findWorld(next.id)?.titles.values() ?? [])
    if (!next.titles.has(id))
      context.db
        .update(titles)
        .set({ name })
        .where(and(isHere, eq(titles.title, id)))
        .run();
}

export function titleName(
  context: ServerContext,
  t: Translator,
  { world, title, name: kept }: TitleRow,
): string | undefined {
  if (world === NO_WORLD) return t(`honour-${title}`);
  const name = context.findWorld(world)?.titles.get(title)?.name ?? kept;
  return name ? t.text(name) : undefined;
}

export function wornTitle(context: ServerContext, t: Translator, playerId: number): string | undefined {
  const worn = context.db
    .select()
    .from(titles)
    .where(and(eq(titles.playerId, playerId), eq(titles.worn, true)))
    .get();
  return worn && titleName(context, t, worn);
}
