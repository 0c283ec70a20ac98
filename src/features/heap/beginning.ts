import { randomInt } from 'node:crypto';
import { eq, or } from 'drizzle-orm';
import { enrol, hasClaimed } from '../../db/claims.js';
import { activities } from '../../db/schema/activities.js';
import { type HeapGame, newHeapGame, newPuzzle } from '../../engine/heap/heap.js';
import { gameAgainstPen, gameBetweenMembers, startKey, type Wish } from '../../engine/heap/starts.js';
import { refuse } from '../../engine/refusal.js';
import { diceFor } from '../../engine/rolls.js';
import { isBetween, pingOf } from '../../game/activities/members.js';
import { deleteActivities, isLive } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import type { Person } from '../../game/request.js';
import type { Screen } from '../../screens/screen.js';
import { advanceHeapGame, heapGames, kindOf, showHeapGame } from './lifecycle.js';
import { isIdle, openTable, openTables, tableHere } from './open-table.js';
import { ownRecord } from './record.js';
import { startClaim } from './results.js';
import { ensureRoom, slowMatches, tell } from './slow.js';
import type { HeapRow, HeapState } from './store.js';

/** How many starts are dealt in search of one that would still earn the player a point. */
const DEALS = 8;

/** A player has one game at a time, but a puzzle on which nothing rides makes way for the next. */
function makeWay(context: Context): void {
  const open = heapGames.current(context);
  if (open?.game.isPuzzle && !open.ranked) deleteActivities(context.db, eq(activities.id, open.id));
  heapGames.ensureFree(context);
}

type Setting = Pick<HeapState, 'game'> & Partial<HeapState>;

/** With whom a game is played, if not alone. */
export interface Opposition {
  readonly opponent?: Person | undefined;
  readonly slow?: boolean | undefined;
  readonly open?: boolean | undefined;
}

const PLAIN = { dealt: false, puzzle: null, day: null, ranked: false };

export function beginAgainstPen(context: Context, setting: Setting): Screen {
  makeWay(context);
  const row = heapGames.offer(context, { ...PLAIN, ...setting });
  return showHeapGame(context, advanceHeapGame(context, row, row.game));
}

function challenge(context: Context, setting: Setting, opponent: Person, isSlow = false): Screen {
  const { t, db, now, player, server } = context;
  const kind = isSlow ? slowMatches : heapGames;
  if (!isSlow) makeWay(context);
  const known = context.ensureApproachable(opponent);
  const name = context.nameOf(opponent);
  const other = known ?? enrol(db, server, { id: opponent.id, name, handle: name });
  const [standing] = kind.where(
    context,
    or(isBetween(other.id, player.id), isBetween(player.id, other.id)),
    isLive(now),
  );
  if (standing) return { ...showHeapGame(context, standing), fresh: true };
  if (isSlow) ensureRoom(context);
  const row = kind.offer(context, { ...PLAIN, ...setting }, { playerId: other.id, heroId: null, presence: 'invited' });
  if (isSlow) tell(context, row, 1, 'heap-slow-offered');
  return {
    ...showHeapGame(context, row),
    note: t('heap-challenge', { name: player.name }),
    ping: pingOf(context, other.id),
    fresh: true,
  };
}

/** A channel has one table. PEN would give away the daily puzzle there as anywhere. */
function beginAtTable(context: Context, setting: Setting): Screen {
  if (heapGames.current(context)?.ranked) heapGames.ensureFree(context);
  const old = tableHere(context);
  if (old && !isIdle(context, old))
    return { ...showHeapGame(context, old), note: context.t('heap-table-taken'), fresh: true };
  if (old) openTables.advance(context, old, 'withdrawn');
  return { ...showHeapGame(context, openTable(context, { ...PLAIN, ...setting })), fresh: true };
}

function begin(context: Context, setting: Setting, { opponent, slow, open }: Opposition): Screen {
  if (opponent) return challenge(context, setting, opponent, slow);
  return open ? beginAtTable(context, setting) : beginAgainstPen(context, setting);
}

export function beginWished(context: Context, wish: Wish, opposition: Opposition, last?: HeapGame): Screen {
  const { opponent, slow, open } = opposition;
  if (opponent && (wish.pupil || open)) refuse('heap-one-opponent');
  if (slow && !opponent) refuse('heap-slow-alone');
  const dice = diceFor(randomInt(2 ** 32), 'heap', 0);
  const dealt = (wish.heap ?? wish.heaps ?? wish.limit ?? wish.amounts) === undefined;
  const isBeginner = ownRecord(context).wins === 0;
  for (let deal = 1; ; deal++) {
    const game = (opponent ? gameBetweenMembers : gameAgainstPen)(dice, { ...wish, isBeginner });
    const isRepeat = last !== undefined && startKey(game) === startKey(last);
    const isSpent = dealt && deal < DEALS && hasClaimed(context.db, context.player.id, startClaim(game));
    if (!isRepeat && !isSpent) return begin(context, { game, dealt }, opposition);
  }
}

/** A classic game and a puzzle are played again as they were. Any other is dealt anew, unless the same is asked for. */
export function beginAgain(context: Context, row: HeapRow, same = false): Screen {
  const { game, dealt, puzzle, day, table, participants } = row;
  const { rules, pupil, start } = game;
  const other = table ? undefined : participants.find(({ playerId }) => playerId !== context.player.id);
  const opponent = other && { id: context.playerWithId(other.playerId).userId };
  const opposition = { opponent, slow: kindOf(row) === slowMatches, open: table !== undefined };
  if (!same && !game.isPuzzle && rules !== 'classic') return beginWished(context, { rules, pupil }, opposition, game);
  const unplayed = { ...(game.isPuzzle ? newPuzzle : newHeapGame)(rules, start), pupil };
  return begin(context, { game: unplayed, dealt, puzzle, day }, opposition);
}
