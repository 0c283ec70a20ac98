import { findMessage, type Message } from '../../db/mail.js';
import type { PlayerRow, Server } from '../../db/players.js';
import { refuse } from '../../engine/refusal.js';
import type { Goods, World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { quote } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, only, type Screen, withLastRow } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';
import type { Context } from '../context.js';
import type { ServerContext } from '../server-context.js';
import { senderName } from './names.js';

export const GAME_NAME = 'Arcanum';

export function acceptsDms(
  { server, services }: Pick<ServerContext, 'server' | 'services'>,
  player: PlayerRow,
): boolean {
  return player.dms ?? !(server.dmsOptIn || services.dmsOptIn);
}

/** Says how mail will reach a player who has just got a hero, with a button to have it the other way. */
export function withDmChoice({ t, player, server, services }: Context, screen: Screen): Screen {
  if (services.frontEnd === 'terminal') return screen;
  const isOn = acceptsDms({ server, services }, player);
  const toggle = control('settings', t(isOn ? 'button-dms-off' : 'button-dms-on'), { dms: !isOn });
  return {
    ...screen,
    note: only(screen.note, t(isOn ? 'dms-are-on' : 'dms-are-off')).join(' '),
    rows: withLastRow(screen, [toggle, nav(t, 'help')]),
  };
}

/** A letter is quoted line by line, so that it cannot pass as the game's own words. */
export function messageBody(
  t: Translator,
  { text, notice }: Message,
  sender: PlayerRow,
  findWorld: (id: string) => World | undefined,
): string {
  if (!notice) return quote(text ?? '');
  const world = findWorld(notice.world);
  const words = (goods: Goods): string => goodsText({ t, world }, goods);
  const news = t(`notice-${notice.key}`, {
    name: sender.name,
    goods: words(notice),
    items: words({ ...notice, gold: 0 }),
    gold: notice.gold,
  });
  return notice.world === DEFAULT_WORLD ? news : `${news} 🌍 ${t.text(world?.name ?? notice.world)}`;
}

/** The game's own word to an admin is filed as a notice from that admin, and has nobody to answer or to block. */
export function isFromGame({ senderId, recipientId }: Message): boolean {
  return senderId === recipientId;
}

export function replyControl(t: Translator, message: Message, label = t('button-reply')): Control {
  return control('mail reply', label, { message: message.id }, 'primary');
}

export function reportControl(t: Translator, message: Message, label = t('button-report')): Control {
  return control('report letter', label, { message: message.id });
}

export function stopControl(t: Translator): Control {
  return { ...control('mail stop', t('button-stop-dms')), emoji: '🔕' };
}

export function receivedLetter({ db, player }: Context, id: number): Message {
  const message = findMessage(db, id);
  return message?.recipientId === player.id ? message : refuse('message-gone');
}

export function dmScreen(t: Translator, message: Message, sender: PlayerRow, server: Server, body: string): Screen {
  const buttons = only(
    !isFromGame(message) && replyControl(t, message),
    !isFromGame(message) && { ...control('mail block', t('button-block'), { message: message.id }), emoji: '🚫' },
    stopControl(t),
    !message.notice && reportControl(t, message),
  );
  return {
    title: `✉️ ${message.notice ? t('dm-notice-title') : t('dm-title', { sender: senderName(sender) })}`,
    text: body,
    // Discord does not tell the name of a server that added the app without its bot.
    footer: t(server.name === server.id ? 'dm-footer-nameless' : 'dm-footer', {
      sender: isFromGame(message) ? GAME_NAME : senderName(sender),
      server: server.name,
    }),
    colour: COLOUR.mail,
    rows: [buttons],
  };
}
