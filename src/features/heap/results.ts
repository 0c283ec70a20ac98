import { claim, claimAsPair, hasClaimed } from '../../db/claims.js';
import type { Database } from '../../db/database.js';
import { updatePlayer } from '../../db/players.js';
import { heapDailies } from '../../db/schema/heap.js';
import { dayOf } from '../../engine/calendar.js';
import { type HeapGame, movesToCount, otherSeat, rulesOf, winnerOf } from '../../engine/heap/heap.js';
import { hasMastered } from '../../engine/heap/ladder.js';
import { afterSolving, recordAfter } from '../../engine/heap/record.js';
import type { Rules } from '../../engine/heap/rule-sets.js';
import { startKey } from '../../engine/heap/starts.js';
import { upTo } from '../../engine/numbers.js';
import type { Context } from '../../game/context.js';
import { raiseTally, recordBest } from '../../game/rewards/tallies.js';
import { grantTitle } from '../../game/rewards/titles.js';
import { only } from '../../screens/screen.js';
import { dailyStreakOf, findTry, type HeapRow, isTryOf, recordOf, saveRecord } from './store.js';

/** Trivial starts are endless, so only this many of a player's own choosing count under each rule set. */
export const CHOSEN_STARTS = 5;

export const startClaim = (game: HeapGame): string => `heap-start/${startKey(game)}`;

function isNewStart(db: Database, { playerId, dealt, game }: HeapRow): boolean {
  if (hasClaimed(db, playerId, startClaim(game))) return false;
  const mayCount =
    dealt || upTo(CHOSEN_STARTS).some((slot) => claim(db, playerId, `heap-chosen/${rulesOf(game)}/${slot}`));
  return mayCount && claim(db, playerId, startClaim(game));
}

export function movesNeeded({ game, opponentId, dealt }: HeapRow): number {
  return movesToCount(game, { isAgainstPen: opponentId === null, isDealt: dealt });
}

export function wasPlayed(row: HeapRow): boolean {
  return row.game.takes.length >= 2 * movesNeeded(row);
}

/** Every match that was played goes on the players' records. Tells whether its win also earned a point. */
function recordMatch(context: Context, row: HeapRow): boolean {
  const { db, server, now } = context;
  const winningSeat = winnerOf(row.game) ?? 0;
  const seated = [row.opponentId, row.playerId].map((id) => (id === null ? undefined : context.playerWithId(id)));
  const [winner, loser] = [seated[winningSeat], seated[otherSeat(winningSeat)]];
  for (const player of only(winner, loser)) updatePlayer(db, player, recordAfter(player, player === winner));
  if (!winner) return false;
  const owner = { playerId: winner.id };
  if (!loser) recordBest(context, owner, `heap-won:${rulesOf(row.game)}`);
  if (!(loser ? claimAsPair(db, server, [winner, loser], 'heap-pair', dayOf(now)) : isNewStart(db, row))) return false;
  const record = recordOf(db, winner);
  saveRecord(db, { ...record, points: record.points + 1 });
  raiseTally(context, owner, 'heap-wins');
  return true;
}

function recordPuzzle(context: Context, number: number, rules: Rules): void {
  const record = recordOf(context.db, context.player);
  const solved = [...new Set([...record.solved, number])];
  saveRecord(context.db, { ...record, solved });
  recordBest(context, record, 'heap-puzzles', solved.length);
  if (hasMastered(solved, rules)) grantTitle(context, record, `heap-${rules}`);
}

/** A try counts for the day on which it began, whenever it ends. */
function recordDaily(context: Context, day: number): void {
  const { db, player, now } = context;
  const seconds = Math.max(0, Math.round((now - (findTry(db, player.id, day)?.startedAt ?? now)) / 1000));
  db.update(heapDailies).set({ seconds }).where(isTryOf(player.id, day)).run();
  const record = recordOf(db, player);
  const after = afterSolving(record, day, dailyStreakOf(db, record, day));
  saveRecord(db, { ...record, ...after });
  raiseTally(context, record, 'heap-dailies');
  recordBest(context, record, 'heap-streak', after.dailyStreak);
}

/** Puts a finished game on record, and tells whether it counts on a board. */
export function recordResult(context: Context, row: HeapRow): boolean {
  const { game, puzzle, day, ranked } = row;
  if (!game.isPuzzle) return wasPlayed(row) && recordMatch(context, row);
  if (winnerOf(game) === 1) {
    if (puzzle !== null) recordPuzzle(context, puzzle, rulesOf(game));
    if (day !== null && ranked) recordDaily(context, day);
  }
  return ranked;
}
