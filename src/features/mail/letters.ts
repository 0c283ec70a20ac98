import { findMessage, type Message } from '../../db/mail.js';
import type { PlayerRow, Server } from '../../db/players.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { stopControl } from '../../game/members/dm-choice.js';
import { senderName } from '../../game/members/names.js';
import { noticeText } from '../../game/members/notices.js';
import type { Translator } from '../../i18n/catalogue.js';
import { quote } from '../../i18n/markup.js';
import { COLOUR, control } from '../../screens/controls.js';
import { type Control, only, type Screen } from '../../screens/screen.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';

const GAME_NAME = 'Arcanum';

/** A letter is quoted line by line, so that it cannot pass as the game's own words. */
export function messageBody(
  t: Translator,
  { text, notice }: Message,
  sender: PlayerRow | undefined,
  findWorld: (id: string) => World | undefined,
): string {
  if (!notice) return quote(text ?? '');
  const world = findWorld(notice.world);
  const news = noticeText(t, notice, world, sender?.name);
  return notice.world === DEFAULT_WORLD ? news : `${news} 🌍 ${t.text(world?.name ?? notice.world)}`;
}

/** The game's own word, or a notice of one's own doing, has nobody to answer or to block. */
export function isFromGame({ senderId, recipientId }: Message): boolean {
  return senderId === null || senderId === recipientId;
}

export function senderLabel(message: Message, sender: PlayerRow | undefined): string {
  return !sender || isFromGame(message) ? GAME_NAME : senderName(sender);
}

export function replyControl(t: Translator, message: Message, label = t('button-reply')): Control {
  return control('mail reply', label, { message: message.id });
}

export function reportControl(t: Translator, message: Message, label = t('button-report')): Control {
  return control('report letter', label, { message: message.id });
}

/** One that somebody sent to the player. */
export function receivedLetter({ db, player }: Context, id: number): Message & { senderId: number } {
  const message = findMessage(db, id);
  if (message?.recipientId !== player.id || message.senderId === null) refuse('message-gone');
  return { ...message, senderId: message.senderId };
}

export function dmScreen(
  t: Translator,
  message: Message,
  sender: PlayerRow | undefined,
  server: Server,
  body: string,
): Screen {
  const buttons = only(
    !isFromGame(message) && replyControl(t, message),
    !isFromGame(message) && { ...control('mail block', t('button-block'), { message: message.id }), emoji: '🚫' },
    stopControl(t),
    !message.notice && reportControl(t, message),
  );
  return {
    title: `✉️ ${message.notice ? t('dm-notice-title') : t('dm-title', { sender: senderLabel(message, sender) })}`,
    text: body,
    // Discord does not tell the name of a server that added the app without its bot.
    footer: t(server.name === server.id ? 'dm-footer-nameless' : 'dm-footer', {
      sender: senderLabel(message, sender),
      server: server.name,
    }),
    colour: COLOUR.mail,
    rows: [buttons],
  };
}
