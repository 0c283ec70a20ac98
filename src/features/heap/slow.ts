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
import { showControl } from '../../game/activities/screens.js';
import { hasParticipant, isLive } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import type { Job } from '../../game/jobs.js';
import { notify } from '../../game/members/notices.js';
import type { TodayLine } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { nav } from '../../screens/controls.js';
import type { Control } from '../../screens/screen.js';
import { lines } from '../../screens/screen.js';
import { someNames } from '../../screens/wording.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';
import { recordMatch } from './results.js';
import { heapScreen } from './screens.js';
import { type HeapRow, type HeapState, SLOW_KIND } from './store.js';
import { rulesName } from './wording.js';

const SILENT_MS = 3 * DAY_MS;
export const MOST_SLOW = 10;

/** The activity's seat of whoever is waited for. An offer waits for the one who would move first. */
function awaited({ game }: HeapRow): number {
  return otherSide(seatToMove(game));
}

/** A restart does not begin the wait again, or a match could outlast any silence. Days without the bot are added. */
function deadlineOf({ db, now }: ServerContext, { at }: HeapRow): number {
  return at + SILENT_MS + daysOffBetween(db, dayOf(at), dayOf(now)) * DAY_MS;
}

/** Tells the player in one seat of the other's doing, unless they have blocked them. */
function tell(context: ServerContext, row: HeapRow, seat: number, key: string): void {
  const [to, from] = [seat, otherSide(seat)].map((each) => context.playerWithId(row.participants[each]?.playerId ?? 0));
  if (to && from && !hasBlocked(context.db, to, from.userId))
    notify(context, { playerId: to.id, world: DEFAULT_WORLD }, key, {}, from.id);
}

function store(context: ServerContext, row: HeapRow, game: HeapGame): HeapRow {
  if (winnerOf(game) !== null)
    return slowMatches.advance(context, row, 'over', { game, ranked: recordMatch(context, { ...row, game }) });
  schedule(context.db, { serverId: context.server.id, name: SLOW_KIND }, context.now + SILENT_MS);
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
  return store(context, row, game);
}

export const silenceJob: Job = {
  name: SLOW_KIND,
  run(context) {
    const playing = slowMatches.where(context, eq(activities.world, NO_WORLD), eq(activities.status, 'playing'));
    const deadlines = playing.flatMap((row) => {
      const [deadline, silent] = [deadlineOf(context, row), awaited(row)];
      if (deadline > context.now) return deadline;
      store(context, row, resign(row.game, seatToMove(row.game)));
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

/** The ways to the player's matches, those that wait for them first. */
export function slowControls(context: Context): Control[] {
  const { t } = context;
  return ownSlowMatches(context)
    .sort((a, b) => Number(b.isDue) - Number(a.isDue))
    .map(({ row, name, isDue }) => ({
      ...showControl(t, slowMatches.rules, row.id),
      label: `${name} · ${rulesName(t, row.game.rules)}`,
      emoji: isDue ? '👉' : '⏳',
      detail: t(isDue ? 'heap-slow-due' : 'heap-slow-waiting', { names: name }),
    }));
}

export function slowToday(context: Context): TodayLine[] {
  const { t } = context;
  const all = ownSlowMatches(context);
  const due = all.filter(({ isDue }) => isDue);
  const [first, second] = due.length > 0 ? due : all;
  if (!first) return [];
  const line = (key: string, some: typeof all): string | false =>
    some.length > 0 &&
    `🐌 ${t(key, {
      names: someNames(
        t,
        some.map(({ name }) => name),
      ),
    })}`;
  const text = lines(
    line('heap-slow-due', due),
    line(
      'heap-slow-waiting',
      all.filter(({ isDue }) => !isDue),
    ),
  );
  const control = second ? nav(t, 'nim games') : showControl(t, slowMatches.rules, first.row.id);
  return [{ about: 'heap', text, control, isDone: due.length === 0 }];
}

export const slowMatches: ActivityKind<HeapState> = new ActivityKind<HeapState>({
  kind: SLOW_KIND,
  emoji: '🐌',
  words: { show: 'heap-slow-match', underWay: 'heap-under-way' },
  isHeroless: true,
  isAside: true,
  offerMs: SILENT_MS,
  screen: (context, row) => heapScreen(slowView(context, row)),
  challenge: {
    accepted: 'heap-slow-accepted',
    seatToMove: awaited,
    begin(context, row) {
      ensureRoom(context, row);
      return store(context, row, row.game);
    },
  },
});

export function slowView(context: Context, row: HeapRow) {
  const view = slowMatches.viewOf(context, row);
  return row.status === 'playing' ? { ...view, deadline: deadlineOf(context, row) } : view;
}
