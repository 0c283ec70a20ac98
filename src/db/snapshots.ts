import { and, eq, gte, lt, ne } from 'drizzle-orm';
import type { Step } from '../engine/play.js';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import type { Entry } from './ledger.js';
import { PLAIN_BYTES, packQuickly, serialise, unpack, unpackJson } from './packing.js';
import { snapshots } from './schema/heroes.js';
import { bare, params, prepared } from './statements.js';

export const MOVES_KEPT = 50;

/**
 * Every so many steps one snapshot is packed alone, and serves those after it as their compression dictionary.
 * A late hero's state barely changes from move to move, so this makes it several times smaller.
 */
const BASE_EVERY = 25;

export interface Snapshot extends Step, Entry {
  readonly step: number;
  readonly arrivals: number;
}

const p = params('heroId', 'step', 'base');
const ofHero = eq(snapshots.heroId, p.heroId);
const atStep = and(ofHero, eq(snapshots.step, p.step));
const queries = prepared((db) => ({
  one: db.select().from(snapshots).where(atStep).prepare(),
  packed: bare<[format: number, checksum: number, body: Buffer]>(
    db,
    db
      .select({ format: snapshots.format, checksum: snapshots.checksum, body: snapshots.body })
      .from(snapshots)
      .where(atStep),
  ),
  insert: bare(
    db,
    db
      .insert(snapshots)
      .values({ ...p, ...params('reason', 'partnerId', 'at', 'arrivals', 'format', 'checksum', 'body') }),
  ),
  dropFrom: bare(db, db.delete(snapshots).where(and(ofHero, gte(snapshots.step, p.step)))),
  dropBefore: bare(db, db.delete(snapshots).where(and(ofHero, lt(snapshots.step, p.step), ne(snapshots.step, p.base)))),
}));

function baseOf(step: number): number {
  return step - (step % BASE_EVERY);
}

function dictionaryAt(db: Database, heroId: number, step: number | null): Buffer | undefined {
  const row = step === null ? undefined : queries(db).packed.get({ heroId, step });
  return row && unpackJson({ format: row[0], checksum: row[1], body: row[2] });
}

/** Stores the hero's present step. Whatever could have been redone goes, and so does the oldest move. */
export function storeSnapshot(db: Database, hero: Hero, played: Step, entry: Entry): void {
  const { id: heroId, step, arrivals } = hero;
  const { insert, dropFrom, dropBefore } = queries(db);
  const json = serialise(played, hero.json);
  dropFrom.run({ heroId, step });
  const dictionary = json.length > PLAIN_BYTES ? dictionaryAt(db, heroId, baseOf(step)) : undefined;
  const { at, reason, partnerId } = entry;
  const base = dictionary ? baseOf(step) : null;
  const { format, checksum, body } = packQuickly(json, dictionary);
  insert.run({ heroId, step, base, at, reason, partnerId, arrivals, format, checksum, body });
  const oldest = step - MOVES_KEPT;
  if (oldest > 0) dropBefore.run({ heroId, step: oldest, base: baseOf(oldest) });
}

/** Why and when a step was made, which can be read even if its state cannot. */
export function entryAt(db: Database, hero: Hero, step: number): Entry | undefined {
  return queries(db).one.get({ heroId: hero.id, step });
}

/** Refuses a snapshot that is damaged or too new. */
export function readSnapshot(db: Database, hero: Hero, step: number): Snapshot | undefined {
  const row = queries(db).one.get({ heroId: hero.id, step });
  if (!row) return undefined;
  const { at, reason, partnerId, arrivals } = row;
  return { step, at, reason, partnerId, arrivals, ...unpack(row, dictionaryAt(db, hero.id, row.base)) };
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
