import { desc, eq, inArray, lte } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import type { Hero } from '../../db/heroes.js';
import { findPlayerWithId } from '../../db/players.js';
import { isOfPlayersIn } from '../../db/queries.js';
import { DAY_MS } from '../../engine/calendar.js';
import { confiscable } from '../../engine/goods/transfer.js';
import type { Item } from '../../engine/world.js';
import type { ServerContext } from '../../game/server-context.js';
import { deletedHeroes, type StoredRows } from './tables.js';

export const RESTORABLE_DAYS = 30;
/** Of one player in one world. Those of the highest level are kept. */
const MOST_KEPT = 3;

const BELONGINGS = ['inventory', 'equipment', 'spellbook', 'quests', 'ledger', 'snapshots', 'saves'];

export type DeletedHero = Pick<typeof deletedHeroes.$inferSelect, 'id' | 'world' | 'name' | 'level' | 'at'>;

/** The highest level first. */
export function deletedHeroesOf({ db, now }: ServerContext, playerId: number): DeletedHero[] {
  const { id, world, name, level, at } = deletedHeroes;
  const all = db
    .select({ id, world, name, level, at })
    .from(deletedHeroes)
    .where(eq(deletedHeroes.playerId, playerId))
    .orderBy(desc(level), desc(at), desc(id))
    .all();
  return all.filter((hero) => hero.at > now - RESTORABLE_DAYS * DAY_MS);
}

/** Keeps a copy of a hero who is about to be deleted. */
export function setAside(context: ServerContext, { id, playerId, world, seed, state }: Hero): void {
  const { db, now } = context;
  const read = (table: string, column: string) =>
    db.$client
      .prepare<[number], Record<string, unknown>>(`select * from ${table} where ${column} = ?`)
      .all(id)
      .map(({ seed: _seed, ...row }) =>
        Buffer.isBuffer(row.body) ? { ...row, body: row.body.toString('base64') } : row,
      );
  const rows: StoredRows = { heroes: read('heroes', 'id') };
  for (const table of BELONGINGS) rows[table] = read(table, 'hero_id');
  const { name, level } = state.player;
  const wares = Object.keys(confiscable(state).items).flatMap(
    (item) => context.findWorld(world)?.items.get(item) ?? [],
  );
  db.insert(deletedHeroes).values({ id, playerId, world, name, level, seed, at: now, wares, rows }).run();
  const surplus = deletedHeroesOf(context, playerId)
    .filter((hero) => hero.world === world)
    .slice(MOST_KEPT);
  db.delete(deletedHeroes)
    .where(
      inArray(
        deletedHeroes.id,
        surplus.map((hero) => hero.id),
      ),
    )
    .run();
}

/** Takes a deleted hero's copy out of store. `putBack` makes them a hero again, once their place is free. */
export function takeOut(db: Database, id: number): { wares: Item[]; putBack(): void } {
  const {
    rows = {},
    wares = [],
    seed,
  } = db.delete(deletedHeroes).where(eq(deletedHeroes.id, id)).returning().get() ?? {};
  const revived = (table: string, row: Record<string, unknown>): Record<string, unknown> => ({
    ...row,
    ...(table === 'heroes' && { seed }),
    // The ledger's ids may have been given out again, and a save's partner erased.
    ...(table === 'ledger' && { id: null }),
    ...(table === 'saves' && !findPlayerWithId(db, Number(row.partner_id)) && { partner_id: null }),
    ...(typeof row.body === 'string' && { body: Buffer.from(row.body, 'base64') }),
  });
  return {
    wares,
    putBack() {
      for (const [table, stored] of Object.entries(rows)) {
        const all = stored.map((row) => revived(table, row));
        const columns = Object.keys(all[0] ?? {});
        if (columns.length === 0) continue;
        const insert = db.$client.prepare(
          `insert into ${table} ("${columns.join('", "')}") values (@${columns.join(', @')})`,
        );
        for (const row of all) insert.run(row);
      }
    },
  };
}

/** The items of a world's deleted heroes, who may yet come back for them. */
export function itemsSetAside({ db, server }: ServerContext, world: string): string[] {
  const rows = db
    .select({ wares: deletedHeroes.wares })
    .from(deletedHeroes)
    .where(isOfPlayersIn(deletedHeroes, server.id, world))
    .all();
  return rows.flatMap(({ wares }) => wares.map(({ id }) => id));
}

export function forgetDeletedHeroes(db: Database, now: number): void {
  db.delete(deletedHeroes)
    .where(lte(deletedHeroes.at, now - RESTORABLE_DAYS * DAY_MS))
    .run();
}
