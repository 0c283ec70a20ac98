import { claim, claimAsPair, hasClaimed } from '../../db/claims.js';
import type { Database } from '../../db/database.js';
import { otherSide } from '../../engine/battle/fighter.js';
import { type HeapGame, movesToCount, winnerOf } from '../../engine/heap/heap.js';
import { hasMastered } from '../../engine/heap/ladder.js';
import type { Rules } from '../../engine/heap/rule-sets.js';
import { startKey } from '../../engine/heap/starts.js';
import { upTo } from '../../engine/numbers.js';
import type { Context } from '../../game/context.js';
import { raiseTally, recordBest, setTally } from '../../game/members/tallies.js';
import { grantTitle } from '../../game/members/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import { earnCast } from '../war/allowance.js';
import { ownRecord, recordOf } from './record.js';
import { findTry, type HeapRow, isAgainstPen, isTryOf } from './store.js';
import { heapDailies } from './tables.js';

/** Trivial starts are endless, so only this many of a player's own choosing count under each rule set. */
export const CHOSEN_STARTS = 5;

export const startClaim = (game: HeapGame): string => `heap-start/${startKey(game)}`;

function isNewStart(db: Database, playerId: number, { dealt, game }: HeapRow): boolean {
  if (hasClaimed(db, playerId, startClaim(game))) return false;
  const mayCount =
    dealt || upTo(CHOSEN_STARTS).some((slot) => claim(db, playerId, `heap-chosen/${game.rules}/${slot}`));
  return mayCount && claim(db, playerId, startClaim(game));
}

export function movesNeeded(row: HeapRow): number {
  return movesToCount(row.game, { isAgainstPen: isAgainstPen(row), isDealt: row.dealt });
}

export function wasPlayed(row: HeapRow): boolean {
  return row.game.takes.length >= 2 * movesNeeded(row);
}

/** A pupil is beaten only from a start that was dealt, and is worth a point once. */
function beatsPupil(context: ServerContext, playerId: number, { game: { pupil }, dealt }: HeapRow): boolean {
  if (!pupil || !dealt || recordOf(context.db, playerId, 0).beaten.includes(pupil)) return false;
  recordBest(context, { playerId }, `heap-pupil:${pupil}`);
  return true;
}

/** Every match that was played goes on the players' records. Tells whether its win also earned a point. */
export function recordMatch(context: ServerContext, row: HeapRow): boolean {
  const { db, server } = context;
  if (!wasPlayed(row)) return false;
  const players = row.participants.map(({ playerId }) => context.playerWithId(playerId));
  const winningSeat = otherSide(winnerOf(row.game) ?? 0);
  const [winner, loser] = [players[winningSeat], players[otherSide(winningSeat)]];
  for (const { id: playerId } of players) {
    const hasWon = playerId === winner?.id;
    const run = hasWon ? recordOf(db, playerId, 0).run + 1 : 0;
    raiseTally(context, { playerId }, 'heap-games-won', Number(hasWon));
    raiseTally(context, { playerId }, 'heap-games-lost', Number(!hasWon));
    setTally(context, { playerId }, 'heap-run', run);
    recordBest(context, { playerId }, 'heap-best-run', run);
  }
  if (!winner) return false;
  const owner = { playerId: winner.id };
  if (!loser && !row.game.pupil) recordBest(context, owner, `heap-won:${row.game.rules}`);
  const isPoint = loser
    ? claimAsPair(db, server, [winner, loser], 'heap-pair', context.today)
    : row.game.pupil
      ? beatsPupil(context, winner.id, row)
      : isNewStart(db, winner.id, row);
  if (isPoint) raiseTally(context, owner, 'heap-wins');
  return isPoint;
}

function recordPuzzle(context: Context, number: number, rules: Rules): void {
  const owner = { playerId: context.player.id };
  recordBest(context, owner, `heap-solved:${number}`);
  const { solved } = ownRecord(context);
  recordBest(context, owner, 'heap-puzzles', solved.length);
  if (hasMastered(solved, rules)) grantTitle(context, owner, `heap-${rules}`);
}

/** A try counts for the day on which it began, whenever it ends. */
function recordDaily(context: Context, day: number): void {
  const { db, player, now } = context;
  const seconds = Math.max(0, Math.round((now - (findTry(db, player.id, day)?.startedAt ?? now)) / 1000));
  db.update(heapDailies).set({ seconds }).where(isTryOf(player.id, day)).run();
  const owner = { playerId: player.id };
  const streak = recordOf(db, player.id, day).streak + 1;
  setTally(context, owner, 'heap-daily-run', streak);
  setTally(context, owner, 'heap-daily-last', day);
  raiseTally(context, owner, 'heap-dailies');
  recordBest(context, owner, 'heap-streak', streak);
  earnCast(context, day);
}

/** Puts a finished game on record, and tells whether it counts on a board. */
export function recordResult(context: Context, row: HeapRow): boolean {
  const { game, puzzle, day, ranked } = row;
  if (!game.isPuzzle) return recordMatch(context, row);
  if (winnerOf(game) === 1) {
    if (puzzle !== null) recordPuzzle(context, puzzle, game.rules);
    if (day !== null && ranked) recordDaily(context, day);
  }
  return ranked;
}
