import { crc32 } from 'node:zlib';
import { type APIMessage, RESTJSONErrorCodes as Codes, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Database } from '../db/database.js';
import { heroIdsOf } from '../db/heroes.js';
import { post } from '../db/mail.js';
import { ensureServer } from '../db/players.js';
import {
  endReview,
  leaseNextPost,
  leaseNextReview,
  type NewsChannel,
  type NewsPost,
  notePost,
  updateNewsChannel,
} from '../db/posts.js';
import { dayOf, nextMidnight, startOfDay } from '../engine/calendar.js';
import { NOTHING } from '../engine/goods/goods.js';
import { languageFor } from '../game/context.js';
import type { Game } from '../game/game.js';
import { patiently } from '../game/heavy-work.js';
import { digestButtons, digestOf, latestDigest } from '../game/news/digest.js';
import { ServerContext, type Services } from '../game/server-context.js';
import { languageOf, translator } from '../i18n/catalogue.js';
import { cleanLine } from '../i18n/markup.js';
import type { Screen } from '../screens/screen.js';
import type { Wording } from '../screens/view.js';
import { DEFAULT_WORLD } from '../world/bundled.js';
import { reasonsIn } from './failures.js';
import { type Payload, payloadOf } from './payload.js';

/** A post that fails for a passing reason, or whose process dies, is tried again when its lease runs out. */
const LEASE_MS = 60_000;
const PASSING: readonly unknown[] = [
  Codes.ActionCannotBePerformedDueToSlowmodeRateLimit,
  Codes.ChannelWriteRateLimit,
  Codes.ServerWriteRateLimit,
  Codes.SendMessagesHasBeenTemporarilyDisabled,
  Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

/** The refusals that are about the channel, and would meet every later post too. Any other is about one post. */
const STOPS = new Map<unknown, NewsChannel['status']>([
  [Codes.UnknownChannel, 'gone'],
  [Codes.CannotSendMessagesInNonTextChannel, 'gone'],
  [Codes.MissingAccess, 'forbidden'],
  [Codes.MissingPermissions, 'forbidden'],
]);

function isFinal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== 401 && !PASSING.includes(error.code);
}

function bodyOf(wording: Wording, screen: Screen): Payload {
  return payloadOf({ ...screen, rows: [digestButtons(wording)] }, { owner: null, stamp: '' });
}

const checksumOf = (body: Payload | undefined): number => crc32(JSON.stringify(body?.embeds ?? []));

interface Owed extends Pick<NewsPost, 'day' | 'world' | 'language' | 'checksum'> {
  readonly body: Payload;
}

/** One digest, however many days have been missed: that of the latest on which anything happened. */
function owedDigest({ services }: Game, row: NewsChannel, now: number): Owed | undefined {
  const { db } = services;
  const context = new ServerContext(services, ensureServer(db, row.serverId), now);
  const language = row.adminId === null ? undefined : languageFor(context.playerWithId(row.adminId), context.server);
  const wording = { t: translator(languageOf(context.server.language) ?? language), world: context.startingWorld };
  const digest = db.$client.transaction(() => latestDigest(context, wording, row.day + 1, dayOf(now) - 1)).immediate();
  if (!digest) return undefined;
  const about = { day: digest.day, world: wording.world.id, language: wording.t.language };
  // A post that is late speaks of another morning than the one that a review goes by.
  const checksum = checksumOf(reworded(services, { ...about, serverId: row.serverId }));
  return { ...about, checksum, body: bodyOf(wording, digest.screen) };
}

/** Asking again after a refusal would only count against the bot, so the post is skipped or all posts stop. */
function giveUp(db: Database, { serverId, adminId, refusal }: NewsChannel, error: DiscordAPIError, now: number): void {
  const status = STOPS.get(error.code);
  const skipped = { day: dayOf(now) - 1, dueAt: nextMidnight(now), refusal: cleanLine(reasonsIn(error)) };
  updateNewsChannel(db, serverId, status ? { status } : skipped);
  if (adminId === null || (!status && refusal !== null)) return;
  const body = { key: status ? 'news-stopped' : 'news-skipped', world: DEFAULT_WORLD, ...NOTHING };
  post(db, { senderId: adminId, recipientId: adminId, body, byDm: heroIdsOf(db, adminId).length > 0 }, now);
}

/** Posts the news of one server whose day has ended, if there is one. */
export async function postNextDigest(rest: REST, game: Game): Promise<void> {
  const { db, troubles } = game.services;
  const now = game.clock();
  const row = leaseNextPost(db, now, now + LEASE_MS);
  if (!row) return;
  const { serverId, channel } = row;
  try {
    const owed = await patiently(() => owedDigest(game, row, now));
    if (owed) {
      const { body, ...about } = owed;
      // A retry after a crash has the same nonce, and so is known for the same message.
      const nonce = `${BigInt(channel).toString(36)}-${about.day.toString(36)}`;
      const sent = await rest.post(Routes.channelMessages(channel), { body: { ...body, nonce, enforce_nonce: true } });
      // Somebody may have been erased while it was on its way, so it is reviewed at once.
      notePost(db, {
        ...about,
        serverId,
        channel,
        message: (sent as APIMessage).id,
        dueAt: 0,
      });
      troubles.end(`news ${serverId}`);
    }
    updateNewsChannel(db, serverId, { day: dayOf(now) - 1, dueAt: nextMidnight(now), ...(owed && { refusal: null }) });
  } catch (error) {
    troubles.warn(`news ${serverId}`, 'The news was not posted', error, {
      server: serverId,
      reasons: reasonsIn(error),
    });
    if (isFinal(error)) giveUp(db, row, error, now);
  }
}

/** What a post would say if it were made again on its own day. If all that happened on its day is gone, that is nothing. */
function reworded(
  services: Services,
  { serverId, day, world, language }: Pick<NewsPost, 'serverId' | 'day' | 'world' | 'language'>,
): Payload | undefined {
  const context = new ServerContext(services, ensureServer(services.db, serverId), startOfDay(day + 1));
  const wording = { t: translator(language), world: context.findWorld(world) ?? context.startingWorld };
  const digest = digestOf(context, wording, day);
  return digest && bodyOf(wording, digest.screen);
}

/** Edits or deletes one recent post whose words no longer hold, if there is one. */
export async function mendNextPost(rest: REST, game: Game): Promise<void> {
  const { db, troubles } = game.services;
  const now = game.clock();
  const row = leaseNextReview(db, now, now + LEASE_MS);
  if (!row) return;
  const trouble = `news posts ${row.serverId}`;
  try {
    const body = await patiently(() => reworded(game.services, row));
    const checksum = checksumOf(body);
    const route = Routes.channelMessage(row.channel, row.message);
    if (checksum !== row.checksum) await (body ? rest.patch(route, { body }) : rest.delete(route));
    endReview(db, row, checksum);
    troubles.end(trouble);
  } catch (error) {
    troubles.warn(trouble, 'A news post could not be mended', error, { server: row.serverId });
    if (isFinal(error)) endReview(db, row, row.checksum);
  }
}
