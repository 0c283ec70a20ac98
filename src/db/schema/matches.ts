import { integer, text } from 'drizzle-orm/sqlite-core';
import { MATCH_STATUSES } from '../../engine/deadlines.js';

export const matchProgress = () => ({
  status: text({ enum: MATCH_STATUSES }).notNull(),
  /** When it last moved on. */
  at: integer().notNull(),
});
