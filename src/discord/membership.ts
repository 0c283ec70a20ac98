import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import { eraseServer, knownServers, notePresent, noteRemoved, REMOVED_SERVER_MS } from '../db/housekeeping.js';
import type { Game } from '../game/game.js';

/** Whether a server is on one of this process's shards. The terminal's own "server" is on none. */
function isOurs(client: Client, serverId: string): boolean {
  if (!/^\d+$/.test(serverId)) return false;
  return client.ws.shards.has(Number((BigInt(serverId) >> 22n) % BigInt(client.options.shardCount ?? 1)));
}

/**
 * Compares the stored servers with Discord's list, which names those in an outage too. Only here is a server erased,
 * by the process that can see that the bot is still absent. Tells whether it erased one: a large one takes a
 * moment, so players get their turn before the next.
 */
export function reviewMembership(client: Client, { services: { db }, clock }: Game): boolean {
  let expired: string | undefined;
  for (const { id, removedAt } of knownServers(db).filter((server) => isOurs(client, server.id))) {
    if (client.guilds.cache.has(id)) {
      if (removedAt !== null) notePresent(db, id);
    } else if (removedAt === null) noteRemoved(db, id, clock());
    else if (clock() - removedAt >= REMOVED_SERVER_MS) expired = id;
  }
  if (expired !== undefined) eraseServer(db, expired);
  return expired !== undefined;
}

/** An outage is another event, `guildUnavailable`, and so never starts the countdown to deletion. */
export function watchMembership(
  client: Client,
  { services: { db }, clock }: Game,
  guard: (work: () => void) => void,
): void {
  client.on(Events.GuildDelete, ({ id }) => guard(() => noteRemoved(db, id, clock())));
  client.on(Events.GuildCreate, ({ id }) => guard(() => notePresent(db, id)));
  // A removal between two sessions shows only as an absence from the new list, which discord.js overlooks.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    const listed = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !listed.has(id));
  });
}
