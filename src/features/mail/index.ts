import { block, hasBlocked, unblock } from '../../db/blocks.js';
import { claimUse } from '../../db/claims.js';
import { heroIdsOf } from '../../db/heroes.js';
import { findMessage, hasUnread, inboxOf, type Message, markRead, post } from '../../db/mail.js';
import { findPlayer, type PlayerRow, stopAllDms } from '../../db/players.js';
import { refuse } from '../../engine/refusal.js';
import { withdrawOffersWith } from '../../game/activities/members.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { reachesByDm } from '../../game/members/notices.js';
import { hidden, page, person, serial, text } from '../../game/options/options.js';
import { ensureUnmuted } from '../../game/refusals/switches.js';
import type { Person } from '../../game/request.js';
import { bold, cleanLine, time } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { textPageOf } from '../../screens/pages.js';
import { formScreen } from '../../screens/questions.js';
import { lines, paragraphs, type Screen } from '../../screens/screen.js';
import { isFromGame, messageBody, receivedLetter, replyControl, reportControl, senderLabel } from './letters.js';

const MESSAGE_LENGTH = 1000;
const LETTERS = { most: 10, withinMs: 60_000 };

/** More lines than this add nothing but height, and each costs room once it is quoted. */
const MOST_LINES = 40;

function receiptScreen(context: Context, { recipientId, delivery, id }: Message): Screen {
  const { t } = context;
  const note = t(`message-${delivery === 'screen' ? 'inbox' : delivery}`, {
    name: context.playerWithId(recipientId).name,
  });
  const receipt =
    delivery === 'waiting' ? { message: id, control: control('mail receipt', '', { message: id }) } : undefined;
  return { note, receipt, private: true };
}

/** Nobody writes to someone who could not write back. */
function ensureOnTerms(context: Context, to: Person): PlayerRow | undefined {
  ensureUnmuted(context);
  const recipient = context.ensureApproachable(to);
  if (hasBlocked(context.db, context.player, to.id)) refuse('blocked-by-you', { name: context.nameOf(to) });
  return recipient;
}

function send(context: Context, to: Person, words: string): Screen {
  const { db, now, player } = context;
  const recipient = ensureOnTerms(context, to);
  if (!recipient || heroIdsOf(db, recipient.id).length === 0) refuse('recipient-no-hero', { name: context.nameOf(to) });
  if (heroIdsOf(db, player.id).length === 0 && context.world.races.size > 0) refuse('no-hero');
  if (!claimUse(db, player.id, 'letter', LETTERS, now)) refuse('messages-too-fast', { most: LETTERS.most });
  const rows = words.split('\n');
  const body = [...rows.slice(0, MOST_LINES - 1), rows.slice(MOST_LINES - 1).join(' ')].join('\n').trim();
  const delivery = reachesByDm(context, recipient) ? 'waiting' : 'inbox';
  const id = post(db, { senderId: player.id, recipient, body, delivery }, now);
  return receiptScreen(context, findMessage(db, id) ?? refuse('message-gone'));
}

const write = command({
  name: 'message',
  kind: 'act',
  anywhere: true,
  options: { player: person, text: text(MESSAGE_LENGTH) },
  run: (context, values): Screen => send(context, values.player, values.text),
});

