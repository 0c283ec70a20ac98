import { and, eq, isNull } from 'drizzle-orm';
import type { GameState } from '../engine/game-state.js';
import { refuse } from '../engine/refusal.js';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import type { Entry } from './ledger.js';
import { pack, unpack } from './packing.js';
import { saves } from './schema/heroes.js';
import { params, prepared } from './statements.js';

export const SAVES_KEPT = 10;

export type Save = typeof saves.$inferSelect;

const p = params('heroId', 'reason', 'at', 'partnerId');
const sealOpen = prepared((db) =>
  db
    .update(saves)
    .set({ sealedBy: p.reason, sealedAt: p.at, partnerId: p.partnerId })
    .where(and(eq(saves.heroId, p.heroId), isNull(saves.sealedBy)))
    .prepare(),
);

/** Oldest first. */
export function savesOf(db: Database, hero: Hero): Save[] {
  return db.select().from(saves).where(eq(saves.heroId, hero.id)).orderBy(saves.id).all();
}

/** Refuses a save that is damaged. */
export function stateIn(save: Save, hero: Hero): GameState {
  return unpack(save, hero.state.player.name).state;
}

export function sealSaves(db: Database, hero: Hero, { reason, at, partnerId }: Entry): void {
  sealOpen(db).run({ heroId: hero.id, reason, at, partnerId });
}

/** Returns the save that gave way, if one did: that of the same name or, with no room left, the oldest sealed one. */
export function storeSave(db: Database, hero: Hero, name: string, state: GameState, at: number): Save | undefined {
  const existing = savesOf(db, hero);
  let replaced = existing.find((save) => save.name.toLowerCase() === name.toLowerCase());
  if (!replaced && existing.length >= SAVES_KEPT) {
    const names = existing.map((save) => save.name).join(', ');
    replaced = existing.find(({ sealedBy }) => sealedBy) ?? refuse('saves-full', { most: SAVES_KEPT, names });
  }
  if (replaced) db.delete(saves).where(eq(saves.id, replaced.id)).run();
  const summary = { heroId: hero.id, name, level: state.player.level, location: state.location };
  db.insert(saves)
    .values({ ...summary, at, arrivals: hero.arrivals, ...pack({ state }) })
    .run();
  return replaced;
}
