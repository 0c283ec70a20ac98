import { eq, getTableName, or, type SQL } from 'drizzle-orm';
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from 'drizzle-orm/sqlite-core';
import { isHeroOf } from '../../db/queries.js';
import { activities, participants } from '../../db/schema/activities.js';
import { reports } from '../../db/schema/conduct.js';
import { equipment, heroes, inventory, ledger, quests, saves, snapshots, spellbook } from '../../db/schema/heroes.js';
import { tallies, titles } from '../../db/schema/honours.js';
import { jobs } from '../../db/schema/jobs.js';
import { blocks, claims, messages, players } from '../../db/schema/people.js';
import { hasParticipant } from '../../game/activities/store.js';
import type { Services } from '../../game/server-context.js';

export type StoredRow = Record<string, unknown>;

/** The tables that every feature stands on. */
const OF_HEROES = [heroes, inventory, equipment, spellbook, quests, ledger, snapshots, saves];
const SHARED = [...OF_HEROES, claims, tallies, titles, blocks, messages, jobs];

/** These name a player in what is somebody else's: who blocked or reported them is not theirs to know. */
const OTHERS_OWN: readonly SQLiteColumn[] = [blocks.blockedId, reports.playerId, saves.partnerId];

/** A row is about a player if a foreign key in it names them or one of their heroes. */
function conditionsFor(table: SQLiteTable, playerId: number): SQL[] {
  if (table === players) return [eq(players.id, playerId)];
  if (table === activities) return [hasParticipant(eq(participants.playerId, playerId))];
  return getTableConfig(table).foreignKeys.flatMap((key) => {
    const { columns, foreignTable } = key.reference();
    const [column] = columns;
    if (!column || OTHERS_OWN.includes(column)) return [];
    return foreignTable === players ? eq(column, playerId) : foreignTable === heroes ? isHeroOf(column, playerId) : [];
  });
}

/** Everything stored about a player, by table. A seed and a dungeon's kept world are the game's secrets, and are left out. */
export function personalData(
  { db, features }: Pick<Services, 'db' | 'features'>,
  playerId: number,
): Record<string, StoredRow[]> {
  const data: Record<string, StoredRow[]> = {};
  for (const table of [players, ...SHARED, ...features.flatMap(({ tables = [] }) => tables)]) {
    const isTheirs = or(...conditionsFor(table, playerId));
    const rows: StoredRow[] | undefined = isTheirs && db.select().from(table).where(isTheirs).all();
    if (rows) data[getTableName(table)] = rows.map(({ seed: _seed, kept: _kept, ...row }) => row);
  }
  return data;
}
