import { eq, getTableName, or } from 'drizzle-orm';
import { isHeroOf, type Rows, rowsOfPlayer } from '../../db/queries.js';
import { equipment, heroes, inventory, ledger, quests, saves, snapshots, spellbook } from '../../db/schema/heroes.js';
import { tallies, titles } from '../../db/schema/honours.js';
import { blocks, claims, messages, players } from '../../db/schema/people.js';
import type { Services } from '../../game/server-context.js';

export type StoredRow = Record<string, unknown>;

/** The tables that every feature stands on. */
function sharedRowsAbout(playerId: number): Rows[] {
  const byHero = [inventory, equipment, spellbook, quests, ledger, snapshots, saves];
  return [
    [players, eq(players.id, playerId)],
    ...rowsOfPlayer(playerId, heroes, claims, tallies, titles, blocks),
    [messages, or(eq(messages.senderId, playerId), eq(messages.recipientId, playerId))],
    ...byHero.map((table): Rows => [table, isHeroOf(table.heroId, playerId)]),
  ];
}

/** Readers of the export expect these columns as they are stored, in text. */
function heroRow({ skills, progress, kills, fight, ...row }: StoredRow): StoredRow {
  const asText = Object.entries({ skills, progress, kills, fight }).map(([name, value]) => [
    name,
    value && JSON.stringify(value),
  ]);
  return { ...row, ...Object.fromEntries(asText) };
}

/** Everything stored about a player, by table. A seed is left out: it is the game's secret, and would foretell loot. */
export function personalData(
  { db, features }: Pick<Services, 'db' | 'features'>,
  playerId: number,
): Record<string, StoredRow[]> {
  const all = [...sharedRowsAbout(playerId), ...features.flatMap((feature) => feature.personalData?.(playerId) ?? [])];
  const tables = all.map(([table, where]) => {
    const rows: StoredRow[] = db.select().from(table).where(where).all();
    return [getTableName(table), rows.map(({ seed: _secret, ...row }) => (table === heroes ? heroRow(row) : row))];
  });
  return Object.fromEntries(tables);
}
