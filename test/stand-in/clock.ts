import { realTime } from './snowflake.js';

/** The time by which Discord's deadlines are judged. It runs by itself, and a test can push it forward. */
export class Clock {
  /** All the time that tests have skipped. */
  skipped = 0;

  /** How far Discord's date, as its ids and `Date` headers give it, is ahead of the real one. */
  dateAhead = 0;

  date(): number {
    return realTime() + this.dateAhead;
  }

  now(): number {
    return performance.now() + this.skipped;
  }

  advance(ms: number): void {
    this.skipped += ms;
  }
}
