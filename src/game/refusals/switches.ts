import { banOf, isSilenced } from '../../db/sanctions.js';
import { DAY_MS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import { quote, time } from '../../i18n/markup.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { refuseShowing } from './refusal-with-screen.js';

// What an admin can switch off is refused through these.

/** A Discord id begins with the time at which it was made, counted from this moment. */
const DISCORD_EPOCH = Date.UTC(2015, 0);

/** A banned admin keeps the admin's tools, which Discord's own permission gave them. */
export function ensureAdmitted({ db, player, request }: Context, { admin, forAnyone }: Command): void {
  if (admin || forAnyone) return;
  if (request.hasLeft) refuse('left-server');
  const ban = banOf(db, player.id);
  if (ban)
    refuseShowing('banned', {}, ({ t }) => ({
      ...(ban.reason && { text: quote(ban.reason), colour: COLOUR.defeat }),
      rows: [navRow(t, 'privacy export', 'privacy erase')],
    }));
}

export function ensureUnmuted({ db, player }: Context): void {
  if (isSilenced(db, player.id)) refuse('muted');
}

/** The terminal's players have no Discord account, and so no age. */
export function accountMadeAt(userId: string): number | undefined {
  return /^\d+$/.test(userId) ? DISCORD_EPOCH + Number(BigInt(userId) >> 22n) : undefined;
}

function ensureOldEnough({ server, player, now }: Context): void {
  const madeAt = accountMadeAt(player.userId);
  if (server.accountAge === 0 || madeAt === undefined) return;
  const oldEnoughAt = madeAt + server.accountAge * DAY_MS;
  if (now < oldEnoughAt) refuse('account-too-new', { days: server.accountAge, when: time(oldEnoughAt) });
}

export function ensureTrading(context: Context): void {
  if (!context.server.trading) refuse('trading-off');
  ensureOldEnough(context);
}

export function ensureUndoOn({ server }: Context): void {
  if (!server.undo) refuse('undo-off');
}

export function ensureStakesOn(context: Context, stake: number): void {
  if (stake === 0) return;
  if (!context.server.stakes) refuse('stakes-off');
  ensureOldEnough(context);
}

/** Any screen of a player's own may repeat what they typed, so the channel sees none of a muted player's. */
export function playsInPrivate({ db, player, server }: Context): boolean {
  return (player.private ?? server.private) || isSilenced(db, player.id);
}
