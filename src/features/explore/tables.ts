import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { heroId } from '../../db/schema/heroes.js';

/** What "it" can mean for a hero: the ids of the things last dealt with, newest first. Looking is no move, so this is no part of the game's state. */
export const mentions = sqliteTable('mentions', {
  heroId: heroId().primaryKey(),
  things: text({ mode: 'json' }).$type<string[]>().notNull(),
});
