import type { Database } from './database.js';
import { prepared } from './statements.js';

export const BOARDS = ['level', 'gold', 'bosses', 'heap'] as const;
export type Board = (typeof BOARDS)[number];

export interface Standing {
  readonly rank: number;
  readonly playerId: number;
  readonly name: string;
  readonly score: number;
}

type Contestant = Omit<Standing, 'rank'> & { readonly tiebreak: number };

const TOP = 10;

function sqlOf(board: Board): { table: string; player: string; among: string; order: string[] } {
  if (board === 'heap') {
    const among = 'server_id = :serverId and heap_wins + heap_losses > 0';
    return { table: 'players', player: 'id', among, order: ['heap_wins'] };
  }
  const order = board === 'level' ? ['level', 'experience'] : [board];
  return { table: 'heroes', player: 'player_id', among: 'server_id = :serverId and world = :world', order };
}

/** Each board has an index in its order, so the leaders are its first entries and a rank is a count of entries. */
const queriesOf = (board: Board) =>
  prepared((db) => {
    const { table, player, among, order } = sqlOf(board);
    const [score, tiebreak = 0] = order;
    const columns = `${player} as playerId, name, ${score} as score`;
    const isAhead = `(${order}) > (${order.map((column) => `own.${column}`)})`;
    return {
      leaders: db.$client.prepare<object, Contestant>(
        `select ${columns}, ${tiebreak} as tiebreak from ${table} where ${among}
          order by ${order.map((column) => `${column} desc`)} limit ${TOP}`,
      ),
      asker: db.$client.prepare<object, Standing>(
        `select (select count(*) + 1 from ${table} where ${among} and ${isAhead}) as rank, ${columns}
          from ${table} as own where ${player} = :askerId and ${among}`,
      ),
    };
  });
const QUERIES = {
  level: queriesOf('level'),
  gold: queriesOf('gold'),
  bosses: queriesOf('bosses'),
  heap: queriesOf('heap'),
};

/** The first ten and, wherever they stand, the asker. Equal scores share a rank. */
export function standings(db: Database, board: Board, serverId: string, world: string, askerId: number): Standing[] {
  const { leaders, asker } = QUERIES[board](db);
  const rows = leaders.all({ serverId, world });
  const top = rows.map(({ playerId, name, score, tiebreak }) => {
    const rank = rows.findIndex((row) => row.score === score && row.tiebreak === tiebreak) + 1;
    return { rank, playerId, name, score };
  });
  return top.some(({ playerId }) => playerId === askerId) ? top : [...top, ...asker.all({ serverId, world, askerId })];
}
