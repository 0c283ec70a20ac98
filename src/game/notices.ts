import type { Hero } from '../db/heroes.js';
import { calledOffSince } from '../db/invitations.js';
import { addToNotice, noticesSince, post } from '../db/mail.js';
import type { PlayerRow } from '../db/players.js';
import { NOTHING } from '../engine/goods/goods.js';
import type { Goods } from '../engine/world.js';
import type { Context } from './context.js';
import { acceptsDms } from './letters.js';

/** A gift is news for the inbox alone, and unread ones add up, or one coin at a time would be a way to flood someone. */
const QUIET = new Set(['gift']);

/** Past this much news of one player's doings, the rest waits in the inbox too. */
const DM_NOTICES = { most: 5, withinMs: 600_000 };

/** Inviting someone and calling it off, over and over, would otherwise be a way to ring their phone. */
const CALLED_OFF = { most: 2, withinMs: 600_000 };

/** Accepting only edits the challenge, which a challenger who has waited this long may no longer be watching. */
const AWAY_MS = 30_000;

/** A hero, or a player with the world that the news is from. */
type Addressee = Pick<Hero, 'playerId' | 'world'>;

export function reachesByDm(context: Context, recipient: PlayerRow): boolean {
  return context.services.frontEnd === 'discord' && acceptsDms(recipient, context.server);
}

/** Tells a hero's player what the acting player did. `key` is the catalogue's `notice-…`. */
export function notify(context: Context, hero: Addressee, key: string, { gold, items }: Goods = NOTHING): void {
  const { db, player, now } = context;
  const body = { key, world: hero.world, gold, items };
  if (QUIET.has(key) && addToNotice(db, player.id, hero.playerId, body)) return;
  const byDm =
    !QUIET.has(key) &&
    reachesByDm(context, context.playerWithId(hero.playerId)) &&
    noticesSince(db, player.id, hero.playerId, now - DM_NOTICES.withinMs) < DM_NOTICES.most;
  post(db, { senderId: player.id, recipientId: hero.playerId, body, byDm }, now);
}

/** Whom an invitation to a trade or a match pings. */
export function pingOf(context: Context, invitedId: number): string | undefined {
  const { db, player, now } = context;
  const isPestered = calledOffSince(db, player.id, invitedId, now - CALLED_OFF.withinMs) >= CALLED_OFF.most;
  return isPestered ? undefined : context.playerWithId(invitedId).userId;
}

export function notifyAccepted(context: Context, challenger: Addressee, key: string, challengedAt: number): void {
  if (context.now - challengedAt >= AWAY_MS) notify(context, challenger, key);
}
