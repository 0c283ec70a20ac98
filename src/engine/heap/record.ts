import type { HeapGame } from './heap.js';
import { winnerOf } from './heap.js';

export interface HeapRecord {
  readonly heapWins: number;
  readonly heapLosses: number;
  readonly heapStreak: number;
  readonly heapBestStreak: number;
}

/** A heap of one is lost by whoever moves first, and proves nothing about either player. */
export function isRecorded(game: HeapGame): boolean {
  return winnerOf(game) !== null && game.start > 1;
}

export function recordAfter(record: HeapRecord, hasWon: boolean): HeapRecord {
  const heapStreak = hasWon ? record.heapStreak + 1 : 0;
  return {
    heapWins: record.heapWins + Number(hasWon),
    heapLosses: record.heapLosses + Number(!hasWon),
    heapStreak,
    heapBestStreak: Math.max(record.heapBestStreak, heapStreak),
  };
}
