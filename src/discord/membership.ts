import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import { type Countdown, countdowns, eraseServer, knownServers, noteAbsent, notePresent } from '../db/absences.js';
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
 * by the process that can see that the bot is still absent. It erases one at a time, since a large one takes a
 * moment, and returns the countdowns that remain.
 */
export function reviewMembership(client: Client<true>, { services: { db, log }, clock }: Game): Countdown[] {
  for (const id of knownServers(db).filter((known) => isOurs(client, known))) {
    if (client.guilds.cache.has(id)) notePresent(db, id, client.user.id);
    else noteAbsent(db, id, clock());
  }
  const running = countdowns(db, clock(), client.user.id).filter(({ id }) => isOurs(client, id));
  const expired = running.find(({ daysLeft }) => daysLeft === 0);
  if (expired) {
    eraseServer(db, expired.id);
    log.warn({ server: expired.id, cause: expired.cause }, 'A server’s data was erased, at the end of its countdown');
  }
  return running.filter((countdown) => countdown !== expired);
}

/** An outage is another event, `guildUnavailable`, and so never starts the countdown. */
export function watchMembership(client: Client, game: Game, onRemoval: () => void): void {
  const { db, log } = game.services;
  const note = (id: string, botId: string | null): void =>
    void game.inBackground('membership', () => notePresent(db, id, botId));
  client.on(Events.GuildCreate, (guild) => note(guild.id, guild.client.user.id));
  client.on(Events.GuildDelete, onRemoval);
  // A server that added the app without the bot scope is on no list, and is known only by its interactions.
  const botless = new Set<string>();
  client.on(Events.InteractionCreate, ({ guildId }) => {
    if (!guildId || client.guilds.cache.has(guildId)) return;
    note(guildId, null);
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
