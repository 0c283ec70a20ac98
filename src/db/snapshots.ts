import { and, eq, gte, lt } from 'drizzle-orm';
import type { Step } from '../engine/play.js';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import type { Entry } from './ledger.js';
import { pack, unpack } from './packing.js';
import { snapshots } from './schema/heroes.js';
import { params, prepared } from './statements.js';

export const MOVES_KEPT = 50;

export interface Snapshot extends Step, Entry {
  readonly step: number;
  readonly arrivals: number;
}

type Row = typeof snapshots.$inferSelect;

const p = params('heroId', 'step');
const ofHero = eq(snapshots.heroId, p.heroId);
const queries = prepared((db) => ({
  at: db
    .select()
    .from(snapshots)
    .where(and(ofHero, eq(snapshots.step, p.step)))
    .prepare(),
  insert: db
    .insert(snapshots)
    .values(params('heroId', 'step', 'reason', 'partnerId', 'at', 'arrivals', 'checksum', 'body'))
    .prepare(),
  dropFrom: db
    .delete(snapshots)
    .where(and(ofHero, gte(snapshots.step, p.step)))
    .prepare(),
  dropBefore: db
    .delete(snapshots)
    .where(and(ofHero, lt(snapshots.step, p.step)))
    .prepare(),
}));

/** Stores the hero's present step. Whatever could have been redone goes, and so does what is too old to undo. */
export function storeSnapshot(db: Database, hero: Hero, { state, events }: Step, entry: Entry): void {
  const { id: heroId, step, arrivals } = hero;
  const { insert, dropFrom, dropBefore } = queries(db);
  dropFrom.run({ heroId, step });
  insert.run({ ...entry, heroId, step, arrivals, ...pack({ state, events }) });
  if (step > MOVES_KEPT) dropBefore.run({ heroId, step: step - MOVES_KEPT });
}

function rowAt(db: Database, hero: Hero, step: number): Row | undefined {
  return queries(db).at.get({ heroId: hero.id, step });
}

/** Why and when a step was made, which can be read even if its state cannot. */
export function entryAt(db: Database, hero: Hero, step: number): Entry | undefined {
  return rowAt(db, hero, step);
}

/** Refuses a snapshot that is damaged. */
export function readSnapshot(db: Database, hero: Hero, step: number): Snapshot | undefined {
  const row = rowAt(db, hero, step);
  if (!row) return undefined;
  const { at, reason, partnerId, arrivals } = row;
  return { step, at, reason, partnerId, arrivals, ...unpack<Step>(row, hero.state.player.name) };
}

/** The unbroken run of steps that leads up to the hero's present one, as far back as moves are kept. */
export function pastSteps(db: Database, hero: Hero): number[] {
  const rows = db.select({ step: snapshots.step }).from(snapshots).where(eq(snapshots.heroId, hero.id)).all();
  const kept = new Set(rows.map(({ step }) => step));
  const oldest = Math.max(...kept) - MOVES_KEPT;
  const steps: number[] = [];
  for (let step = hero.step; kept.has(step) && step >= oldest; step--) steps.unshift(step);
  return steps;
}
