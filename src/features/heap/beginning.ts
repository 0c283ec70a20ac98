import { randomInt } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { enrol, hasClaimed } from '../../db/claims.js';
import { heapGames } from '../../db/schema/heap.js';
import { type HeapGame, newHeapGame, newPuzzle, rulesOf, startOf } from '../../engine/heap/heap.js';
import { gameAgainstPen, gameBetweenMembers, startKey, type Wish } from '../../engine/heap/starts.js';
import { diceFor } from '../../engine/rolls.js';
import type { Context } from '../../game/context.js';
import { pingOf } from '../../game/members/notices.js';
import type { Person } from '../../game/request.js';
import type { Screen } from '../../screens/screen.js';
import { advanceHeapGame, heapChallenges } from './lifecycle.js';
import { startClaim } from './results.js';
import { heapScreen } from './screens.js';
import { type HeapRow, heapChallenge, insertHeapGame, liveHeapGameOf } from './store.js';

/** How many starts are dealt in search of one that would still earn the player a point. */
const DEALS = 8;

/** A player has one game at a time, but a puzzle on which nothing rides makes way for the next. */
function makeWay(context: Context): void {
  const open = liveHeapGameOf(context.db, context.player.id, context.now);
  if (open?.game.isPuzzle && !open.ranked) context.db.delete(heapGames).where(eq(heapGames.id, open.id)).run();
  heapChallenges.ensureFree(context);
}

type Setting = Pick<HeapRow, 'game'> & Partial<Pick<HeapRow, 'dealt' | 'puzzle' | 'day' | 'ranked'>>;

export function beginAgainstPen(context: Context, setting: Setting): Screen {
  const { db, player, now } = context;
  makeWay(context);
  const row = insertHeapGame(db, { ...setting, playerId: player.id, status: 'playing', at: now });
  return heapScreen(context, advanceHeapGame(context, row, row.game));
}

function challenge(context: Context, setting: Setting, opponent: Person): Screen {
  const { t, db, now, player, server } = context;
  makeWay(context);
  const known = context.ensureApproachable(opponent);
  const name = context.nameOf(opponent);
  const other = known ?? enrol(db, server, { id: opponent.id, name, handle: name });
  const theirs = heapChallenge(db, other.id, player.id, now);
  if (theirs) return { ...heapScreen(context, theirs), fresh: true };
  const row = insertHeapGame(db, { ...setting, playerId: player.id, opponentId: other.id, status: 'offered', at: now });
  return {
    ...heapScreen(context, row),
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
  const rules = rulesOf(game);
  if (!same && !game.isPuzzle && rules !== 'classic') return beginWished(context, { rules }, opponent, game);
  const unplayed = (game.isPuzzle ? newPuzzle : newHeapGame)(rules, startOf(game));
  return begin(context, { game: unplayed, dealt, puzzle, day }, opponent);
}
