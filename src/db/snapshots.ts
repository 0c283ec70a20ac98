import { and, between, eq, gte, lt } from 'drizzle-orm';
import type { GameEvent } from '../engine/events.js';
import { copy, type GameState } from '../engine/game-state.js';
import type { Step } from '../engine/play.js';
import { refuse } from '../engine/refusal.js';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import type { Entry } from './ledger.js';
import { pack, unpack } from './packing.js';
import { type Patch, patched } from './patches.js';
import { snapshots } from './schema/heroes.js';
import { bare, params, prepared } from './statements.js';

export const MOVES_KEPT = 50;

/** Every so many steps one snapshot holds the whole state. Each of the others holds a patch to the one before it. */
const WHOLE_EVERY = 25;

export interface Snapshot extends Step, Entry {
  readonly step: number;
  readonly arrivals: number;
}

interface Body {
  readonly patch: Patch;
  readonly events: readonly GameEvent[];
}

const p = params('heroId', 'step', 'first');
const ofHero = eq(snapshots.heroId, p.heroId);
const queries = prepared((db) => ({
  run: db
    .select()
    .from(snapshots)
    .where(and(ofHero, between(snapshots.step, p.first, p.step)))
    .orderBy(snapshots.step)
    .prepare(),
  insert: bare(
    db,
    db
      .insert(snapshots)
      .values(params('heroId', 'step', 'reason', 'partnerId', 'at', 'arrivals', 'format', 'checksum', 'body'))
      .onConflictDoNothing(),
  ),
  dropFrom: bare(db, db.delete(snapshots).where(and(ofHero, gte(snapshots.step, p.step)))),
  dropBefore: bare(db, db.delete(snapshots).where(and(ofHero, lt(snapshots.step, p.step)))),
}));

function lastWhole(step: number): number {
  return step - (step % WHOLE_EVERY);
}

/** Stores the hero's present step, given how it differs from the last. Whatever could have been redone goes. */
export function storeSnapshot(db: Database, hero: Hero, played: Step, change: Patch | undefined, entry: Entry): void {
  const { id: heroId, step, arrivals } = hero;
  const { insert, dropFrom, dropBefore } = queries(db);
  const isWhole = step === lastWhole(step);
  const content: Body = { patch: isWhole ? [played.state] : (change ?? {}), events: played.events };
  const { at, reason, partnerId } = entry;
  const { format, checksum, body } = pack(content);
  const row = { heroId, step, at, reason, partnerId, arrivals, format, checksum, body };
  if (insert.run(row).changes === 0) {
    dropFrom.run(row);
    insert.run(row);
  }
  if (isWhole) dropBefore.run({ heroId, step: lastWhole(step - MOVES_KEPT) });
}

function rowAt(db: Database, hero: Hero, step: number): typeof snapshots.$inferSelect | undefined {
  return queries(db).run.get({ heroId: hero.id, first: step, step });
}

/** Why and when a step was made, which can be read even if its state cannot. */
export function entryAt(db: Database, hero: Hero, step: number): Entry | undefined {
  return rowAt(db, hero, step);
}

/** What happened in a step, without the work of rebuilding its state. Refuses a step that is damaged or too new. */
export function eventsAt(db: Database, hero: Hero, step: number): readonly GameEvent[] {
  const row = rowAt(db, hero, step);
  return row ? unpack<Body>(row).events : [];
}

/**
 * Refuses a snapshot that is damaged or too new, or that builds on one that is. A caller that walks through a hero's
 * history passes the one that it read last, which spares rebuilding that.
 */
export function readSnapshot(db: Database, hero: Hero, step: number, previous?: Snapshot): Snapshot | undefined {
  const base = previous?.step === step - 1 ? copy(previous.state) : undefined;
  const first = base ? step : lastWhole(step);
  const rows = queries(db).run.all({ heroId: hero.id, first, step });
  const last = rows.at(-1);
  if (last?.step !== step) return undefined;
  if (rows.length <= step - first) refuse('snapshot-damaged');
  const bodies = rows.map((row) => unpack<Body>(row));
  const state = bodies.reduce((value: unknown, { patch }) => patched(value, patch), base) as GameState;
  const { at, reason, partnerId, arrivals } = last;
  return { step, at, reason, partnerId, arrivals, state, events: bodies.at(-1)?.events ?? [] };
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
