import { desc, sql } from 'drizzle-orm';
import { blob, check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Fight, Progress } from '../../engine/game-state.js';
import { partnerId, playerId } from './people.js';

export const heroes = sqliteTable(
  'heroes',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    playerId: playerId(),
    serverId: text().notNull(),
    world: text().notNull(),
    name: text().notNull(),
    race: text(),
    level: integer().notNull(),
    experience: integer().notNull(),
    gold: integer().notNull(),
    /** Different bosses beaten, kept for the leaderboard. */
    bosses: integer().notNull().default(0),
    healthLeft: integer().notNull(),
    armed: integer({ mode: 'boolean' }).notNull(),
    wholeAt: integer(),
    location: text().notNull(),
    seed: integer().notNull(),
    /** Goes up with every move, so that older buttons are known to be stale. */
    version: integer().notNull().default(0),
    /** The snapshot that the hero stands on, and the earliest that may be restored. */
    step: integer().notNull().default(-1),
    sealedStep: integer().notNull().default(0),
    /** How many times something has arrived from outside. */
    arrivals: integer().notNull().default(0),
    skills: text({ mode: 'json' }).$type<string[]>().notNull(),
    progress: text({ mode: 'json' }).$type<Omit<Progress, 'kills'>>().notNull(),
    kills: text({ mode: 'json' }).$type<Progress['kills']>().notNull().default({}),
    fight: text({ mode: 'json' }).$type<Fight>(),
    /** When the player came to this world, if this is their first hero in it. */
    joinedAt: integer(),
    movedAt: integer().notNull().default(0),
    /** The hero's own name, while their player is muted and they go by another. */
    hiddenName: text(),
  },
  (table) => [
    uniqueIndex('heroes_by_player').on(table.playerId, table.world),
    // A server's heroes lie scattered through the table, so each leaderboard is read from its index alone.
    index('heroes_by_level').on(
      table.serverId,
      table.world,
      desc(table.level),
      desc(table.experience),
      table.playerId,
      table.name,
    ),
    index('heroes_by_gold').on(table.serverId, table.world, desc(table.gold), table.playerId, table.name),
    index('heroes_by_bosses').on(table.serverId, table.world, desc(table.bosses), table.playerId, table.name),
    index('heroes_by_place').on(table.serverId, table.world, table.location, table.movedAt),
    index('heroes_by_joining').on(table.serverId, table.world, table.joinedAt),
    check('heroes_gold', sql`typeof(${table.gold}) = 'integer' and ${table.gold} between 0 and 1000000000000000`),
    check('heroes_growth', sql`${table.level} >= 1 and ${table.experience} >= 0`),
    check('heroes_health', sql`${table.healthLeft} >= 0`),
  ],
);

export const heroId = () =>
  integer()
    .notNull()
    .references(() => heroes.id, { onDelete: 'cascade' });

/*
 * The next four tables are WITHOUT ROWID, so that a hero's rows lie together however far apart they were gained.
 * drizzle cannot say so: a migration that rebuilds one of them needs the words added.
 */

export const inventory = sqliteTable(
  'inventory',
  { heroId: heroId(), item: text().notNull(), count: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.heroId, table.item] }),
    check('inventory_count', sql`typeof(${table.count}) = 'integer' and ${table.count} between 1 and 1000000000`),
  ],
);

export const equipment = sqliteTable(
  'equipment',
  { heroId: heroId(), slot: text().notNull(), item: text().notNull() },
  (table) => [primaryKey({ columns: [table.heroId, table.slot] })],
);

/** The order in which the hero gained them. */
const position = () => integer().notNull();

export const spellbook = sqliteTable(
  'spellbook',
  { heroId: heroId(), spell: text().notNull(), position: position() },
  (table) => [
    primaryKey({ columns: [table.heroId, table.position] }),
    uniqueIndex('spellbook_once').on(table.heroId, table.spell),
  ],
);

export const quests = sqliteTable(
  'quests',
  {
    heroId: heroId(),
    quest: text().notNull(),
    status: text({ enum: ['begun', 'completed', 'rewarded'] }).notNull(),
    kills: integer().notNull(),
    position: position(),
  },
  (table) => [
    primaryKey({ columns: [table.heroId, table.position] }),
    uniqueIndex('quests_once').on(table.heroId, table.quest),
    check('quests_status', sql`${table.status} in ('begun', 'completed', 'rewarded')`),
  ],
);

/**
 * A player's id, which is never given out again and so stands for nobody once they are erased. As a foreign key it
 * would need an index, and every transfer would write three more pages.
 */
const pastPartner = () => integer();

/** One row for each change in one asset. Experience is entered only when it arrives from outside. */
export const ledger = sqliteTable(
  'ledger',
  {
    id: integer().primaryKey(),
    heroId: heroId(),
    at: integer().notNull(),
    reason: text().notNull(),
    partnerId: pastPartner(),
    asset: text({ enum: ['gold', 'item', 'experience'] }).notNull(),
    item: text(),
    amount: integer().notNull(),
    /** Which of the hero's arrivals this is part of, if any. */
    arrival: integer(),
  },
  (table) => [
    index('ledger_by_hero').on(table.heroId),
    index('ledger_arrivals').on(table.heroId, table.arrival).where(sql`arrival is not null`),
    check('ledger_amount', sql`typeof(${table.amount}) = 'integer' and ${table.amount} <> 0`),
    check('ledger_item', sql`(${table.asset} = 'item') = (${table.item} is not null)`),
  ],
);

const packedState = () => ({
  at: integer().notNull(),
  /** The hero's count of arrivals when this was taken. Later ones come along on a restore. */
  arrivals: integer().notNull(),
  checksum: integer().notNull(),
  body: blob({ mode: 'buffer' }).notNull(),
});

/** The whole `GameState` after each recent move, and the move's events. */
export const snapshots = sqliteTable(
  'snapshots',
  {
    heroId: heroId(),
    step: integer().notNull(),
    reason: text().notNull(),
    partnerId: pastPartner(),
    ...packedState(),
  },
  (table) => [primaryKey({ columns: [table.heroId, table.step] })],
);

export const saves = sqliteTable(
  'saves',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    heroId: heroId(),
    name: text().notNull(),
    level: integer().notNull(),
    location: text().notNull(),
    /** The first transfer after the save, which sealed it. */
    sealedBy: text(),
    sealedAt: integer(),
    partnerId: partnerId(),
    ...packedState(),
  },
  (table) => [
    uniqueIndex('saves_by_hero').on(table.heroId, table.name),
    index('saves_by_partner').on(table.partnerId).where(sql`partner_id is not null`),
  ],
);
