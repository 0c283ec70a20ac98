import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Clock } from './clock.js';
import type { RegisteredCommand } from './command-input.js';
import type { Refusal } from './errors.js';
import { Faults } from './faults.js';
import { Connection } from './gateway/connection.js';
import { Guild, type GuildOptions } from './guild.js';
import { Interactions } from './interactions.js';
import { Platform } from './platform.js';
import { Api } from './rest/api.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { until } from './until.js';
import type { User } from './user.js';

export async function startStandIn(settings: Partial<Settings> = {}): Promise<StandIn> {
  // Idle connections stay open, because closing one just as the bot reuses it would be a fault that nobody asked for.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return new StandIn(server, new Platform({ ...DEFAULT_SETTINGS, ...settings }, `http://127.0.0.1:${port}`));
}

export class StandIn {
  readonly apiUrl: string;
  readonly token: string;
  /** The bot's account, in a shape that a user option accepts. */
  readonly bot: { id: string; user: User };
  readonly clock: Clock;
  readonly faults: Faults;
  /** What was refused through the bot's own fault. */
  readonly refusals: Refusal[];
  /** What was refused because of something that the test arranged. */
  readonly excused: Refusal[];
  readonly requests: string[];
  readonly until = until;
  readonly #server: Server;
  readonly #sockets: WebSocketServer;
  readonly #platform: Platform;
  readonly #interactions: Interactions;

  constructor(server: Server, platform: Platform) {
    this.#server = server;
    this.#platform = platform;
    this.#interactions = new Interactions(platform);
    this.apiUrl = `${platform.origin}/api`;
    this.token = platform.token;
    this.bot = { id: platform.bot.id, user: platform.bot };
    this.clock = platform.clock;
    this.faults = new Faults(platform, this.#interactions);
    this.refusals = platform.refusals;
    this.excused = platform.excused;
    this.requests = platform.requests;

    const api = new Api(platform, this.#interactions, this.faults);
    server.on('request', (request, response) => api.serve(request, response));
    const verifyClient = ({ req }, admit) => {
      if (platform.gatewayRefusal === 'reset') req.socket.resetAndDestroy();
      else admit(!platform.gatewayRefusal, 503);
    };
    this.#sockets = new WebSocketServer({ server, verifyClient }).on('connection', async (socket, request) => {
      await platform.gatewayMended;
      new Connection(platform, socket).open(new URL(request.url ?? '', platform.origin).searchParams);
    });
  }

  get commands(): RegisteredCommand[] {
    return this.#platform.commands;
  }

  /** What the Developer Portal holds, to be changed by a test. */
  get portal(): Platform['portal'] {
    return this.#platform.portal;
  }

  /** Emoji that are in Unicode, and that this Discord refuses on a button all the same. */
  get unknownEmoji(): Set<string> {
    return this.#platform.unknownEmoji;
  }

  get registrations(): number {
    return this.#platform.registrations;
  }

  get identifies(): number {
    return this.#platform.identifies;
  }

  get resumes(): number {
    return this.#platform.resumes;
  }

  addGuild(name: string, options: GuildOptions = {}): Guild {
    const guild = new Guild(this.#platform, this.#interactions, name, options);
    if (options.withoutBot) return guild;
    guild.addBot();
    this.#platform.bot.memberships.set(guild, { admin: false });
    return guild;
  }

  /** Whether commands are registered and a live bot is on each of the given shards, or else on all of them. */
  async isReady(shards?: number[]): Promise<boolean> {
    const sessions = [...this.#platform.sessions];
    const alive = await Promise.all(sessions.map((session) => session.isAlive()));
    const live = sessions.filter((_, index) => alive[index]);
    const wanted = shards ?? Array.from({ length: live[0]?.shardCount ?? 1 }, (_, shard) => shard);
    return this.commands.length > 0 && wanted.every((shard) => live.some((session) => session.shard === shard));
  }

  async ready({ shards, timeoutMs = 30_000 }: { shards?: number[]; timeoutMs?: number } = {}): Promise<void> {
    await until(() => this.isReady(shards), timeoutMs).catch(() => {
      const seen = `${this.identifies} identifies, ${this.commands.length} commands`;
      throw new Error(`No bot was ready after ${timeoutMs} ms: ${seen}, refusals ${JSON.stringify(this.refusals)}`);
    });
  }

  async close(): Promise<void> {
    this.#interactions.close();
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
