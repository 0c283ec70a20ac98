import { eq, sql } from 'drizzle-orm';
import { activities } from '../../db/schema/activities.js';
import { NO_WORLD } from '../../db/schema/honours.js';
import { type HeapGame, winnerOf } from '../../engine/heap/heap.js';
import { penMoves } from '../../engine/heap/pen.js';
import { refuse } from '../../engine/refusal.js';
import { ActivityKind } from '../../game/activities/kind.js';
import type { Context } from '../../game/context.js';
import { time } from '../../i18n/markup.js';
import { heapScreen } from './screens.js';
import type { HeapRow, HeapState } from './store.js';

/** After so long without a move the others have gone: whoever moved last may go on, or anybody may deal afresh. */
const IDLE_MS = 3_600_000;

function channelOf({ request }: Context): string {
  return request.channels?.[0] ?? '';
}

export function isIdle({ now }: Context, { at }: HeapRow): boolean {
  return Math.abs(now - at) >= IDLE_MS;
}

export function isOpener({ player }: Context, { participants }: HeapRow): boolean {
  return participants.some(({ seat, playerId }) => seat === 0 && playerId === player.id);
}

/** The game that this channel is playing. */
export function tableHere(context: Context): HeapRow | undefined {
  const isHere = sql`${activities.state} ->> '$.table.channel' = ${channelOf(context)}`;
  return openTables.where(context, eq(activities.world, NO_WORLD), eq(activities.status, 'playing'), isHere)[0];
}

function afterPen(context: Context, row: HeapRow, changes: Partial<HeapRow> & { game: HeapGame }): HeapRow {
  const game = penMoves(changes.game);
  return openTables.advance(context, row, winnerOf(game) === null ? 'playing' : 'over', { ...changes, game });
}

export function openTable(context: Context, state: HeapState): HeapRow {
  const row = openTables.offer(context, { ...state, table: { channel: channelOf(context), movers: [] } });
  return afterPen(context, row, { game: row.game });
}

/** Stores the player's move, and seats them if it is their first. Nobody can lose the game for all by an illegal one. */
export function advanceTable(context: Context, row: HeapRow, game: HeapGame): HeapRow {
  const { participants, table: { channel = '', movers = [] } = {} } = row;
  const { id: playerId } = context.player;
  const own = participants.find((who) => who.playerId === playerId);
  const seat = own?.seat ?? Math.max(0, ...movers) + 1;
  if (game.forfeit !== null) refuse('heap-table-illegal');
  if (movers.at(-1) === seat && movers.some((other) => other !== seat) && !isIdle(context, row))
    refuse('heap-table-twice', { when: time(row.at + IDLE_MS) });
  const joined = own ? participants : [...participants, { seat, playerId, heroId: null, presence: 'joined' } as const];
  return afterPen(context, row, { game, participants: joined, table: { channel, movers: [...movers, seat] } });
}

export const openTables: ActivityKind<HeapState> = new ActivityKind<HeapState>({
  kind: 'nim-open',
  emoji: '🪑',
  words: { show: 'heap-table', underWay: 'heap-under-way', stale: 'heap-table-raced', over: 'heap-table-over' },
  isHeroless: true,
  isGroup: true,
  isAside: true,
  screen: (context, row) => heapScreen(openTables.viewOf(context, row)),
});
