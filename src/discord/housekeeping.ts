import type { Client } from 'discord.js';
import { forgetRequests, mendFutureDates } from '../db/housekeeping.js';
import { noteRunning } from '../db/running-days.js';
import { dayOf, nextMidnight } from '../engine/calendar.js';
import type { Game } from '../game/game.js';
import { cleanUp } from '../game/jobs.js';
import { reviewMembership } from './membership.js';

const CHECK_EVERY_MS = 1000;
const TIDY_EVERY_MS = 3_600_000;

/** The bot's timed work on its database. Whatever fails is tried again at the next turn. */
export class Housekeeping {
  private timer: NodeJS.Timeout | undefined;
  private tidyAt = 0;
  private hasMendedDates = false;
  /** What the log last said of each server's countdown. */
  private told = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly connected: () => Client<true> | undefined,
  ) {}

  start(): void {
    this.turn();
    this.timer = setInterval(() => this.turn(), CHECK_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Drops whatever is due to go: at the start, hourly and at midnight. It waits for the gateway. */
  tidy(): void {
    const { game } = this;
    const { db } = game.services;
    const now = game.clock();
    const client = this.connected();
    this.tidyAt = 0;
    if (!client) return;
    game.inBackground('tidying', () => {
      if (!this.hasMendedDates) db.transaction(() => mendFutureDates(db, now), { behavior: 'immediate' });
      this.hasMendedDates = true;
      noteRunning(db, dayOf(now));
      const isMoreDue = this.reviewServers(client);
      cleanUp(game.services, now);
      if (!isMoreDue) this.tidyAt = Math.min(now + TIDY_EVERY_MS, nextMidnight(now));
    });
  }

  private turn(): void {
    const { game } = this;
    if (game.clock() >= this.tidyAt) this.tidy();
    game.inBackground('requests', () => forgetRequests(game.services.db, game.clock()));
  }

  /** Tells whether another server is due to be erased. */
  private reviewServers(client: Client<true>): boolean {
    const running = reviewMembership(client, this.game);
    for (const { id, cause, daysLeft } of running.filter(({ id, daysLeft }) => this.told.get(id) !== daysLeft))
      this.game.services.log.warn(
        { server: id, cause, daysLeft },
        'A server’s data will be erased unless it comes back',
      );
    this.told = new Map(running.map(({ id, daysLeft }) => [id, daysLeft]));
    return running.some(({ daysLeft }) => daysLeft === 0);
  }
}
