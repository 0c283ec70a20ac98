export interface HeapRecord {
  readonly heapWins: number;
  readonly heapLosses: number;
  readonly heapStreak: number;
  readonly heapBestStreak: number;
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

export interface DailyRecord {
  readonly dailiesSolved: number;
  /** The days in a row that were solved, up to `lastSolvedDay`. */
  readonly dailyStreak: number;
  readonly bestDailyStreak: number;
  readonly lastSolvedDay: number;
}

/** A streak stands until a whole day has passed without a solved puzzle, but for days on which nobody could play. */
export function streakOn(record: DailyRecord, day: number, daysOff: number): number {
  return record.lastSolvedDay + daysOff >= day - 1 ? record.dailyStreak : 0;
}

export function afterSolving(record: DailyRecord, day: number, streak: number): DailyRecord {
  const dailyStreak = streak + 1;
  return {
    dailiesSolved: record.dailiesSolved + 1,
    dailyStreak,
    bestDailyStreak: Math.max(record.bestDailyStreak, dailyStreak),
    lastSolvedDay: day,
  };
}
