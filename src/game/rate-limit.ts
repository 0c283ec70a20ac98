const MINUTE_MS = 60_000;

/** Counts each player's commands by the minute. It remembers two minutes at most, and so stays small. */
export class RateLimit {
  private current = new Map<string, { since: number; count: number }>();
  private previous = this.current;
  private turnedAt = 0;

  constructor(readonly perMinute: number) {}

  /** Counts a command, and returns the seconds to wait if it is one too many. */
  secondsToWait(userId: string, now: number): number {
    if (this.perMinute === 0) return 0;
    if (Math.abs(now - this.turnedAt) >= MINUTE_MS) {
      this.previous = this.current;
      this.current = new Map();
      this.turnedAt = now;
    }
    let window = this.current.get(userId) ?? this.previous.get(userId);
    if (!window || now < window.since || now - window.since >= MINUTE_MS) window = { since: now, count: 0 };
    this.current.set(userId, window);
    window.count += 1;
    return window.count > this.perMinute ? Math.ceil((window.since + MINUTE_MS - now) / 1000) : 0;
  }
}
