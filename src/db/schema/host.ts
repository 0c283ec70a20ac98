import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The days, by Discord's clock, on which the bot was connected. */
export const runningDays = sqliteTable('running_days', { day: integer().primaryKey() });

/** Erasures whose bytes may still be in the file. That of a whole server has no record. */
export const erasures = sqliteTable('erasures', { id: integer().primaryKey({ autoIncrement: true }), record: text() });

/** The copies from before a migration or a restore, each with the day on which the bot first saw it. */
export const safetyCopies = sqliteTable('safety_copies', { name: text().primaryKey(), day: integer().notNull() });
