import { type Client, Events, RESTEvents, type ResponseLike, Routes } from 'discord.js';
import type { Troubles } from '../game/troubles.js';

/** Far more than an answer can be late, or a `Date` header rounded. */
const TOLERANCE_MS = 60_000;

export function isOffFrom(time: number, other: number): boolean {
  return Math.abs(time - other) > TOLERANCE_MS;
}

/** Discord's time when it answered, or NaN if it did not say. */
export function timeOf({ headers }: ResponseLike): number {
  return Date.parse(headers.get('date') ?? '');
}

/**
 * The game's time: the host's own while that agrees with Discord's, and otherwise Discord's. Days close and data expires
 * by it, so a host's clock that is wrong, or leaps, changes nothing.
 */
export class DiscordClock {
  /** What is added to the host's time. */
  private correction = 0;
  /** The host's time less the time that has really passed, which changes only when the clock is set. */
  private origin = Date.now() - performance.now();
  private onLeap = (): void => {};

  /** After a leap, time runs on as before until Discord has said which is right. */
  readonly now = (): number => {
    const host = Date.now();
    const leap = host - performance.now() - this.origin;
    this.origin += leap;
    if (Math.abs(leap) > TOLERANCE_MS) {
      this.correction -= Math.round(leap);
      this.onLeap();
    }
    return host + this.correction;
  };

  /** The log-in's first request gives the time, before anything is played. */
  follow(client: Client, troubles: Troubles): void {
    const hear = (time: number): void => {
      if (Number.isNaN(time)) return;
      if (isOffFrom(time, this.now())) this.correction = time - Date.now();
      if (Math.abs(this.correction) < TOLERANCE_MS / 2) this.correction = 0;
      if (this.correction === 0) troubles.end('clock');
      else {
        const facts = { host: new Date(Date.now()).toISOString(), discord: new Date(time).toISOString() };
        troubles.warn(
          'clock',
          'This machine’s clock disagrees with Discord’s, which the game follows',
          undefined,
          facts,
        );
      }
    };
    client.rest.on(RESTEvents.Response, (_, response) => hear(timeOf(response)));
    // An interaction may be an old one that is sent again, so it shows only that it is not earlier.
    client.prependListener(Events.InteractionCreate, ({ createdTimestamp }) => {
      if (createdTimestamp > this.now() + TOLERANCE_MS) hear(createdTimestamp);
    });
    const ask = (): void => void client.rest.get(Routes.user()).catch(() => undefined);
    this.onLeap = ask;
    // A machine that wakes from sleep cannot ask until it is connected again.
    client.on(Events.ShardResume, ask);
  }
}
