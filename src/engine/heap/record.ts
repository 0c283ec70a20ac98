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

/** A streak stands until a whole day has passed without a solved puzzle. */
export function streakOn(record: DailyRecord, day: number): number {
  return record.lastSolvedDay >= day - 1 ? record.dailyStreak : 0;
}

export function afterSolving(record: DailyRecord, day: number): DailyRecord {
  const dailyStreak = streakOn(record, day) + 1;
  return {
    dailiesSolved: record.dailiesSolved + 1,
    dailyStreak,
    bestDailyStreak: Math.max(record.bestDailyStreak, dailyStreak),
    lastSolvedDay: day,
  };
}
