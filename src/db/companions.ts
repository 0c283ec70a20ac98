import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Hero } from './heroes.js';
import { isNotSilenced } from './sanctions.js';
import { companions } from './schema/honours.js';
import { params, prepared } from './statements.js';

type Keeper = Pick<Hero, 'playerId' | 'world'>;

/** A player's companions in a world. */
export interface Kennel {
  readonly tamed: readonly string[];
  /** The one that comes to their fights. */
  readonly called?: string;
  /** The names that they gave. These are their own words, so a muted player has none. */
  readonly names: Readonly<Record<string, string>>;
}

export const NO_KENNEL: Kennel = { tamed: [], names: {} };

const p = params('playerId', 'world');
const ofPlayer = prepared((db) =>
  db
    .select({
      id: companions.companion,
      called: companions.called,
      name: sql<string | null>`case when ${isNotSilenced(p.playerId)} then ${companions.name} end`,
    })
    .from(companions)
    .where(and(eq(companions.playerId, p.playerId), eq(companions.world, p.world)))
    .prepare(),
);

export function readKennel(db: Database, { playerId, world }: Keeper): Kennel {
  const rows = ofPlayer(db).all({ playerId, world });
  return {
    tamed: rows.map(({ id }) => id),
    called: rows.find(({ called }) => called)?.id,
    names: Object.fromEntries(rows.flatMap(({ id, name }) => (name === null ? [] : [[id, name]]))),
  };
}

const isKeptBy = ({ playerId, world }: Keeper) => and(eq(companions.playerId, playerId), eq(companions.world, world));

/** Tells whether it is new to the player. */
export function addCompanion(db: Database, { playerId, world }: Keeper, companion: string, day: number): boolean {
  return db.insert(companions).values({ playerId, world, companion, day }).onConflictDoNothing().run().changes > 0;
}

export function callCompanion(db: Database, keeper: Keeper, companion: string | undefined): void {
  db.update(companions)
    .set({ called: sql`${companions.companion} = ${companion ?? ''}` })
    .where(isKeptBy(keeper))
    .run();
}

export function nameCompanion(db: Database, keeper: Keeper, companion: string, name: string): void {
  db.update(companions)
    .set({ name })
    .where(and(isKeptBy(keeper), eq(companions.companion, companion)))
    .run();
}

/** Tells whether there were any. */
export function forgetCompanionNames(db: Database, keeper: Keeper): boolean {
  const isNamed = and(isKeptBy(keeper), sql`${companions.name} is not null`);
  return db.update(companions).set({ name: null }).where(isNamed).run().changes > 0;
}
