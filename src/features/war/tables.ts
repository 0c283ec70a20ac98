import {
  type AnySQLiteColumn,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import { partnerId, playerId, serverId } from '../../db/schema/people.js';
import type { Siege } from '../../engine/war/siege.js';
import type { Sortie } from '../../engine/war/sortie.js';
import type { Wage } from '../../engine/war/war.js';

const id = () => integer().primaryKey({ autoIncrement: true });
const yesNo = () => integer({ mode: 'boolean' }).notNull().default(false);
const inWorld = () => ({ serverId: serverId(), world: text().notNull() });

/** One week of a server's war. */
export const fronts = sqliteTable(
  'fronts',
  {
    id: id(),
    ...inWorld(),
    week: integer().notNull(),
    /** The id of the world's front, which stays even if the world's list changes. */
    story: text(),
    /** Some company has beaten its commander. */
    held: yesNo(),
    /** The days on which anybody fought for it. */
    days: text({ mode: 'json' }).$type<number[]>().notNull().default([]),
    settled: yesNo(),
    /** The race that won its banner. */
    banner: text(),
  },
  (table) => [uniqueIndex('fronts_by_week').on(table.serverId, table.world, table.week)],
);

const frontId = () =>
  integer()
    .notNull()
    .references(() => fronts.id, { onDelete: 'cascade' });

/** What each member did in a week, which banners and titles go by. */
export const credits = sqliteTable(
  'credits',
  {
    frontId: frontId(),
    playerId: playerId(),
    /** The people that the player fights for all week, whatever hero they make meanwhile. */
    race: text(),
    credit: integer().notNull(),
    /** When it last rose. Of equals, whoever got there first leads. */
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.frontId, table.playerId] }), index('credits_by_player').on(table.playerId)],
);

export const companies = sqliteTable(
  'companies',
  {
    id: id(),
    ...inWorld(),
    number: integer().notNull(),
    /** The rank of its next front, and the highest that it has opened. */
    rank: integer().notNull(),
    highest: integer().notNull(),
  },
  (table) => [uniqueIndex('companies_by_number').on(table.serverId, table.world, table.number)],
);

/** A member's place in a company, and what they take to the front. */
export const seats = sqliteTable(
  'seats',
  {
    playerId: playerId(),
    world: text().notNull(),
    companyId: integer().references(() => companies.id, { onDelete: 'set null' }),
    /** When they last set out or joined. */
    day: integer().notNull().default(0),
    path: text(),
    relics: text({ mode: 'json' }).$type<string[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.world] }),
    index('seats_by_company').on(table.companyId, table.day),
  ],
);

/** One company's copy of a front. */
export const sieges = sqliteTable(
  'sieges',
  {
    id: id(),
    frontId: frontId(),
    companyId: integer()
      .notNull()
      .references(() => companies.id, { onDelete: 'cascade' }),
    siege: text({ mode: 'json' }).$type<Siege>().notNull(),
    flag: text(),
    flaggedBy: partnerId(),
  },
  (table) => [
    uniqueIndex('sieges_by_front').on(table.frontId, table.companyId),
    index('sieges_by_company').on(table.companyId),
    index('sieges_by_flagger').on(table.flaggedBy),
  ],
);

/** A sortie's fight, with what it used up and the terms that it set out on. */
export interface Fight extends Sortie {
  readonly claims: readonly string[];
  readonly wage: Wage;
  /** The harm that was foretold. */
  readonly par?: number;
}

/** What the end of a sortie brought its member. */
export interface Payout extends Wage {
  /** The level that the hero rose to, if they did. */
  readonly level?: number;
  /** It did all that its hold had left, but a newcomer had added to that meanwhile. */
  readonly isReinforced: boolean;
}

/** A sortie belongs to the player and not to a hero. What an erased player did stays, without a name. */
export const sorties = sqliteTable(
  'sorties',
  {
    id: id(),
    siegeId: integer()
      .notNull()
      .references(() => sieges.id, { onDelete: 'cascade' }),
    playerId: partnerId(),
    ...inWorld(),
    day: integer().notNull(),
    hold: text().notNull(),
    race: text(),
    /** One that was `cut` ended with the day or with a change to its world. An `overtaken` one lost its hold to a friend. */
    outcome: text({ enum: ['open', 'stood', 'fell', 'cut', 'overtaken'] }).notNull(),
    damage: integer().notNull().default(0),
    tookHold: yesNo(),
    /** Then it pays nothing, leaves nothing, and does not count as one of its member's. */
    givenBack: yesNo(),
    /** What it left, and the sortie that took that. */
    leaving: text(),
    takenBy: integer().references((): AnySQLiteColumn => sorties.id, { onDelete: 'set null' }),
    /** Goes up with every round, so that older buttons are known to be stale. */
    version: integer().notNull().default(0),
    /** Dropped a week after its own. */
    fight: text({ mode: 'json' }).$type<Fight>(),
    payout: text({ mode: 'json' }).$type<Payout>(),
  },
  (table) => [
    index('sorties_by_siege').on(table.siegeId),
    index('sorties_by_player').on(table.playerId, table.world),
    index('sorties_by_outcome').on(table.serverId, table.outcome),
    index('sorties_by_taker').on(table.takenBy),
  ],
);

/** The hall of fame. */
export const seasons = sqliteTable(
  'seasons',
  {
    ...inWorld(),
    season: integer().notNull(),
    held: integer().notNull(),
    /** The race with the most banners. */
    people: text(),
    championId: partnerId(),
  },
  (table) => [
    primaryKey({ columns: [table.serverId, table.world, table.season] }),
    index('seasons_by_champion').on(table.championId),
  ],
);
