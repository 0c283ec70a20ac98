import { claimUse } from '../../db/claims.js';
import type { Hero } from '../../db/heroes.js';
import { addToNotice, post } from '../../db/mail.js';
import type { PlayerRow } from '../../db/players.js';
import { countRows } from '../../db/queries.js';
import { isSilenced } from '../../db/sanctions.js';
import { NOTHING } from '../../engine/goods/goods.js';
import type { Goods } from '../../engine/world.js';
import { only } from '../../screens/screen.js';
import type { Context } from '../context.js';
import { acceptsDms } from './letters.js';

/**
 * News for the inbox alone, where unread ones add up. By DM, one coin at a time would be a way to flood someone, and
 * whoever has lost their hero gets no DMs.
 */
const QUIET = new Set(['gift', 'deleted', 'reset']);

/** Past this much news of one player's doings, the rest waits in the inbox too. */
const DM_NOTICES = { most: 5, withinMs: 600_000 };

/** Inviting someone and calling it off, over and over, would otherwise be a way to ring their phone. */
const CALLED_OFF = { most: 2, withinMs: 600_000 };

/** A hero, or a player with the world that the news is from. */
export type Addressee = Pick<Hero, 'playerId' | 'world'>;

export function reachesByDm(context: Context, recipient: PlayerRow): boolean {
  return context.services.frontEnd === 'discord' && acceptsDms(context, recipient);
}

/** Tells a hero's player what another did, by default the acting player. `key` is the catalogue's `notice-…`. */
export function notify(
  context: Context,
  hero: Addressee,
  key: string,
  { gold, items }: Goods = NOTHING,
  senderId = context.player.id,
): void {
  const { db, now } = context;
  const body = { key, world: hero.world, gold, items };
  if (QUIET.has(key) && addToNotice(db, senderId, hero.playerId, body)) return;
  const byDm =
    !QUIET.has(key) &&
    reachesByDm(context, context.playerWithId(hero.playerId)) &&
    claimUse(db, senderId, `notice/${hero.playerId}`, DM_NOTICES, now);
  post(db, { senderId, recipientId: hero.playerId, body, byDm }, now);
}

/** Whom an invitation to a trade or a match pings. */
export function pingOf(context: Context, invitedId: number): string | undefined {
  const { db, player, now, services } = context;
  const calledOff = only(
    ...services.features.map((feature) => feature.calledOff?.(player.id, invitedId, now - CALLED_OFF.withinMs)),
  );
  const times = calledOff.reduce((sum, rows) => sum + countRows(db, ...rows), 0);
  return times >= CALLED_OFF.most || isSilenced(db, player.id) ? undefined : context.playerWithId(invitedId).userId;
}
