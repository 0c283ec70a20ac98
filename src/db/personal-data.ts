import { eq, getTableName, inArray, or, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.js';
import { listings, trades } from './schema/commerce.js';
import { equipment, heroes, inventory, ledger, quests, saves, snapshots, spellbook } from './schema/heroes.js';
import { duels, heapGames, raiders, raids } from './schema/matches.js';
import { blocks, claims, messages, players } from './schema/people.js';

export type Row = Record<string, unknown>;

/** Each table that holds something about a player, with the rows that are theirs. */
function rowsAbout(db: Database, playerId: number): [SQLiteTable, SQL | undefined][] {
  const own = db.select({ id: heroes.id }).from(heroes).where(eq(heroes.playerId, playerId));
  const joined = db.select({ id: raiders.raidId }).from(raiders).where(inArray(raiders.heroId, own));
  const byHero = [inventory, equipment, spellbook, quests, ledger, snapshots, saves, listings, raiders];
  return [
    [players, eq(players.id, playerId)],
    [heroes, eq(heroes.playerId, playerId)],
    [claims, eq(claims.playerId, playerId)],
    [blocks, eq(blocks.playerId, playerId)],
    [messages, or(eq(messages.senderId, playerId), eq(messages.recipientId, playerId))],
    [heapGames, or(eq(heapGames.playerId, playerId), eq(heapGames.opponentId, playerId))],
    [trades, or(inArray(trades.firstId, own), inArray(trades.secondId, own))],
    [duels, or(inArray(duels.firstId, own), inArray(duels.secondId, own))],
    [raids, inArray(raids.id, joined)],
    ...byHero.map((table): [SQLiteTable, SQL] => [table, inArray(table.heroId, own)]),
  ];
}

/** Everything stored about a player, by table. The seed is left out: it is the game's secret, and would foretell loot. */
export function personalData(db: Database, playerId: number): Record<string, Row[]> {
  const tables = rowsAbout(db, playerId).map(([table, where]) => {
    const rows: Row[] = db.select().from(table).where(where).all();
    return [getTableName(table), rows.map(({ seed: _secret, ...row }) => row)];
  });
  return Object.fromEntries(tables);
}