const inbox = command({
  name: 'inbox',
  emoji: '📬',
  kind: 'act',
  anywhere: true,
  options: { page },
  run(context, values): Screen {
    const { t, db, player } = context;
    const entries = inboxOf(db, player.id).map((message) => {
      const sender = message.senderId === null ? undefined : context.playerWithId(message.senderId);
      const heading = `${message.read ? '✉️' : `🆕 ${t('unread')} ·`} ${bold(senderLabel(message, sender))} · ${time(message.at)}`;
      return {
        message,
        sender,
        text: lines(
          heading,
          messageBody(t, message, sender, (id) => context.findWorld(id)),
        ),
      };
    });
    const { shown, turners } = textPageOf(t, entries, 8, { command: 'inbox', page: values.page });
    markRead(
      db,
      shown.filter(({ message }) => !message.read).map(({ message }) => message.id),
    );
    const replies = shown
      .filter(({ message }) => !isFromGame(message))
      .filter(({ sender }, index, all) => all.findIndex((other) => other.sender?.id === sender?.id) === index)
      .map(({ message, sender }) => replyControl(t, message, t('button-reply-to', { name: sender?.name ?? '' })));
    const reports = shown
      .filter(({ message }) => !message.notice)
      .map(({ message, sender }) => ({
        ...reportControl(t, message, t('button-report-from', { name: sender?.name ?? '' })),
        detail: cleanLine(message.text ?? ''),
      }));
    const reporting = reports.length > 1 ? { placeholder: t('menu-report'), options: reports } : reports;
    return {
      title: `📬 ${t('inbox-title', { total: entries.length, unread: entries.filter(({ message }) => !message.read).length })}`,
      text: paragraphs(...shown.map((entry) => entry.text)) || t('inbox-empty'),
      colour: COLOUR.mail,
      rows: [buttonsOrMenu(t('button-reply'), replies), reporting, [...turners, nav(t, 'look')]],
      private: true,
    };
  },
});

function setBlock(context: Context, who: Person, isBlocked: boolean): Screen {
  const { t, db, player } = context;
  context.ensureOtherMember(who);
  (isBlocked ? block : unblock)(db, player, who.id);
  const other = isBlocked && findPlayer(db, context.server.id, who.id);
  if (other) withdrawOffersWith(context, other.id);
  const rows = isBlocked ? [[control('unblock', t('button-unblock'), { player: who.id })]] : [];
  return { note: t(isBlocked ? 'blocked' : 'unblocked', { name: context.nameOf(who) }), rows, private: true };
}

const blocking = (['block', 'unblock'] as const).map((name) =>
  command({
    name,
    emoji: name === 'block' ? '🚫' : undefined,
    kind: 'act',
    anywhere: true,
    forAnyone: true,
    options: { player: person },
    run: (context, { player }): Screen => setBlock(context, player, name === 'block'),
  }),
);

const button = { hidden: true, anywhere: true, kind: 'act' } as const;

const reply = command({
  ...button,
  name: 'mail reply',
  emoji: '✉️',
  options: { message: serial, text: hidden(text(MESSAGE_LENGTH)) },
  run(context, values): Screen {
    const { t } = context;
    const message = receivedLetter(context, values.message);
    const sender = context.playerWithId(message.senderId);
    markRead(context.db, [message.id]);
    if (values.text !== undefined) return send(context, { id: sender.userId }, values.text);
    ensureOnTerms(context, { id: sender.userId });
    const submit = replyControl(t, message, t('button-reply-to', { name: sender.name }));
    return formScreen(submit, { label: t('form-message'), option: 'text', most: MESSAGE_LENGTH });
  },
});

const blockSender = command({
  ...button,
  name: 'mail block',
  emoji: '✉️',
  forAnyone: true,
  options: { message: serial },
  run: (context, { message }): Screen =>
    setBlock(context, { id: context.playerWithId(receivedLetter(context, message).senderId).userId }, true),
});

const stop = command({
  ...button,
  name: 'mail stop',
  emoji: '✉️',
  forAnyone: true,
  options: {},
  run(context): Screen {
    const { t, db, player } = context;
    stopAllDms(db, player.userId);
    context.forgetNewcomer();
    return { note: t('dms-stopped'), private: true };
  },
});

const receipt = command({
  ...button,
  kind: 'view',
  name: 'mail receipt',
  options: { message: serial },
  run(context, values): Screen {
    const message = findMessage(context.db, values.message);
    return message?.senderId === context.player.id ? receiptScreen(context, message) : refuse('message-gone');
  },
});

const commands = [write, inbox, ...blocking, reply, blockSender, stop, receipt];

export const mailFeature: Feature<typeof commands> = {
  topic: 'together',
  commands,
  shortcuts: () => ({ server: ['inbox'] }),
  today: ({ t, db, player }) =>
    hasUnread(db, player.id) ? { about: 'mail', text: t('today-mail'), control: nav(t, 'inbox') } : undefined,
  heroless: true,
};
