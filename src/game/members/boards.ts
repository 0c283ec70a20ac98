import { and, desc, eq, gt, gte, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Database } from '../../db/database.js';
import { countRows, isInWorld, isPlayerOn, type Rows } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { heroes } from '../../db/schema/heroes.js';
import { NO_WORLD, tallies } from '../../db/schema/honours.js';
import type { TallyName } from '../../engine/achievements/tallies.js';
import type { Placed } from '../../screens/board.js';
import { only } from '../../screens/screen.js';
import type { Context } from '../context.js';
import { toldApart } from './names.js';
import { wornTitle } from './titles.js';

export interface Standing {
  readonly rank: number;
  readonly playerId: number;
  readonly name: string;
}

/** Who is on a board, and what orders them. The first is the score, and a second breaks ties. */
export interface Ranking {
  readonly rows: Rows;
  readonly playerId: SQLiteColumn;
  readonly name: SQLiteColumn | SQL;
  readonly order: readonly [SQLiteColumn, (SQLiteColumn | SQL)?];
}

/** A page of `/top`, worded by the catalogue's `board-…` and `score-…`. */
export interface Board {
  readonly id: string;
  ranking(context: Context): Ranking;
}

const TOP = 10;

/** Ranks rows that have the best first. On every board, equal scores share a rank. */
export function withRanks<Row>(rows: readonly Row[], scoreOf: (row: Row) => number[]): (Row & { rank: number })[] {
  const ranks = new Map<string, number>();
  return rows.map((row, index) => {
    const score = scoreOf(row).join();
    const rank = ranks.get(score) ?? index + 1;
    ranks.set(score, rank);
    return { ...row, rank };
  });
}

/** The first ten and, wherever they stand, the asker. */
export function standings(
  db: Database,
  { rows, playerId, name, order }: Ranking,
  askerId: number,
): (Standing & { score: number })[] {
  const [table, entered] = rows;
  const among = and(entered, isNotBanned(playerId));
  const [score, tiebreak = sql`0`] = order;
  const fields = {
    playerId: sql<number>`${playerId}`,
    name: sql<string>`${name}`,
    score: sql<number>`${score}`,
    tiebreak: sql<number>`${tiebreak}`,
  };
  const leaders = db
    .select(fields)
    .from(table)
    .where(among)
    .orderBy(...only(...order).map(desc))
    .limit(TOP)
    .all();
  const top = withRanks(leaders, (row) => [row.score, row.tiebreak]);
  if (top.some((row) => row.playerId === askerId)) return top;
  const own = db
    .select(fields)
    .from(table)
    .where(and(among, eq(playerId, askerId)))
    .get();
  if (!own) return top;
  const isAhead = order[1] ? sql`(${score}, ${tiebreak}) > (${own.score}, ${own.tiebreak})` : gt(score, own.score);
  return [...top, { ...own, rank: countRows(db, table, and(among, isAhead)) + 1 }];
}

/** A board of those who have at least so much of a tally. In a world, they need a hero there, whose name they go by. */
export function tallyRanking(
  serverId: string,
  world: string,
  name: TallyName,
  least = 1,
  tiebreak?: TallyName,
): Ranking {
  const [named, isAmong] =
    world === NO_WORLD
      ? [sql`select name from players where id = tallies.player_id`, isPlayerOn(tallies.playerId, serverId)]
      : [
          sql`select name from heroes h where h.player_id = tallies.player_id and h.world = ${world}`,
          sql`${tallies.playerId} in (select player_id from ${heroes} where ${isInWorld(heroes, serverId, world)})`,
        ];
  const second = sql`(select value from tallies t where (t.player_id, t.world, t.name) = (tallies.player_id, ${world}, ${tiebreak}))`;
  return {
    rows: [tallies, and(isAmong, eq(tallies.world, world), eq(tallies.name, name), gte(tallies.value, least))],
    playerId: tallies.playerId,
    name: sql`(${named})`,
    order: [tallies.value, tiebreak && second],
  };
}

/** The part of a board that is shown, the first few and the player, with all that a screen says of who they are. */
export function boardOf<Row extends Standing>(context: Context, ranked: readonly Row[], most = TOP): Placed<Row>[] {
  const { t, player } = context;
  const shown = ranked.filter(({ playerId }, index) => index < most || playerId === player.id);
  return toldApart(context, shown).map((row) => ({
    ...row,
    title: wornTitle(context, t, row.playerId),
    isOwn: row.playerId === player.id,
  }));
}
