import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import { eraseServer, knownServers, notePresent, noteRemoved, REMOVED_SERVER_MS } from '../db/housekeeping.js';
import type { Game } from '../game/game.js';

/** Whatever has no server belongs to the first shard. */
export function shardOf(client: Client, serverId: string | null): number {
  return Number((BigInt(serverId ?? 0) >> 22n) % BigInt(client.options.shardCount ?? 1));
}

/** Whether a server is on one of this process's shards. The terminal's own "server" is on none. */
function isOurs(client: Client, serverId: string): boolean {
  return /^\d+$/.test(serverId) && client.ws.shards.has(shardOf(client, serverId));
}

/**
 * Compares the stored servers with Discord's list, which names those in an outage too. Only here is a server erased,
 * by the process that can see that the bot is still absent. Tells whether it erased one: a large one takes a
 * moment, so players get their turn before the next.
 */
export function reviewMembership(client: Client, { services: { db, log }, clock }: Game): boolean {
  let expired: string | undefined;
  for (const { id, removedAt } of knownServers(db).filter((server) => isOurs(client, server.id))) {
    if (client.guilds.cache.has(id)) {
      if (removedAt !== null) notePresent(db, id);
    } else if (removedAt === null) noteRemoved(db, id, clock());
    else if (clock() - removedAt >= REMOVED_SERVER_MS) expired = id;
  }
  if (expired === undefined) return false;
  eraseServer(db, expired);
  log.warn({ server: expired }, 'A server’s data was erased, after 30 days without the bot and without play');
  return true;
}

/** An outage is another event, `guildUnavailable`, and so never starts the countdown to deletion. */
export function watchMembership(
  client: Client,
  { services: { db, log }, clock }: Game,
  guard: (work: () => void) => void,
): void {
  client.on(Events.GuildDelete, ({ id }) => guard(() => noteRemoved(db, id, clock())));
  client.on(Events.GuildCreate, ({ id }) => guard(() => notePresent(db, id)));
  // A server that added the app without the bot scope is on no list, and is known only by its interactions.
  const botless = new Set<string>();
  client.on(Events.InteractionCreate, ({ guildId }) => {
    if (!guildId || client.guilds.cache.has(guildId)) return;
    guard(() => notePresent(db, guildId));
    if (!botless.has(guildId))
      log.warn({ server: guildId }, 'A server added the app without the bot scope. Invite it with the printed link');
    botless.add(guildId);
  });
  // A removal between two sessions shows only as an absence from the new list, which discord.js overlooks.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    const listed = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !listed.has(id));
  });
}
