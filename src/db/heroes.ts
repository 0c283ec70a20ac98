import { randomInt } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import type { GameState, Progress } from '../engine/game-state.js';
import type { Player } from '../engine/hero/player.js';
import type { World } from '../engine/world.js';
import { loadBelongings, saveBelongings } from './belongings.js';
import type { Database } from './database.js';
import { type Edits, editsIn, type Patch } from './patches.js';
import type { PlayerRow } from './players.js';
import { heroes } from './schema/heroes.js';
import { type Bare, bare, params, prepared, rowReader } from './statements.js';

type HeroRow = typeof heroes.$inferSelect;

/** A stored hero: the game as it was last saved, and the bookkeeping around it. */
export interface Hero
  extends Pick<
    HeroRow,
    'id' | 'playerId' | 'serverId' | 'world' | 'seed' | 'version' | 'step' | 'sealedStep' | 'arrivals' | 'bosses'
  > {
  state: GameState;
  drift: Patch | undefined;
}

const p = params('id', 'playerId', 'world');
const rowById = rowReader(heroes, eq(heroes.id, p.id));
const rowByPlayer = rowReader(heroes, and(eq(heroes.playerId, p.playerId), eq(heroes.world, p.world)));

type Cells = Record<string, string | number | null>;

const updates = prepared(() => new Map<string, Bare>());

/** Sets the given columns alone. SQLite rewrites the index of every column that is set, even to the same value. */
function updateRow(db: Database, cells: Cells): void {
  const names = Object.keys(cells);
  const key = names.join();
  let update = updates(db).get(key);
  if (!update) {
    const columns = params(...names.filter((name) => name !== 'id'));
    update = bare(db, db.update(heroes).set(columns).where(eq(heroes.id, p.id)));
    updates(db).set(key, update);
  }
  update.run(cells);
}

function heroFrom(db: Database, row: HeroRow): Hero {
  const { id, playerId, serverId, world, seed, version, step, sealedStep, arrivals, bosses } = row;
  const { name, race, level, experience, gold, healthLeft, armed, location, wholeAt } = row;
  const skills: string[] = JSON.parse(row.skills);
  const player: Player = { name, race, level, experience, gold, healthLeft, armed, skills, ...loadBelongings(db, id) };
  const fight = row.fight === null ? null : JSON.parse(row.fight);
  const progress: Progress = JSON.parse(row.progress);
  progress.kills = JSON.parse(row.kills);
  const state: GameState = { player, location, progress, fight, wholeAt };
  const drift = row.drift === null ? undefined : JSON.parse(row.drift);
  return { id, playerId, serverId, world, seed, version, step, sealedStep, arrivals, bosses, state, drift };
}

export function findHero(db: Database, playerId: number, world: string): Hero | undefined {
  const row = rowByPlayer(db, { playerId, world });
  return row && heroFrom(db, row);
}

export function heroWithId(db: Database, id: number): Hero {
  const row = rowById(db, { id });
  if (!row) throw new Error(`There is no hero ${id}`);
  return heroFrom(db, row);
}

export function heroIdsOf(db: Database, playerId: number): number[] {
  const rows = db.select({ id: heroes.id }).from(heroes).where(eq(heroes.playerId, playerId)).orderBy(heroes.id).all();
  return rows.map(({ id }) => id);
}

export function heroIdsIn(db: Database, serverId: string, world: string): number[] {
  const inWorld = and(eq(heroes.serverId, serverId), eq(heroes.world, world));
  const rows = db.select({ id: heroes.id }).from(heroes).where(inWorld).all();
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
export function insertHero(db: Database, player: PlayerRow, world: string, state: GameState): Hero {
  const { name, race, level, experience, healthLeft, armed } = state.player;
  const sheet = { name, race, level, experience, gold: 0, healthLeft, armed, location: state.location };
  const blank = { skills: '[]', progress: progressText(state.progress), seed: randomInt(2 ** 32) };
  const values = { playerId: player.id, serverId: player.serverId, world, ...sheet, ...blank };
  return heroFrom(db, db.insert(heroes).values(values).returning().get());
}

function bossesBeaten(world: World, { kills }: Progress): number {
  return Object.keys(kills).filter((id) => kills[id] && world.monsters.get(id)?.boss).length;
}

function progressText(progress: Progress): string {
  return JSON.stringify({ ...progress, kills: undefined });
}

function noteProgress(cells: Cells, world: World, hero: Hero, progress: Progress, edits: Edits): void {
  const killed = editsIn(edits, 'kills');
  const hasMore = Object.keys(edits).some((key) => key !== 'kills');
  if (killed) cells.kills = JSON.stringify(progress.kills);
  if (hasMore) cells.progress = progressText(progress);
  // Other progress has the bosses recounted too, since the world may have been edited.
  if (!hasMore && !Object.keys(killed ?? {}).some((id) => world.monsters.get(id)?.boss)) return;
  const bosses = bossesBeaten(world, progress);
  if (bosses !== hero.bosses) cells.bosses = bosses;
  hero.bosses = bosses;
}

/** Writes a new state over the hero's, touching only the rows that `edits` names. */
export function saveHero(db: Database, world: World, hero: Hero, state: GameState, edits: Edits | undefined): void {
  const { player, progress, location, wholeAt, fight } = state;
  const { level, experience, gold, healthLeft } = player;
  const { id, version, step, sealedStep, arrivals, drift } = hero;
  const sheet = editsIn(edits, 'player') ?? {};
  const cells: Cells = {
    id,
    version,
    step,
    sealedStep,
    arrivals,
    healthLeft,
    location,
    wholeAt,
    armed: Number(player.armed),
    fight: fight && JSON.stringify(fight),
    drift: drift ? JSON.stringify(drift) : null,
  };
  if (sheet.skills) cells.skills = JSON.stringify(player.skills);
  if (sheet.gold) cells.gold = gold;
  if (sheet.level || sheet.experience) Object.assign(cells, { level, experience });
  const advanced = editsIn(edits, 'progress');
  if (advanced) noteProgress(cells, world, hero, progress, advanced);
  updateRow(db, cells);
  saveBelongings(db, id, hero.state.player, player, sheet);
  hero.state = state;
}

export function deleteHero(db: Database, hero: Hero): void {
  db.delete(heroes).where(eq(heroes.id, hero.id)).run();
}

export function countHeroes(db: Database): number {
  return db.select({ total: sql<number>`count(*)` }).from(heroes).get()?.total ?? 0;
}
