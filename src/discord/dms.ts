import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasBlocked } from '../db/blocks.js';
import type { Database } from '../db/database.js';
import type { Message } from '../db/mail.js';
import { findMessage, noteDelivery } from '../db/mail.js';
import type { PlayerRow } from '../db/players.js';
import { ensureServer, noteDmRefused, playerWithId, updatePlayer } from '../db/players.js';
import { isSilenced } from '../db/sanctions.js';
import { dmScreen, messageBody } from '../features/mail/letters.js';
import { languageFor } from '../game/context.js';
import type { Game } from '../game/game.js';
import { awaitingWork } from '../game/heavy-work.js';
import { describeError } from '../game/log.js';
import { acceptsDms } from '../game/members/dm-choice.js';
import { translator } from '../i18n/catalogue.js';
import { dmOrigin } from './custom-id.js';
import { hasCode } from './failures.js';
import type { Errand } from './outbox.js';
import { payloadOf } from './payload.js';

const MOST_ATTEMPTS = 6;
/** Each refusal counts towards a ban of the bot's address, so a closed inbox is left alone for this long. */
const CLOSED_MS = 3_600_000;

/** Discord refused for good, as with closed DMs, and asking again would only count against the bot. */
function isFinal(error: unknown): boolean {
  const passing: unknown[] = [RESTJSONErrorCodes.OpeningDirectMessagesTooFast, RESTJSONErrorCodes.UnknownChannel];
  return error instanceof DiscordAPIError && !passing.includes(error.code);
}

async function channelOf(rest: REST, db: Database, recipient: PlayerRow): Promise<string> {
  if (recipient.dmChannel) return recipient.dmChannel;
  const { id } = (await rest.post(Routes.userChannels(), { body: { recipient_id: recipient.userId } })) as {
    id: string;
  };
  updatePlayer(db, recipient, { dmChannel: id });
  return id;
}

/** Returns false if the recipient's inbox is closed, they have blocked the sender, or the sender is muted or banned. */
async function send(rest: REST, { services, clock }: Game, message: Message, recipient: PlayerRow): Promise<boolean> {
  const { db, library, troubles } = services;
  const server = ensureServer(db, recipient.serverId);
  const sender = message.senderId === null ? undefined : playerWithId(db, message.senderId);
  const wasRefused = recipient.dmRefusedAt !== null && clock() - recipient.dmRefusedAt < CLOSED_MS;
  if (wasRefused || !acceptsDms({ server, services }, recipient)) return false;
  if (sender && (hasBlocked(db, recipient, sender.userId) || isSilenced(db, sender.id))) return false;
  const t = translator(languageFor(recipient, server));
  const body = await awaitingWork(() => messageBody(t, message, sender, (id) => library.find(server.id, id)));
  const payload = payloadOf(dmScreen(t, message, sender, server, body), dmOrigin(recipient.userId, server.id));
  // The nonce comes from the stored row, so that a retry after a crash is known for the same message.
  const nonce = `${message.id.toString(36)}-${message.at.toString(36)}`;
  const route = Routes.channelMessages(await channelOf(rest, db, recipient));
  await rest.post(route, { body: { ...payload, nonce, enforce_nonce: true } });
  troubles.end('DMs');
  return true;
}

/** Carries a stored message by DM. One that cannot go is left in the inbox. */
export const sendDm: Errand = async (rest, game, { key, attempts }) => {
  const { db, log, troubles } = game.services;
  const message = findMessage(db, Number(key));
  if (message?.delivery !== 'waiting') return 'done';
  const recipient = playerWithId(db, message.recipientId);
  try {
    noteDelivery(db, message.id, (await send(rest, game, message, recipient)) ? 'sent' : 'inbox');
  } catch (error) {
    if (isFinal(error)) {
      log.info({ message: message.id, error: describeError(error) }, 'A DM was not delivered');
      if (Object(error).status === 403) noteDmRefused(db, recipient.userId, game.clock());
    } else troubles.warn('DMs', 'DMs are not getting through', error);
    if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) updatePlayer(db, recipient, { dmChannel: null });
    if (!isFinal(error) && attempts < MOST_ATTEMPTS) return 'retry';
    noteDelivery(db, message.id, 'inbox');
  }
  return 'done';
};
