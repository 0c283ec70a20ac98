import { type Client, Events } from 'discord.js';
import type { Troubles } from '../game/troubles.js';

/** Discord asks for a reconnection every few hours. One that takes less than this is no trouble. */
const PATIENCE_MS = 3000;

/** Tells when a shard has lost the gateway, and when it is back. discord.js itself tries twice a second, and for ever. */
export function watchGateway(client: Client, troubles: Troubles, isStopping: () => boolean): void {
  const lost = new Map<number, { timer: NodeJS.Timeout; error?: Error }>();
  const lose = (shard: number, error?: Error): void => {
    const tell = (): void => {
      // discord.js gives no error for a connection that is reset or refused.
      const cause = lost.get(shard)?.error ?? new Error('The connection is closed, reset or refused');
      if (!isStopping()) troubles.warn(`gateway ${shard}`, 'The gateway cannot be reached', cause, { shard });
    };
    const earlier = lost.get(shard);
    lost.set(shard, { timer: earlier?.timer ?? setTimeout(tell, PATIENCE_MS).unref(), error: error ?? earlier?.error });
  };
  const regain = (shard: number): void => {
    clearTimeout(lost.get(shard)?.timer);
    lost.delete(shard);
    troubles.end(`gateway ${shard}`);
  };
  client
    .on(Events.ShardReconnecting, (shard) => lose(shard))
    .on(Events.ShardError, (error, shard) => lose(shard, error))
    .on(Events.ShardResume, regain)
    .on(Events.ShardReady, regain);
}
