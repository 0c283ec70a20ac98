import { claim } from '../db/claims.js';
import type { Message } from '../db/mail.js';
import { hasUnread, markTold, untoldOf } from '../db/mail.js';
import { findPlayerWithId } from '../db/players.js';
import type { Notice } from '../db/schema/people.js';
import { bold } from '../i18n/markup.js';
import { navRow } from '../screens/controls.js';
import type { CommandName, Control, Screen } from '../screens/screen.js';
import { controlsOf, lines, only, withLastRow } from '../screens/screen.js';
import type { Context } from './context.js';
import type { Warning } from './feature.js';
import { honouredName, nameIn } from './members/names.js';
import { noticeText } from './members/notices.js';

/** What is added to a screen: lines above it, and buttons under it. */
interface Told {
  readonly texts: string[];
  readonly buttons: Control[];
}

/** Words the notices for the screen, those of one kind together. A button leads on only in the notice's own world. */
function worded(context: Context, untold: readonly Message[]): Told {
  const { t, request, services } = context;
  const merged = new Map<string, Notice & { senderId: number | null }>();
  for (const { delivery, notice, senderId } of untold) {
    if (delivery !== 'screen' || !notice) continue;
    const kind = `${notice.key} ${notice.world} ${senderId}`;
    const { names = [], gold = 0, amount = 0 } = merged.get(kind) ?? {};
    const totals = { gold: gold + (notice.gold ?? 0), amount: amount + (notice.amount ?? 0) };
    merged.set(kind, { ...notice, ...totals, senderId, names: [...names, ...(notice.names ?? [])] });
  }
  const notices = [...merged.values()];
  const commands = notices.map(
    ({ world, button }) => button && button !== request.command && world === context.world.id && button,
  );
  const known = [...new Set(only(...commands))].filter((name): name is CommandName => services.commands.has(name));
  const texts = notices.map((notice) =>
    noticeText(t, notice, undefined, honouredName(context, notice.world, notice.senderId) ?? t('someone')),
  );
  return { texts, buttons: navRow(t, ...known) };
}

function withTold(screen: Screen, { texts, buttons }: Told): Screen {
  if (texts.length === 0) return screen;
  const fresh = buttons.filter((button) => !controlsOf(screen).some(({ command }) => command === button.command));
  return { ...screen, note: lines(screen.note, ...texts), rows: withLastRow(screen, fresh) };
}

function warningsFor(context: Context): Warning[] {
  const { db, player, request, services } = context;
  // An admin may have erased their data with this very request.
  if (!request.admin || !findPlayerWithId(db, player.id)) return [];
  const warnings = services.features.flatMap((feature) => feature.warnings?.(context) ?? []);
  return warnings.filter(({ id, isDaily }) => claim(db, player.id, id, isDaily ? context.today : null));
}

/** Adds to a screen of a player's own all that they have yet to be told. Of the inbox, it says only that there is mail. */
export function withOwnNotices(context: Context, screen: Screen): Screen {
  const { t, db, player, request } = context;
  // Under a letter's own buttons the mail would be no news, so it waits.
  const untold = request.command.startsWith('mail ') ? [] : untoldOf(db, player.id);
  markTold(db, untold);
  const isMail = request.command !== 'inbox' && untold.some(({ delivery }) => delivery !== 'screen');
  const { texts, buttons } = worded(context, untold);
  const hint = isMail && hasUnread(db, player.id) && t('mail-hint');
  const warnings = warningsFor(context);
  return withTold(screen, {
    texts: only(hint, ...warnings.map(({ text }) => text), ...texts),
    buttons: [...navRow(t, ...only(...warnings.map(({ button }) => button))), ...buttons],
  });
}

/** Adds to a shared screen what this request brought each player, under their names. */
export function withSharedNotices(context: Context, screen: Screen): Screen {
  const names = new Map<string, string[]>();
  const buttons = new Map<string, Control>();
  for (const playerId of context.notified) {
    const untold = untoldOf(context.db, playerId).filter(({ delivery }) => delivery === 'screen');
    markTold(context.db, untold);
    const told = worded(context, untold);
    const name = bold(nameIn(context, context.world.id, playerId));
    for (const text of told.texts) names.set(text, [...(names.get(text) ?? []), name]);
    for (const button of told.buttons) buttons.set(button.command, button);
  }
  const texts = [...names].map(([text, whom]) => `${whom.join(', ')} · ${text}`);
  return withTold(screen, { texts, buttons: [...buttons.values()] });
}
