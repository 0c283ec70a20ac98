import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, Status } from 'discord.js';
import { impatiently } from '../db/database.js';
import { forgetRequests } from '../db/housekeeping.js';
import type { Refusal } from '../engine/refusal.js';
import type { Game } from '../game/game.js';
import { cleanUp, runDueJobs } from '../game/jobs.js';
import { describeError, type Log } from '../game/log.js';
import { Painter } from '../workers/painter.js';
import { findStrayCommands } from './application.js';
import { type Connection, closeRefusal, createClient, loginRefusal } from './client.js';
import { logUnanswered } from './failures.js';
import { reviewMembership, watchMembership } from './membership.js';
import { Outbox } from './outbox.js';
import { inviteLink, registerCommands } from './registration.js';
import { notePickedChannels, noteThread } from './requests.js';
import { Responder } from './responder.js';

const FORGET_EVERY_MS = 250;
const ERASE_EVERY_MS = 1000;
const JOBS_EVERY_MS = 1000;
const SWEEP_EVERY_MS = 3_600_000;
/** Waiting for a lock holds up every player, and housekeeping can always come back later. */
const LOCK_WAIT_MS = 50;
/** How long a stop waits for answers and DMs that are on their way. */
const DRAIN_MS = 5000;

/** The game on Discord. */
export class Bot {
  readonly client: Client;
  /** Settles only if Discord closes the gateway for good, with the reason. */
  readonly failure: Promise<Refusal>;
  private readonly painter: Painter;
  private readonly outbox: Outbox;
  private readonly answering = new Set<Promise<void>>();
  private readonly timers: NodeJS.Timeout[] = [];
  private isStopping = false;

  constructor(
    private readonly connection: Connection,
    private readonly game: Game,
    private readonly log: Log,
  ) {
    const client = createClient(connection);
    const warn = (what: string) => (error: unknown) => log.warn({ error: describeError(error) }, what);
    this.client = client;
    game.services.library.isShared = true;
    this.painter = new Painter(warn('A picture fell back to text'));
    this.outbox = new Outbox(client.rest, game, log);
    this.failure = new Promise((resolve) =>
      client.once(Events.ShardDisconnect, ({ code }) => resolve(closeRefusal(code))),
    );

    const responder = new Responder(client, game, this.painter, this.outbox);
    client.ws
      .on(GatewayDispatchEvents.InteractionCreate, noteThread)
      .on(GatewayDispatchEvents.InteractionCreate, notePickedChannels);
    client.on(Events.InteractionCreate, (interaction) => {
      const answer: Promise<void> = responder
        .receive(interaction)
        .catch((error) => logUnanswered(log, error))
        .then(() => void this.answering.delete(answer));
      this.answering.add(answer);
    });
    client.on(Events.Error, warn('The client failed')).on(Events.ShardError, warn('The gateway failed'));
    const backOnline = (): void => {
      game.services.onlineSince = game.clock();
    };
    client.on(Events.ShardReady, backOnline).on(Events.ShardResume, backOnline);
    watchMembership(client, game, (work) => this.guard(work));
  }

  get isConnected(): boolean {
    return (
      !this.isStopping && this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready)
    );
  }

  /** Logs in and registers the commands. Returns the invite link, or throws a `Refusal` that says what went wrong. */
  async start(): Promise<string> {
    const { client, game, log } = this;
    let applicationId: string;
    try {
      const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(this.connection.token)]);
      applicationId = (ready as Client<true>).application.id;
      // One process is enough, and every set of processes has one with the first shard.
      const isChanged = client.ws.shards.has(0) && (await registerCommands(client.rest, applicationId));
      log.info(
        { servers: client.guilds.cache.size, shards: [...client.ws.shards.keys()], registered: isChanged },
        'Ready',
      );
    } catch (error) {
      throw loginRefusal(error);
    }
    if (this.isStopping) return inviteLink(applicationId);
    const runJobs = (): void => this.guard(() => runDueJobs(game.services, game.clock()));
    this.tidy();
    runJobs();
    this.timers.push(
      setInterval(runJobs, JOBS_EVERY_MS),
      setInterval(() => this.tidy(), SWEEP_EVERY_MS),
      setInterval(() => this.guard(() => forgetRequests(game.services.db, game.clock())), FORGET_EVERY_MS),
    );
    this.outbox.start();
    void this.reportStrayCommands(applicationId);
    return inviteLink(applicationId);
  }

  /** Drops whatever is due to go. It runs at the start and then hourly. */
  tidy(): void {
    this.guard(() => {
      const hasErased = this.isConnected && reviewMembership(this.client, this.game);
      if (hasErased) setTimeout(() => this.isConnected && this.tidy(), ERASE_EVERY_MS).unref();
      cleanUp(this.game.services, this.game.clock());
    });
  }

  /** Stops listening, lets what is under way finish, and disconnects. */
  async stop(): Promise<void> {
    this.isStopping = true;
    for (const timer of this.timers) clearInterval(timer);
    this.client.removeAllListeners(Events.InteractionCreate);
    const drained = Promise.all([...this.answering, this.outbox.stop()]);
    await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })]);
    await this.client.destroy();
  }

  /** It takes a request for each server, so the start does not wait for it. */
  private async reportStrayCommands(applicationId: string): Promise<void> {
    const { client, log } = this;
    try {
      for (const { server, names } of await findStrayCommands(client.rest, applicationId, [
        ...client.guilds.cache.values(),
      ]))
        log.warn(
          { server: server.id, commands: names },
          'A server still lists commands of an earlier bot. "arcanum doctor --remove-old-commands" removes them',
        );
    } catch (error) {
      if (!this.isStopping) log.warn({ error: describeError(error) }, 'Servers’ own commands could not be checked');
    }
  }

  /** Background work that fails is logged, and tried again at its next turn. */
  private guard(work: () => void): void {
    try {
      impatiently(this.game.services.db, LOCK_WAIT_MS, work);
    } catch (error) {
      this.log.warn({ error: describeError(error) }, 'Housekeeping failed');
    }
  }
}
