import { crc32 } from 'node:zlib';
import { type APIMessage, RESTJSONErrorCodes as Codes, DiscordAPIError, Routes } from 'discord.js';
import type { Database } from '../db/database.js';
import { heroIdsOf } from '../db/heroes.js';
import { ensureServer, playerWithId, type Server } from '../db/players.js';
import { schedule } from '../db/queue.js';
import { startIn } from '../engine/time-zones.js';
import { digestButtons, digestOf, latestDigest } from '../features/news/digest.js';
import {
  type NewsChannel,
  type NewsPost,
  newsChannelOf,
  notePost,
  postsOn,
  REVIEW_JOB,
  updateNewsChannel,
} from '../features/news/store.js';
import { languageFor } from '../game/context.js';
import type { Game } from '../game/game.js';
import { awaitingWork } from '../game/heavy-work.js';
import { notify } from '../game/members/notices.js';
import { ServerContext, type Services } from '../game/server-context.js';
import { languageOf, type Translator, translator } from '../i18n/catalogue.js';
import { cleanLine } from '../i18n/markup.js';
import type { Screen } from '../screens/screen.js';
import type { Wording } from '../screens/view.js';
import { DEFAULT_WORLD } from '../world/bundled.js';
import { reasonsIn } from './failures.js';
import type { Errand } from './outbox.js';
import { type Payload, payloadOf } from './payload.js';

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

export function isFinal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== 401 && !PASSING.includes(error.code);
}

/** The server's language, or else that of the admin who chose the channel. */
export function newsTranslator(db: Database, server: Server, { adminId }: NewsChannel): Translator {
  const admins = adminId === null ? undefined : languageFor(playerWithId(db, adminId), server);
  return translator(languageOf(server.language) ?? admins);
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
  const wording = { t: newsTranslator(db, context.server, row), world: context.startingWorld };
  const digest = db.$client
    .transaction(() => latestDigest(context, wording, row.day + 1, context.today - 1))
    .immediate();
  if (!digest) return undefined;
  const about = { day: digest.day, world: wording.world.id, language: wording.t.language };
  // A post that is late speaks of another morning than the one that a review goes by.
  const checksum = checksumOf(reworded(services, { ...about, serverId: row.serverId }));
  return { ...about, checksum, body: bodyOf(wording, digest.screen) };
}

/** Asking again after a refusal would only count against the bot, so the post is skipped or all posts stop. */
function giveUp(
  { services }: Game,
  { serverId, adminId, refusal }: NewsChannel,
  error: DiscordAPIError,
  now: number,
): void {
  const { db } = services;
  const context = new ServerContext(services, ensureServer(db, serverId), now);
  const status = STOPS.get(error.code);
  const skipped = { day: context.today - 1, refusal: cleanLine(reasonsIn(error)) };
  updateNewsChannel(db, serverId, status ? { status } : skipped);
  if (adminId === null || (!status && refusal !== null)) return;
  const reach = heroIdsOf(db, adminId).length > 0 ? 'dm' : 'inbox';
  notify(context, { playerId: adminId, world: DEFAULT_WORLD }, status ? 'news-stopped' : 'news-skipped', { reach });
}

/** Posts a server's news, if a day has ended since the last post. */
export const postDigest: Errand = async (rest, game, { serverId }) => {
  const { db, troubles } = game.services;
  const now = game.clock();
  const row = newsChannelOf(db, serverId);
  if (row?.status !== 'on') return 'done';
  const { channel } = row;
  const { today, midnight } = new ServerContext(game.services, ensureServer(db, serverId), now);
  try {
    const owed = await awaitingWork(() => owedDigest(game, row, now));
    if (owed) {
      const { body, ...about } = owed;
      // A retry after a crash has the same nonce, and so is known for the same message.
      const nonce = `${BigInt(channel).toString(36)}-${about.day.toString(36)}`;
      const sent = await rest.post(Routes.channelMessages(channel), { body: { ...body, nonce, enforce_nonce: true } });
      notePost(db, { ...about, serverId, channel, message: (sent as APIMessage).id });
      // Somebody may have been erased while it was on its way, so it is reviewed at once.
      schedule(db, { serverId, name: REVIEW_JOB, key: String(about.day) });
      troubles.end(`news ${serverId}`);
    }
    updateNewsChannel(db, serverId, { day: today - 1, ...(owed && { refusal: null }) });
  } catch (error) {
    troubles.warn(`news ${serverId}`, 'The news was not posted', error, {
      server: serverId,
      reasons: reasonsIn(error),
    });
    if (!isFinal(error)) return 'retry';
    giveUp(game, row, error, now);
  }
  return midnight;
};

/** What a post would say if it were made again on its own day. If all that happened on its day is gone, that is nothing. */
function reworded(
  services: Services,
  { serverId, day, world, language }: Pick<NewsPost, 'serverId' | 'day' | 'world' | 'language'>,
): Payload | undefined {
  const server = ensureServer(services.db, serverId);
  const context = new ServerContext(services, server, startIn(server.zones, day + 1));
  const wording = { t: translator(language), world: context.findWorld(world) ?? context.startingWorld };
  const digest = digestOf(context, wording, day);
  return digest && bodyOf(wording, digest.screen);
}

/** Edits or deletes a recent post, if its words no longer hold. */
export const mendPost: Errand = async (rest, game, { serverId, key }) => {
  const { db, troubles } = game.services;
  const row = postsOn(db, serverId).find(({ day }) => day === Number(key));
  if (!row) return 'done';
  const trouble = `news posts ${row.serverId}`;
  try {
    const body = await awaitingWork(() => reworded(game.services, row));
    const checksum = checksumOf(body);
    const route = Routes.channelMessage(row.channel, row.message);
    if (checksum !== row.checksum) await (body ? rest.patch(route, { body }) : rest.delete(route));
    notePost(db, { ...row, checksum });
    troubles.end(trouble);
  } catch (error) {
    troubles.warn(trouble, 'A news post could not be mended', error, { server: row.serverId });
    if (!isFinal(error)) return 'retry';
  }
  return 'done';
};
