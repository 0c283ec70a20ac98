import { and, between, eq, gte, lt, ne, or } from 'drizzle-orm';
import type { GameEvent } from '../engine/events.js';
import { namedAsNow, renamedEvents } from '../engine/hero/renaming.js';
import type { Step } from '../engine/play.js';
import type { Database } from './database.js';
import { chainStart, stateFromChain, unpackFormatOne } from './format-one.js';
import type { Hero } from './heroes.js';
import type { Entry } from './ledger.js';
import { pack, unpack } from './packing.js';
import { snapshots } from './schema/heroes.js';
import { params, prepared } from './statements.js';
import { upgrade } from './upgrade.js';

export const MOVES_KEPT = 50;

export interface Snapshot extends Step, Entry {
  readonly step: number;
  readonly arrivals: number;
}

type Row = typeof snapshots.$inferSelect;

const p = params('heroId', 'step', 'first');
const ofHero = eq(snapshots.heroId, p.heroId);
const isNoLink = or(ne(snapshots.format, 1), lt(snapshots.step, p.first));
const queries = prepared((db) => ({
  range: db
    .select()
    .from(snapshots)
    .where(and(ofHero, between(snapshots.step, p.first, p.step)))
    .orderBy(snapshots.step)
    .prepare(),
  insert: db
    .insert(snapshots)
    .values(params('heroId', 'step', 'reason', 'partnerId', 'at', 'arrivals', 'format', 'checksum', 'body'))
    .prepare(),
  dropFrom: db
    .delete(snapshots)
    .where(and(ofHero, gte(snapshots.step, p.step)))
    .prepare(),
  dropBefore: db
    .delete(snapshots)
    .where(and(ofHero, lt(snapshots.step, p.step), isNoLink))
    .prepare(),
}));

/** Stores the hero's present step. Whatever could have been redone goes, and so does what is too old to undo. */
export function storeSnapshot(db: Database, hero: Hero, { state, events }: Step, entry: Entry): void {
  const { id: heroId, step, arrivals } = hero;
  const { insert, dropFrom, dropBefore } = queries(db);
  dropFrom.run({ heroId, step });
  insert.run({ ...entry, heroId, step, arrivals, ...pack({ state, events }) });
  // An older step of format 1 stays while the oldest that is kept may be built from it.
  const oldest = step - MOVES_KEPT;
  if (oldest > 0) dropBefore.run({ heroId, step: oldest, first: chainStart(oldest) });
}

function rowAt(db: Database, hero: Hero, step: number): Row | undefined {
  return queries(db).range.get({ heroId: hero.id, first: step, step });
}

/** Why and when a step was made, which can be read even if its state cannot. */
export function entryAt(db: Database, hero: Hero, step: number): Entry | undefined {
  return rowAt(db, hero, step);
}

function eventsIn(row: Row): readonly GameEvent[] {
  return (row.format === 1 ? unpackFormatOne<Pick<Step, 'events'>>(row) : unpack<Step>(row)).events;
}

/** What happened in a step. Refuses one that is damaged or too new. */
export function eventsAt(db: Database, hero: Hero, step: number): readonly GameEvent[] {
  const row = rowAt(db, hero, step);
  return row ? renamedEvents(eventsIn(row), hero.state.player.name) : [];
}

function stepIn(db: Database, row: Row): Step {
  if (row.format !== 1) return unpack<Step>(row);
  const chain = queries(db).range.all({ heroId: row.heroId, first: chainStart(row.step), step: row.step });
  return { state: upgrade(stateFromChain(row.step, chain), row.format), events: eventsIn(row) };
}

/** Refuses a snapshot that is damaged or too new. The past is read under the name that the hero has now. */
export function readSnapshot(db: Database, hero: Hero, step: number): Snapshot | undefined {
  const row = rowAt(db, hero, step);
  if (!row) return undefined;
  const { at, reason, partnerId, arrivals } = row;
  const { state, events } = stepIn(db, row);
  const { name } = hero.state.player;
  return {
    step,
    at,
    reason,
    partnerId,
    arrivals,
    state: namedAsNow(state, hero.state),
    events: renamedEvents(events, name),
  };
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
