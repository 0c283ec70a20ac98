import { randomBytes } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { blob, check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Zones } from '../../engine/time-zones.js';
import type { Goods, Text } from '../../engine/world.js';

export const servers = sqliteTable('servers', {
  id: text().primaryKey(),
  name: text().notNull(),
  language: text(),
  world: text(),
  /** The channels in which the game may be played. None means all. */
  channels: text({ mode: 'json' }).$type<string[]>().notNull().default([]),
  dmsOptIn: integer({ mode: 'boolean' }).notNull().default(false),
  undo: integer({ mode: 'boolean' }).notNull().default(true),
  trading: integer({ mode: 'boolean' }).notNull().default(true),
  stakes: integer({ mode: 'boolean' }).notNull().default(true),
  /** Whether solo play is private for those who have not chosen. */
  private: integer({ mode: 'boolean' }).notNull().default(false),
  /** Since when the bot has been missing from it, and nobody has played. */
  removedAt: integer(),
  /** The bot that was last seen on it. There is none where the app was added without its bot. */
  botId: text(),
  /** See `db/secrets.ts`. */
  secret: text()
    .notNull()
    .$defaultFn(() => randomBytes(32).toString('base64url')),
  /** The days for which a Discord account must have existed before it can give or trade. */
  accountAge: integer().notNull().default(0),
  hiddenWorlds: text({ mode: 'json' }).$type<string[]>().notNull().default([]),
  zones: text({ mode: 'json' }).$type<Zones>().notNull().default([]),
});

export const serverId = () =>
  text()
    .notNull()
    .references(() => servers.id, { onDelete: 'cascade' });

/** A server's own worlds: the file as it was uploaded, and its parsed data, which is much quicker to load. */
export const worlds = sqliteTable(
  'worlds',
  {
    /** Never reused, so it tells every process whether its loaded copy is still the current one. */
    revision: integer().primaryKey({ autoIncrement: true }),
    serverId: serverId(),
    id: text().notNull(),
    data: text().notNull(),
    source: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [uniqueIndex('worlds_by_server').on(table.serverId, table.id)],
);

/** What lists show of an upload. As columns of `worlds`, they could be reached only by reading past its megabytes. */
export const worldHeadings = sqliteTable('world_headings', {
  revision: integer()
    .primaryKey()
    .references(() => worlds.revision, { onDelete: 'cascade' }),
  name: text({ mode: 'json' }).$type<Text>().notNull(),
  description: text({ mode: 'json' }).$type<Text>().notNull(),
});

/** One person on one server. */
export const players = sqliteTable(
  'players',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: serverId(),
    userId: text().notNull(),
    name: text().notNull(),
    /** The account's unique name, which a nickname cannot imitate. */
    handle: text().notNull(),
    world: text(),
    language: text(),
    locale: text(),
    /** Unset until the player chooses; the server's default applies meanwhile. */
    dms: integer({ mode: 'boolean' }),
    private: integer({ mode: 'boolean' }),
    dmChannel: text(),
    /** When Discord last said that their DMs are closed. */
    dmRefusedAt: integer(),
  },
  (table) => [
    uniqueIndex('players_by_server').on(table.serverId, table.userId),
    index('players_by_user').on(table.userId),
  ],
);

export const playerId = () =>
  integer()
    .notNull()
    .references(() => players.id, { onDelete: 'cascade' });

/** Somebody else in a record that outlives them. */
export const partnerId = () => integer().references(() => players.id, { onDelete: 'set null' });

/** What a player may have only once, or once a day. It is kept by player, so deleting a hero resets nothing. */
export const claims = sqliteTable(
  'claims',
  { playerId: playerId(), what: text().notNull(), day: integer() },
  (table) => [primaryKey({ columns: [table.playerId, table.what] })],
);

/** An erased player's claims, under a keyed digest of their account, so that erasing earns nothing. */
export const erasedClaims = sqliteTable(
  'erased_claims',
  {
    serverId: serverId(),
    digest: text().notNull(),
    what: text().notNull(),
    day: integer(),
    erasedAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.digest, table.what] })],
);

/** The blocked account is known by a digest, so that a block outlasts `/privacy erase` without keeping its id. */
export const blocks = sqliteTable(
  'blocks',
  { playerId: playerId(), digest: text().notNull(), blockedId: partnerId() },
  (table) => [primaryKey({ columns: [table.playerId, table.digest] }), index('blocks_by_blocked').on(table.blockedId)],
);

/** A notice is the game's own news, worded by the catalogue's `notice-…` when it is read. */
export interface Notice extends Partial<Goods> {
  readonly key: string;
  readonly world: string;
  readonly names?: readonly Text[];
  readonly level?: number;
  readonly amount?: number;
  /** The command whose button leads on from it. */
  readonly button?: string;
}

/** Letters and notices. One for the `screen` is shown once and deleted, and all others are the inbox. */
export const messages = sqliteTable(
  'messages',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Who wrote it, or whose doing it tells of. The game itself is nobody. */
    senderId: integer().references(() => players.id, { onDelete: 'cascade' }),
    recipientId: playerId(),
    at: integer().notNull(),
    text: text(),
    notice: text({ mode: 'json' }).$type<Notice>(),
    read: integer({ mode: 'boolean' }).notNull().default(false),
    delivery: text({ enum: ['waiting', 'sent', 'inbox', 'screen'] }).notNull(),
    /** A screen has said that it is there. */
    told: integer({ mode: 'boolean' }).notNull().default(false),
  },
  (table) => [
    index('messages_by_recipient').on(table.recipientId),
    index('messages_by_sender').on(table.senderId, table.at),
    index('messages_untold').on(table.recipientId).where(sql`not told`),
    check('messages_body', sql`(${table.text} is null) <> (${table.notice} is null)`),
    check('messages_delivery', sql`${table.delivery} in ('waiting', 'sent', 'inbox', 'screen')`),
  ],
);

/**
 * Recent request ids, so that an event that Discord delivers twice moves once. They rise with time, and are too long
 * for a JavaScript number: they go in as text, and are never read back.
 */
export const requests = sqliteTable('requests', { id: integer().primaryKey(), at: integer().notNull() });
