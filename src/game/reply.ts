import { heroIdsOf } from '../db/heroes.js';
import { languageOf, type Params, translator } from '../i18n/catalogue.js';
import { controlsOf, only, type Screen } from '../screens/screen.js';
import type { Context } from './context.js';
import { withDmChoice } from './members/dm-choice.js';
import { playsInPrivate } from './refusals/switches.js';
import type { Reply, Request } from './request.js';
import { withOwnNotices, withSharedNotices } from './telling.js';

/** Which hero, and which version of them, a move's button is made for. */
export function stampOf(context: Context): string {
  const hero = context.findHero();
  return hero ? `${hero.id.toString(36)}.${hero.version.toString(36)}` : '';
}

/** What a screen that is one player's own gains, whichever command drew it. */
function personalised(context: Context, drawn: Screen): Screen {
  const isFirstHero = context.hasUnaskedHero && heroIdsOf(context.db, context.player.id).length === 1;
  const welcomed = isFirstHero ? withDmChoice(context, drawn) : drawn;
  const screen = welcomed.form || context.request.isUnseen ? welcomed : withOwnNotices(context, welcomed);
  return !screen.ping && playsInPrivate(context) ? { ...screen, private: screen.private ?? true } : screen;
}

export function replyTo(context: Context, drawn: Screen): Reply {
  const { t, player, services } = context;
  const screen = drawn.shared ? withSharedNotices(context, drawn) : personalised(context, drawn);
  const controls = [...controlsOf(screen), ...only(screen.wait?.control, screen.form?.control)];
  const hasMoves = controls.some(({ command }) => services.commands.get(command)?.kind === 'move');
  const owner = screen.shared ? null : player.userId;
  return { screen, language: t.language, owner, stamp: screen.stamp ?? (hasMoves ? stampOf(context) : '') };
}

/** A refusal that needs no database. */
export function bareRefusal(request: Request, code: string, facts?: Params): Reply {
  const t = translator(languageOf(request.locale));
  const screen = { note: t(code, facts), private: true };
  return { screen, language: t.language, refusal: code, owner: null, stamp: '' };
}
