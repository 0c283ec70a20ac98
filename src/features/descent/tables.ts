import { blob, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { partnerId, playerId, serverId } from '../../db/schema/people.js';
import type { Descent } from '../../engine/descent/dungeon.js';
import type { Run, Setting } from '../../engine/descent/state.js';

/** What the end of a run brought. */
export interface Payout {
  readonly gold: number;
  readonly experience: number;
  readonly items: Readonly<Record<string, number>>;
  /** The level that the hero rose to, if they did. */
  readonly level?: number;
  /** The vow that it opened. */
  readonly vow?: number;
}

/** A run belongs to the player and not to a hero, so it outlasts `/hero delete`. */
export const descents = sqliteTable(
  'descents',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    playerId: playerId(),
    serverId: text().notNull(),
    world: text().notNull(),
    kind: text({ enum: ['daily', 'practice', 'deep'] }).notNull(),
    /** For a daily run, the day whose dungeon it is. For any other, the day on which it began. */
    day: integer().notNull(),
    seed: integer().notNull(),
    ranked: integer({ mode: 'boolean' }).notNull(),
    race: text(),
    depth: integer().notNull(),
    rounds: integer().notNull(),
    health: integer().notNull(),
    /** The encounter that it was lost to. */
    fellTo: text(),
    /** How many vows it is under. */
    vow: integer().notNull().default(0),
    /** Which of the world's phrases its player chose for their bones. */
    phrase: integer(),
    finished: integer({ mode: 'boolean' }).notNull().default(false),
    /** Goes up with every click, so that older buttons are known to be stale. */
    version: integer().notNull().default(0),
    /** Dropped some days after the end, when only the score is still wanted. */
    run: text({ mode: 'json' }).$type<Run>(),
    /** Each choice, as its position among those that there were. */
    choices: text({ mode: 'json' }).$type<number[]>().notNull().default([]),
    /** The rate when the run began, which holds even if the world is replaced. */
    reward: text({ mode: 'json' }).$type<Descent['reward']>().notNull(),
    payout: text({ mode: 'json' }).$type<Payout>(),
    at: integer().notNull(),
  },
  (table) => [
    index('descents_by_player').on(table.playerId, table.finished),
    index('descents_by_day').on(table.serverId, table.world, table.day),
    index('descents_by_age').on(table.at),
  ],
);

/** A day's dungeon, from the moment that its first run begins. */
export const dungeons = sqliteTable(
  'dungeons',
  {
    serverId: serverId(),
    world: text().notNull(),
    day: integer().notNull(),
    seed: integer().notNull(),
    setting: text({ mode: 'json' }).$type<Setting>().notNull(),
    /** Whose its bones are, unless a stranger's, and how many ranked runs have laid them to rest. */
    bonesOf: partnerId(),
    rests: integer().notNull().default(0),
    /** How its world differed from the one that has replaced it. Only the release that wrote it can read it. */
    kept: blob({ mode: 'buffer' }),
    keptBy: text(),
  },
  (table) => [
    primaryKey({ columns: [table.serverId, table.world, table.day] }),
    index('dungeons_by_bones').on(table.bonesOf),
  ],
);
