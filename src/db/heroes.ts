import { randomInt } from 'node:crypto';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { bossesBeaten } from '../engine/achievements/achievements.js';
import type { GameState } from '../engine/game-state.js';
import type { Player } from '../engine/hero/player.js';
import type { World } from '../engine/world.js';
import { type Belongings, loadBelongings, saveBelongings } from './belongings.js';
import type { Database } from './database.js';
import type { PlayerRow } from './players.js';
import { countRows, isInWorld } from './queries.js';
import { heroes } from './schema/heroes.js';
import { players } from './schema/people.js';
import { params, prepared } from './statements.js';

type HeroRow = typeof heroes.$inferSelect;

/** Any field of the state that is not among the belongings needs a column of its name, or this does not compile. */
type StateCells = Pick<HeroRow, Exclude<keyof Player, keyof Belongings> | Exclude<keyof GameState, 'player'> | 'kills'>;

/** A stored hero: the game as it was last saved, and the bookkeeping around it. */
export interface Hero extends Omit<HeroRow, keyof StateCells> {
  state: GameState;
}

const FIXED = ['id', 'playerId', 'serverId', 'world', 'seed', 'joinedAt'];
const CHANGING = Object.entries(getTableColumns(heroes)).filter(([name]) => !FIXED.includes(name));

/** SQLite rewrites the indexes of every column that is set, so those of the leaderboards are set only when they differ. */
const RANKED = ['name', 'level', 'experience', 'gold', 'bosses'];
const UNRANKED = CHANGING.map(([name]) => name).filter((name) => !RANKED.includes(name));

const p = params('id', 'playerId', 'world');
const queries = prepared((db) => ({
  byId: db.select().from(heroes).where(eq(heroes.id, p.id)).prepare(),
  byPlayer: db
    .select()
    .from(heroes)
    .where(and(eq(heroes.playerId, p.playerId), eq(heroes.world, p.world)))
    .prepare(),
  player: db
    .select({ id: players.id, userId: players.userId })
    .from(heroes)
    .innerJoin(players, eq(players.id, heroes.playerId))
    .where(eq(heroes.id, p.id))
    .prepare(),
  update: db
    .update(heroes)
    .set(params(...UNRANKED))
    .where(eq(heroes.id, p.id))
    .prepare(),
  ranked: RANKED.map((name) => ({
    name,
    update: db.update(heroes).set(params(name)).where(eq(heroes.id, p.id)).prepare(),
  })),
}));

function cellsOf({ player, progress: { kills, ...progress }, ...rest }: GameState): StateCells {
  return { ...player, ...rest, progress, kills };
}

/** `satisfies` makes a field that is not read back a type error, even an optional one. */
function heroFrom(db: Database, row: HeroRow): Hero {
  const { name, race, level, experience, gold, healthLeft, armed, skills, ...unread } = row;
  const { location, progress, kills, fight, wholeAt, ...bookkeeping } = unread;
  const sheet = { name, race, level, experience, gold, healthLeft, armed, skills };
  const player = { ...sheet, ...loadBelongings(db, row.id) } satisfies Record<keyof Player, unknown>;
  const state = { player, location, progress: { ...progress, kills }, fight, wholeAt } satisfies Record<
    keyof GameState,
    unknown
  >;
  return { ...bookkeeping, state };
}

export function findHero(db: Database, playerId: number, world: string): Hero | undefined {
  const row = queries(db).byPlayer.get({ playerId, world });
  return row && heroFrom(db, row);
}

export function heroWithId(db: Database, id: number): Hero {
  const row = queries(db).byId.get({ id });
  if (!row) throw new Error(`There is no hero ${id}`);
  return heroFrom(db, row);
}

/** Whose hero it is, without loading their game. */
export function playerOfHero(db: Database, id: number): Pick<PlayerRow, 'id' | 'userId'> {
  const player = queries(db).player.get({ id });
  if (!player) throw new Error(`There is no hero ${id}`);
  return player;
}

export function heroIdsOf(db: Database, playerId: number): number[] {
  const rows = db.select({ id: heroes.id }).from(heroes).where(eq(heroes.playerId, playerId)).orderBy(heroes.id).all();
  return rows.map(({ id }) => id);
}

export function heroIdsIn(db: Database, serverId: string, world: string): number[] {
  const rows = db
    .select({ id: heroes.id })
    .from(heroes)
    .where(isInWorld(heroes, serverId, world))
    .all();
  return rows.map(({ id }) => id);
}

export function heroNamesOn(db: Database, serverId: string): { name: string; playerId: number }[] {
  return db
    .select({ name: heroes.name, playerId: heroes.playerId })
    .from(heroes)
    .where(eq(heroes.serverId, serverId))
    .all();
}

/** Makes the row of a hero who has nothing yet. The first `saveHero` fills it, and so enters it all in the ledger. */
export function insertHero(
  db: Database,
  player: PlayerRow,
  world: string,
  state: GameState,
  joinedAt: number | null,
): Hero {
  const identity = { playerId: player.id, serverId: player.serverId, world, joinedAt, seed: randomInt(2 ** 32) };
  const values = { ...cellsOf(state), ...identity, gold: 0 };
  return heroFrom(db, db.insert(heroes).values(values).returning().get());
}

/** Writes a new state over the hero's, along with their bookkeeping. */
export function saveHero(db: Database, world: World, hero: Hero, state: GameState): void {
  const stored = hero.state.player;
  const before: Record<string, unknown> = { ...stored, bosses: hero.bosses };
  saveBelongings(db, hero.id, stored, state.player);
  hero.state = state;
  hero.bosses = bossesBeaten(state, world);
  const row: Record<string, unknown> = { ...hero, ...cellsOf(state) } satisfies HeroRow;
  for (const [name, column] of CHANGING) if (row[name] !== null) row[name] = column.mapToDriverValue(row[name]);
  queries(db).update.run(row);
  for (const { name, update } of queries(db).ranked) if (row[name] !== before[name]) update.run(row);
}

export function deleteHero(db: Database, hero: Hero): void {
  db.delete(heroes).where(eq(heroes.id, hero.id)).run();
}

export function countHeroes(db: Database): number {
  return countRows(db, heroes, undefined);
}
