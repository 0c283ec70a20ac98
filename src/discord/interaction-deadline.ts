import { type BaseInteraction, type Client, Events, RESTEvents } from 'discord.js';
import { timeOf } from './clock.js';
import { shardOf } from './membership.js';

/** Past this age, an answer might no longer reach Discord within its three seconds. */
const DOUBTFUL_MS = 2000;

/**
 * Tells which interactions may be too late to answer. It only ever doubts: Discord decides, by taking or refusing a
 * deferral, so a wrong guess or a wrong clock costs one request and turns nobody away.
 */
export class InteractionDeadline {
  /** How far the host's clock is ahead of Discord's, by the quickest news from there. */
  private ahead = Number.POSITIVE_INFINITY;
  /** Shards that have lost their connection. What comes before they have resumed is a replay. */
  private readonly resuming = new Set<number>();

  constructor(private readonly client: Client) {
    const resumed = (shard: number): void => void this.resuming.delete(shard);
    client.on(Events.ShardReconnecting, (shard) => void this.resuming.add(shard));
    client.on(Events.ShardResume, resumed).on(Events.ShardReady, resumed);
    client.rest.once(RESTEvents.Response, (_, response) => this.note(timeOf(response)));
  }

  /** Notes an arrival. `isDoubtful` is for the moment before the move, and `wasInTime` for when Discord says so. */
  watch({ createdTimestamp, guildId }: BaseInteraction): { isDoubtful(): boolean; wasInTime(): void } {
    const delay = Date.now() - createdTimestamp;
    const isReplay = this.resuming.has(shardOf(this.client, guildId));
    this.note(createdTimestamp);
    return {
      isDoubtful: () => isReplay || Date.now() - this.ahead - createdTimestamp > DOUBTFUL_MS,
      wasInTime: () => {
        this.ahead = delay;
      },
    };
  }

  private note(discordTime: number): void {
    if (!Number.isNaN(discordTime)) this.ahead = Math.min(this.ahead, Date.now() - discordTime);
  }
}
