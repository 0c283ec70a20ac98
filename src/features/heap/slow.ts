import { eq, ne } from 'drizzle-orm';
import { hasBlocked } from '../../db/blocks.js';
import { schedule } from '../../db/queue.js';
import { daysOffBetween } from '../../db/running-days.js';
import { activities, participants } from '../../db/schema/activities.js';
import { NO_WORLD } from '../../db/schema/honours.js';
import { otherSide } from '../../engine/battle/fighter.js';
import { DAY_MS, dayOf } from '../../engine/calendar.js';
import { type HeapGame, resign, seatToMove, winnerOf } from '../../engine/heap/heap.js';
import { refuse } from '../../engine/refusal.js';
import { ActivityKind } from '../../game/activities/kind.js';
import { hasParticipant, isLive } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import type { Job } from '../../game/jobs.js';
import { notify } from '../../game/members/notices.js';
import type { ServerContext } from '../../game/server-context.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';
import { recordMatch } from './results.js';
import { heapScreen } from './screens.js';
import { awaited, type HeapRow, type HeapState, SLOW_KIND } from './store.js';

const SILENT_MS = 3 * DAY_MS;
const MOST_SLOW = 10;

/**
 * A restart does not begin the wait again, or a match could outlast any silence. Days without the bot are added, with one
 * more for the parts of days around them. A move in the future was made before the clock was set back.
 */
function lapseOf({ db, now, onlineSince }: ServerContext, { at }: HeapRow): number {
  const since = at > now ? onlineSince : at;
  const daysOff = daysOffBetween(db, dayOf(since), dayOf(now));
  return since + SILENT_MS + (daysOff > 0 ? daysOff + 1 : 0) * DAY_MS;
}

/** Tells the player in one seat of the other's doing, unless they have blocked them. */
export function tell(context: ServerContext, row: HeapRow, seat: number, key: string): void {
  const [to, from] = [seat, otherSide(seat)].map((each) => context.playerWithId(row.participants[each]?.playerId ?? 0));
  if (to && from && !hasBlocked(context.db, to, from.userId))
    notify(context, { playerId: to.id, world: DEFAULT_WORLD }, key, {}, from.id);
}

function withGame(context: ServerContext, row: HeapRow, game: HeapGame): HeapRow {
  if (winnerOf(game) !== null)
    return slowMatches.advance(context, row, 'over', { game, ranked: recordMatch(context, { ...row, game }) });
  schedule(context.db, { serverId: context.server.id, name: SLOW_KIND }, context.now + SILENT_MS - DAY_MS);
  return slowMatches.advance(context, row, 'playing', { game });
}

/** Stores the player's move or resignation, and sends word to the other. */
export function advanceSlowMatch(context: Context, row: HeapRow, game: HeapGame): HeapRow {
  const other = otherSide(slowMatches.seatIn(context, row));
  const winner = winnerOf(game);
  tell(
    context,
    row,
    other,
    winner === null ? 'heap-turn' : otherSide(winner) === other ? 'heap-slow-won' : 'heap-slow-lost',
  );
  return withGame(context, row, game);
}

export const silenceJob: Job = {
  name: SLOW_KIND,
  run(context) {
    const playing = slowMatches.where(context, eq(activities.world, NO_WORLD), eq(activities.status, 'playing'));
    const deadlines = playing.flatMap((row) => {
      const [deadline, silent] = [lapseOf(context, row), awaited(row)];
      const moves = row.game.takes.length;
      if (deadline - DAY_MS > context.now) return deadline - DAY_MS;
      if (deadline > context.now) {
        if (row.warnedAt !== moves) tell(context, row, silent, 'heap-slow-last-day');
        slowMatches.update(context, row, { warnedAt: moves });
        return deadline;
      }
      withGame(context, row, resign(row.game, seatToMove(row.game)));
      tell(context, row, silent, 'heap-slow-lapsed');
      tell(context, row, otherSide(silent), 'heap-slow-won');
      return [];
    });
    return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
  },
};

/** The player's matches and challenges, each with whom it is against and whether it waits for the player. */
export function ownSlowMatches(context: Context): { row: HeapRow; name: string; isDue: boolean }[] {
  const { player, now } = context;
  const isIn = hasParticipant(eq(participants.playerId, player.id), ne(participants.presence, 'left'));
  return slowMatches.where(context, isIn, isLive(now)).map((row) => {
    const seat = slowMatches.seatIn(context, row);
    const { name } = context.playerWithId(row.participants[otherSide(seat)]?.playerId ?? 0);
    return { row, name, isDue: awaited(row) === seat };
  });
}

/** An invitation takes no room, or anybody could fill anybody's. */
export function ensureRoom(context: Context, accepted?: HeapRow): void {
  const isTaken = ({ row }: { row: HeapRow }): boolean =>
    row.id !== accepted?.id && (row.status === 'playing' || slowMatches.seatIn(context, row) === 0);
  if (ownSlowMatches(context).filter(isTaken).length >= MOST_SLOW) refuse('heap-slow-full', { most: MOST_SLOW });
}

export const slowMatches: ActivityKind<HeapState> = new ActivityKind<HeapState>({
  kind: SLOW_KIND,
  emoji: '🐌',
  words: { show: 'heap-slow-match', underWay: 'heap-under-way' },
  isHeroless: true,
  isAside: true,
  offerMs: SILENT_MS,
  screen: (context, row) => heapScreen(slowView(context, row)),
  leave(context, row) {
    if (row.status === 'playing' || row.status === 'offered') slowMatches.advance(context, row, 'withdrawn');
  },
  challenge: {
    accepted: 'heap-slow-accepted',
    seatToMove: awaited,
    begin(context, row) {
      ensureRoom(context, row);
      return withGame(context, row, row.game);
    },
  },
});

export function slowView(context: Context, row: HeapRow) {
  const view = slowMatches.viewOf(context, row);
  return row.status === 'playing' ? { ...view, deadline: lapseOf(context, row) } : view;
}
