import { refuse } from '../engine/refusal.js';
import type { Context } from './context.js';

// What an admin can switch off is refused through these.

export function ensureTrading({ server }: Context): void {
  if (!server.trading) refuse('trading-off');
}

export function ensureUndoOn({ server }: Context): void {
  if (!server.undo) refuse('undo-off');
}

export function ensureStakesOn({ server }: Context, stake: number): void {
  if (stake > 0 && !server.stakes) refuse('stakes-off');
}

export function playsInPrivate({ player, server }: Context): boolean {
  return player.private ?? server.private;
}
