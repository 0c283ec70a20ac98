import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, Status } from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import type { Game } from '../game/game.js';
import { describeError } from '../game/log.js';
import { Painter } from '../workers/painter.js';
import { findStrayCommands } from './application.js';
import { type Connection, closeRefusal, createClient, refusalAt } from './client.js';
import { reasonsIn, reportUnanswered } from './failures.js';
import { watchGateway } from './gateway-watch.js';
import { Housekeeping } from './housekeeping.js';
import { watchMembership } from './membership.js';
import { Outbox } from './outbox.js';
import { inviteLink, registerCommands } from './registration.js';
import { notePickedChannels, noteThread } from './requests.js';
import { Responder } from './responder.js';

/** How long a stop waits for answers and DMs that are on their way, and then for a gateway that may be reconnecting. */
const STOP_MS = { answers: 3000, gateway: 300 };
/** The wait before another try at registering doubles from the first to the last. */
const REGISTER_MS = { first: 2000, last: 3_600_000 };

/** The game on Discord. */
export class Bot {
  readonly client: Client;
  readonly housekeeping: Housekeeping;
  readonly outbox: Outbox;
  /** Settles only if the bot cannot go on, with the reason. */
  readonly failure: Promise<Refusal>;
  /** When the gateway last took or refused a log-in, by `performance.now()`. */
  loggedInAt: number | undefined;
  private fail = (_reason: Refusal): void => {};
  private readonly answering = new Set<Promise<void>>();
  private isStopping = false;

  constructor(
    private readonly connection: Connection,
    private readonly game: Game,
  ) {
    const { log, troubles, library } = game.services;
    const client = createClient(connection);
    this.client = client;
    library.isShared = true;
    this.outbox = new Outbox(client.rest, game);
    this.housekeeping = new Housekeeping(game, () => (this.isConnected && client.isReady() ? client : undefined));
    this.failure = new Promise((resolve) => {
      this.fail = resolve;
    });

    const painter = new Painter((error) =>
      error ? troubles.warn('pictures', 'A picture fell back to text', error) : troubles.end('pictures'),
    );
    const responder = new Responder(client, game, painter, this.outbox);
    client.ws
      .on(GatewayDispatchEvents.InteractionCreate, noteThread)
      .on(GatewayDispatchEvents.InteractionCreate, notePickedChannels);
    client.on(Events.InteractionCreate, (interaction) => {
      const answer: Promise<void> = responder
        .receive(interaction)
        .then(
          () => troubles.end('answers'),
          (error) => reportUnanswered(troubles, error),
        )
        .then(() => void this.answering.delete(answer));
      this.answering.add(answer);
    });
    const backOnline = (): void => {
      game.services.onlineSince = game.clock();
    };
    const noteLogIn = (): void => {
      this.loggedInAt = performance.now();
    };
    client
      .on(Events.Error, (error) => log.warn({ error: describeError(error) }, 'The client failed'))
      .on(Events.ShardReady, backOnline)
      .on(Events.ShardResume, backOnline)
      .on(Events.ShardReady, noteLogIn)
      .once(Events.ShardDisconnect, ({ code }) => {
        if (this.loggedInAt === undefined) noteLogIn();
        this.fail(closeRefusal(code));
      });
    watchGateway(client, troubles, () => this.isStopping);
    watchMembership(client, game, () => this.housekeeping.tidy());
  }

  get isConnected(): boolean {
    return (
      !this.isStopping && this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready)
    );
  }

  /** Logs in and registers the commands. Returns the invite link, or throws a `Refusal` that says what went wrong. */
  async start(): Promise<string> {
    const { client } = this;
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(this.connection.token)]).catch(
      (error) => Promise.reject(refusalAt('login', error)),
    );
    const applicationId = (ready as Client<true>).application.id;
    if (this.isStopping) return inviteLink(applicationId);
    this.housekeeping.start();
    this.outbox.start();
    // One process is enough, and every set of processes has one with the first shard.
    const registered = client.ws.shards.has(0) && (await this.register(applicationId, REGISTER_MS.first));
    const shards = [...client.ws.shards.keys()];
    this.game.services.log.info({ servers: client.guilds.cache.size, shards, registered }, 'Ready');
    void this.reportStrayCommands(applicationId);
    return inviteLink(applicationId);
  }

  /** Stops listening, lets what is under way finish, and disconnects. */
  async stop(): Promise<void> {
    this.isStopping = true;
    this.housekeeping.stop();
    this.client.removeAllListeners(Events.InteractionCreate);
    const drained = Promise.all([...this.answering, this.outbox.stop()]);
    await Promise.race([drained, sleep(STOP_MS.answers, undefined, { ref: false })]);
    await Promise.race([this.client.destroy(), sleep(STOP_MS.gateway)]);
  }

  /** Tells whether the commands changed. If that fails, the bot plays on with those that there are, and tries again. */
  private async register(applicationId: string, retryMs: number): Promise<boolean> {
    const { troubles } = this.game.services;
    if (this.isStopping) return false;
    try {
      const isChanged = await registerCommands(this.client.rest, applicationId);
      troubles.end('registration');
      return isChanged;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const message = 'The commands could not be registered. The bot plays on, and will try again';
      troubles.warn('registration', message, error, { reasons: reasonsIn(error) });
      const retry = (): void =>
        void this.register(applicationId, Math.min(2 * retryMs, REGISTER_MS.last)).catch(this.fail);
      setTimeout(retry, retryMs).unref();
      return false;
    }
  }

  /** It takes a request for each server, so the start does not wait for it. */
  private async reportStrayCommands(applicationId: string): Promise<void> {
    const { client } = this;
    const { log } = this.game.services;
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
}
