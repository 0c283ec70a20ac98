import { heroIdsOf } from '../db/heroes.js';
import { hasUnread } from '../db/mail.js';
import { findPlayerWithId, updatePlayer } from '../db/players.js';
import { languageOf, type Params, translator } from '../i18n/catalogue.js';
import { controlsOf, lines, only, type Screen } from '../screens/screen.js';
import type { Context } from './context.js';
import { withDmChoice } from './members/letters.js';
import { playsInPrivate } from './refusals/switches.js';
import type { Reply, Request } from './request.js';

/** Which hero, and which version of them, a move's button is made for. */
export function stampOf(context: Context): string {
  const hero = context.findHero();
  return hero ? `${hero.id.toString(36)}.${hero.version.toString(36)}` : '';
}

/** Under a letter's own buttons the hint would be no news, so it waits. */
function mailHint({ t, db, player, request }: Context): string | undefined {
  if (!player.newMail || request.command.startsWith('mail ')) return undefined;
  updatePlayer(db, player, { newMail: false });
  return hasUnread(db, player.id) ? t('mail-hint') : undefined;
}

function withNotes(context: Context, screen: Screen): Screen {
  const { db, player, request, services } = context;
  const all = services.features.flatMap(({ notes = [] }) => notes);
  // An admin may have erased their data with this very request.
  const forAdmin = request.admin && findPlayerWithId(db, player.id) ? all.filter(({ admin }) => admin) : [];
  const due = [...forAdmin, ...all.filter(({ admin }) => !admin)];
  const told = only(mailHint(context), ...due.map((note) => note.take(context)));
  return told.length > 0 ? { ...screen, note: lines(screen.note, ...told) } : screen;
}

/** What a screen that is one player's own gains, whichever command drew it. */
function personalised(context: Context, drawn: Screen): Screen {
  const isFirstHero = context.hasUnaskedHero && heroIdsOf(context.db, context.player.id).length === 1;
  const welcomed = isFirstHero ? withDmChoice(context, drawn) : drawn;
  const screen = welcomed.form ? welcomed : withNotes(context, welcomed);
  return !screen.ping && playsInPrivate(context) ? { ...screen, private: screen.private ?? true } : screen;
}

export function replyTo(context: Context, drawn: Screen): Reply {
  const { t, player, services } = context;
  const screen = drawn.shared ? drawn : personalised(context, drawn);
  const controls = [...controlsOf(screen), ...only(screen.wait?.control, screen.form?.control)];
  const hasMoves = controls.some(({ command }) => services.commands.get(command)?.kind === 'move');
  const owner = screen.shared ? null : player.userId;
  return { screen, language: t.language, owner, stamp: hasMoves ? stampOf(context) : '' };
}

/** A refusal that needs no database. */
export function bareRefusal(request: Request, code: string, facts?: Params): Reply {
  const t = translator(languageOf(request.locale));
  const screen = { note: t(code, facts), private: true };
  return { screen, language: t.language, refusal: code, owner: null, stamp: '' };
}
