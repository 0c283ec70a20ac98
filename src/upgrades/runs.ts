import type SQLite from 'better-sqlite3';
import { eq } from 'drizzle-orm';
import { databaseOver } from '../db/database.js';
import { termsIn } from '../engine/descent/skirmish.js';
import { UnknownId } from '../engine/world.js';
import { hasRun, updateRun } from '../features/descent/store.js';
import { descents } from '../features/descent/tables.js';
import { Library } from '../game/library.js';
import type { OldBattle } from './battles.js';
import { battleFrom, LAST_ROUND, nameless } from './battles.js';

interface OldSkirmish {
  readonly encounter: string;
  readonly battle: OldBattle;
}

interface OldRun {
  readonly hero: { readonly sheet: { readonly name: string } };
  readonly stage: { readonly kind: string; readonly fight?: OldSkirmish };
}

function skirmishFrom(old: OldSkirmish): object {
  return { ...old, battle: battleFrom(old.battle, { lastRound: LAST_ROUND }) };
}

export function convertRuns(client: SQLite.Database): void {
  const read = client.prepare<[number], string>('select run from descents where id = ?').pluck();
  const write = client.prepare('update descents set run = ?, fell_to = ? where id = ?');
  for (const id of client.prepare<[], number>('select id from descents where run is not null').pluck().all()) {
    const { hero, stage, ...rest }: OldRun = JSON.parse(read.get(id) ?? '');
    const run = {
      ...rest,
      hero: { ...hero, sheet: nameless(hero.sheet) },
      stage: isSkirmish(stage) ? skirmishFrom(stage) : { ...stage, fight: stage.fight && skirmishFrom(stage.fight) },
    };
    write.run(JSON.stringify(run), stage.fight?.encounter ?? null, id);
  }
}

function isSkirmish(stage: OldRun['stage']): stage is OldRun['stage'] & OldSkirmish {
  return stage.kind === 'fight';
}

/** A fight under way took its bans and its patience from its world, and now holds them itself. */
export function noteTermsOfFights(client: SQLite.Database): void {
  const db = databaseOver(client);
  const library = new Library(db);
  for (const row of db.select().from(descents).where(eq(descents.finished, false)).all().filter(hasRun)) {
    const { run } = row;
    const { stage } = run;
    const world = stage.kind === 'fight' && library.find(row.serverId, row.world);
    try {
      if (!world) continue;
      const battle = { ...stage.battle, terms: { ...stage.battle.terms, ...termsIn(world, run, stage) } };
      updateRun(db, row, { run: { ...run, stage: { ...stage, battle } } });
    } catch (error) {
      // A run whose world has lost its encounter ends when it is next opened.
      if (!(error instanceof UnknownId)) throw error;
    }
  }
}
