import { RESTJSONErrorCodes as Codes, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Database } from '../db/database.js';
import { heroIdsOf } from '../db/heroes.js';
import { post } from '../db/mail.js';
import { ensureServer } from '../db/players.js';
import { leaseNextPost, type NewsChannel, updateNewsChannel } from '../db/posts.js';
import { dayOf, nextMidnight } from '../engine/calendar.js';
import { NOTHING } from '../engine/goods/goods.js';
import { languageFor } from '../game/context.js';
import type { Game } from '../game/game.js';
import { patiently } from '../game/heavy-work.js';
import { describeError } from '../game/log.js';
import { type Digest, digestButtons, latestDigest } from '../game/news/digest.js';
import { ServerContext } from '../game/server-context.js';
import { languageOf, translator } from '../i18n/catalogue.js';
import { DEFAULT_WORLD } from '../world/bundled.js';
import { payloadOf } from './payload.js';

/** A post that fails for a passing reason, or whose process dies, is tried again when its lease runs out. */
const LEASE_MS = 60_000;
const PASSING: readonly unknown[] = [
  Codes.ActionCannotBePerformedDueToSlowmodeRateLimit,
  Codes.ChannelWriteRateLimit,
  Codes.ServerWriteRateLimit,
  Codes.SendMessagesHasBeenTemporarilyDisabled,
];

/** One digest, however many days have been missed: that of the latest on which anything happened. */
function owedDigest({ services }: Game, row: NewsChannel, now: number): Digest | undefined {
  const { db } = services;
  const context = new ServerContext(services, ensureServer(db, row.serverId), now);
  const language = row.adminId === null ? undefined : languageFor(context.playerWithId(row.adminId), context.server);
  const wording = { t: translator(languageOf(context.server.language) ?? language), world: context.startingWorld };
  const digest = db.$client.transaction(() => latestDigest(context, wording, row.day + 1, dayOf(now) - 1)).immediate();
  return digest && { ...digest, screen: { ...digest.screen, rows: [digestButtons(wording)] } };
}

/** Asking again after a refusal would only count against the bot, so the posts stop until an admin mends the cause. */
function stop(db: Database, { serverId, adminId }: NewsChannel, { code }: DiscordAPIError, now: number): void {
  updateNewsChannel(db, serverId, { status: code === Codes.UnknownChannel ? 'gone' : 'forbidden' });
  if (adminId === null) return;
  const body = { key: 'news-stopped', world: DEFAULT_WORLD, ...NOTHING };
  post(db, { senderId: adminId, recipientId: adminId, body, byDm: heroIdsOf(db, adminId).length > 0 }, now);
}

/** The outbox's other load: posts the news of one server whose day has ended, if there is one. */
export async function postNextDigest(rest: REST, game: Game): Promise<void> {
  const { db, log } = game.services;
  const now = game.clock();
  const row = leaseNextPost(db, now, now + LEASE_MS);
  if (!row) return;
  try {
    const digest = await patiently(() => owedDigest(game, row, now));
    if (digest) {
      // A retry after a crash has the same nonce, and so is known for the same message.
      const nonce = `${BigInt(row.channel).toString(36)}-${digest.day.toString(36)}`;
      const body = { ...payloadOf(digest.screen, { owner: null, stamp: '' }), nonce, enforce_nonce: true };
      await rest.post(Routes.channelMessages(row.channel), { body });
    }
    updateNewsChannel(db, row.serverId, { day: dayOf(now) - 1, dueAt: nextMidnight(now) });
  } catch (error) {
    log.warn({ server: row.serverId, error: describeError(error) }, 'The news was not posted');
    if (error instanceof DiscordAPIError && error.status !== 401 && !PASSING.includes(error.code))
      stop(db, row, error, now);
  }
}
