import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasBlocked } from '../db/blocks.js';
import { findMessage, leaseNextDm, type Message, updateDelivery } from '../db/mail.js';
import { ensureServer, noteDmRefused, type PlayerRow, playerWithId, updatePlayer } from '../db/players.js';
import { isSilenced } from '../db/sanctions.js';
import { languageFor } from '../game/context.js';
import type { Game } from '../game/game.js';
import { patiently } from '../game/heavy-work.js';
import { describeError } from '../game/log.js';
import { acceptsDms, dmScreen, messageBody } from '../game/members/letters.js';
import { translator } from '../i18n/catalogue.js';
import { dmOrigin } from './custom-id.js';
import { mendNextPost, postNextDigest } from './news-posts.js';
import { payloadOf } from './payload.js';
import { giveNextRole } from './roles.js';

/** Discord publishes no limit for DMs, but blocks bots that open many quickly. */
const PACE_MS = 250;
const POLL_MS = 100;
/** A lease is renewed while its DM is in flight, so only a crash lets one run out. */
const LEASE_MS = 4000;
const MOST_ATTEMPTS = 6;
/** Each refusal counts towards a ban of the bot's address, so a closed inbox is left alone for this long. */
const CLOSED_MS = 3_600_000;
/** An interaction's token lasts 15 minutes. */
const RECEIPT_MS = 14 * 60_000;

/** Discord refused for good, as with closed DMs, and asking again would only count against the bot. */
function isFinal(error: unknown): boolean {
  const passing: unknown[] = [RESTJSONErrorCodes.OpeningDirectMessagesTooFast, RESTJSONErrorCodes.UnknownChannel];
  return error instanceof DiscordAPIError && !passing.includes(error.code);
}

/** Carries stored messages by DM, news to its channels and roles to members, one at a time. Processes can share it. */
export class Outbox {
  private readonly stopping = new AbortController();
  private rounds?: Promise<void>;
  private readonly watchers = new Map<number, { until: number; tell: () => Promise<void> }>();

  constructor(
    private readonly rest: REST,
    private readonly game: Game,
  ) {}

  start(): void {
    this.rounds ??= this.makeRounds();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.rounds;
  }

  /** Calls back once a message has gone by DM or been left in the inbox, whichever process tried it. */
  whenTried(id: number, tell: () => Promise<void>): void {
    this.watchers.set(id, { until: this.game.clock() + RECEIPT_MS, tell });
  }

  private async makeRounds(): Promise<void> {
    const { signal } = this.stopping;
    const { troubles } = this.game.services;
    while (!signal.aborted) {
      let pause = POLL_MS;
      try {
        await this.game.pause;
        const now = this.game.clock();
        const message = leaseNextDm(this.game.services.db, now, now + LEASE_MS);
        if (message) {
          await this.attempt(message);
          pause = PACE_MS;
        }
        await postNextDigest(this.rest, this.game);
        await mendNextPost(this.rest, this.game);
        await giveNextRole(this.rest, this.game);
        this.tellWatchers();
        troubles.end('outbox');
      } catch (error) {
        troubles.warn('outbox', 'The outbox could not be worked', error);
        pause = LEASE_MS;
      }
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  private tellWatchers(): void {
    for (const [id, { until, tell }] of this.watchers) {
      const isWaiting = findMessage(this.game.services.db, id)?.delivery === 'waiting';
      if (!isWaiting)
        tell().catch((error) => this.game.services.troubles.warn('answers', 'A receipt was not shown', error));
      if (!isWaiting || this.game.clock() > until) this.watchers.delete(id);
    }
  }

  private async attempt(message: Message): Promise<void> {
    const { db, log, troubles } = this.game.services;
    const recipient = playerWithId(db, message.recipientId);
    const renewal = setInterval(() => this.renew(message), LEASE_MS / 2);
    try {
      updateDelivery(db, message.id, { delivery: (await this.send(message, recipient)) ? 'sent' : 'inbox' });
    } catch (error) {
      if (isFinal(error)) {
        log.info({ message: message.id, error: describeError(error) }, 'A DM was not delivered');
        if (Object(error).status === 403) noteDmRefused(db, recipient.userId, this.game.clock());
      } else troubles.warn('DMs', 'DMs are not getting through', error);
      if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownChannel) {
        updatePlayer(db, recipient, { dmChannel: null });
      }
      const givesUp = isFinal(error) || message.attempts >= MOST_ATTEMPTS;
      updateDelivery(
        db,
        message.id,
        givesUp ? { delivery: 'inbox' } : { dueAt: this.game.clock() + 1000 * 2 ** message.attempts },
      );
    } finally {
      clearInterval(renewal);
    }
  }

  private renew({ id }: Message): void {
    try {
      updateDelivery(this.game.services.db, id, { dueAt: this.game.clock() + LEASE_MS });
    } catch (error) {
      this.game.services.troubles.warn('outbox', 'A lease could not be renewed', error);
    }
  }

  /** Returns false if the recipient's inbox is closed, they have blocked the sender, or the sender is muted or banned. */
  private async send(message: Message, recipient: PlayerRow): Promise<boolean> {
    const { services } = this.game;
    const { db, library } = services;
    const server = ensureServer(db, recipient.serverId);
    const sender = playerWithId(db, message.senderId);
    const wasRefused = recipient.dmRefusedAt !== null && this.game.clock() - recipient.dmRefusedAt < CLOSED_MS;
    if (wasRefused || !acceptsDms({ server, services }, recipient)) return false;
    if (hasBlocked(db, recipient, sender.userId) || isSilenced(db, sender.id)) return false;
    const t = translator(languageFor(recipient, server));
    const body = await patiently(() => messageBody(t, message, sender, (id) => library.find(server.id, id)));
    const payload = payloadOf(dmScreen(t, message, sender, server, body), dmOrigin(recipient.userId, server.id));
    // The nonce comes from the stored row, so that a retry after a crash is known for the same message.
    const nonce = `${message.id.toString(36)}-${message.at.toString(36)}`;
    await this.rest.post(Routes.channelMessages(await this.channelOf(recipient)), {
      body: { ...payload, nonce, enforce_nonce: true },
    });
    services.troubles.end('DMs');
    return true;
  }

  private async channelOf(recipient: PlayerRow): Promise<string> {
    if (recipient.dmChannel) return recipient.dmChannel;
    const { id } = (await this.rest.post(Routes.userChannels(), { body: { recipient_id: recipient.userId } })) as {
      id: string;
    };
    updatePlayer(this.game.services.db, recipient, { dmChannel: id });
    return id;
  }
}
