import { randomInt } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { enrol, hasClaimed } from '../../db/claims.js';
import { activities } from '../../db/schema/activities.js';
import { type HeapGame, newHeapGame, newPuzzle } from '../../engine/heap/heap.js';
import { gameAgainstPen, gameBetweenMembers, startKey, type Wish } from '../../engine/heap/starts.js';
import { diceFor } from '../../engine/rolls.js';
import { isBetween, pingOf } from '../../game/activities/members.js';
import { deleteActivities, isLive } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import type { Person } from '../../game/request.js';
import type { Screen } from '../../screens/screen.js';
import { advanceHeapGame, heapGames, showHeapGame } from './lifecycle.js';
import { startClaim } from './results.js';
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

const PLAIN = { dealt: false, puzzle: null, day: null, ranked: false };

export function beginAgainstPen(context: Context, setting: Setting): Screen {
  makeWay(context);
  const row = heapGames.offer(context, { ...PLAIN, ...setting });
  return showHeapGame(context, advanceHeapGame(context, row, row.game));
}

function challenge(context: Context, setting: Setting, opponent: Person): Screen {
  const { t, db, now, player, server } = context;
  makeWay(context);
  const known = context.ensureApproachable(opponent);
  const name = context.nameOf(opponent);
  const other = known ?? enrol(db, server, { id: opponent.id, name, handle: name });
  const [theirs] = heapGames.where(context, isBetween(other.id, player.id), isLive(now));
  if (theirs) return { ...showHeapGame(context, theirs), fresh: true };
  const row = heapGames.offer(
    context,
    { ...PLAIN, ...setting },
    { playerId: other.id, heroId: null, presence: 'invited' },
  );
  return {
    ...showHeapGame(context, row),
    note: t('heap-challenge', { name: player.name }),
    ping: pingOf(context, other.id),
    fresh: true,
  };
}

function begin(context: Context, setting: Setting, opponent?: Person): Screen {
  return opponent ? challenge(context, setting, opponent) : beginAgainstPen(context, setting);
}

export function beginWished(context: Context, wish: Wish, opponent?: Person, last?: HeapGame): Screen {
  const dice = diceFor(randomInt(2 ** 32), 'heap', 0);
  const dealt = (wish.heap ?? wish.heaps ?? wish.limit) === undefined;
  for (let deal = 1; ; deal++) {
    const game = (opponent ? gameBetweenMembers : gameAgainstPen)(dice, wish);
    const isRepeat = last !== undefined && startKey(game) === startKey(last);
    const isSpent = dealt && deal < DEALS && hasClaimed(context.db, context.player.id, startClaim(game));
    if (!isRepeat && !isSpent) return begin(context, { game, dealt }, opponent);
  }
}

/** A classic game and a puzzle are played again as they were. Any other is dealt anew, unless the same is asked for. */
export function beginAgain(
  context: Context,
  { game, dealt, puzzle, day }: HeapRow,
  opponent?: Person,
  same = false,
): Screen {
  const rules = game.rules;
  if (!same && !game.isPuzzle && rules !== 'classic') return beginWished(context, { rules }, opponent, game);
  const unplayed = (game.isPuzzle ? newPuzzle : newHeapGame)(rules, game.start);
  return begin(context, { game: unplayed, dealt, puzzle, day }, opponent);
}
