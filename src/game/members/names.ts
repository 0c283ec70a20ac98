import type { Hero } from '../../db/heroes.js';
import type { PlayerRow } from '../../db/players.js';
import { banOf } from '../../db/sanctions.js';
import type { Context } from '../context.js';
import type { ServerContext } from '../server-context.js';

/** What others call a player in a world: their hero's name or, while they have no hero, their own. */
export function nameIn(context: ServerContext, world: string, playerId: number): string {
  return context.findHeroIn(world, playerId)?.state.player.name ?? context.playerWithId(playerId).name;
}

/** The name for the news or an honour, which a banned player does not have. Lists in SQL use `isNotBanned`. */
export function honouredName(context: ServerContext, world: string, playerId: number | null): string | undefined {
  return playerId === null || banOf(context.db, playerId) ? undefined : nameIn(context, world, playerId);
}

/** Names in one list. Those that look alike gain their account's, which is unique. */
export function toldApart<Entry extends { readonly playerId: number; readonly name: string }>(
  context: ServerContext,
  entries: readonly Entry[],
): Entry[] {
  const looks = entries.map(({ name }) => name.normalize('NFKC').toLowerCase());
  return entries.map((entry, index) => {
    const hasTwin = entries.some((other, at) => other.playerId !== entry.playerId && looks[at] === looks[index]);
    return hasTwin ? { ...entry, name: `${entry.name} (@${context.playerWithId(entry.playerId).handle})` } : entry;
  });
}

/** The account's unique name stands beside the nickname, so that nobody can write as somebody else. */
export function senderName({ name, handle }: Pick<PlayerRow, 'name' | 'handle'>): string {
  return name === handle ? name : `${name} (@${handle})`;
}

/** Anyone can give a hero anyone's name, so where goods are at stake it comes with the account's. */
export function heroName(context: Context, { playerId, state }: Hero): string {
  return senderName({ name: state.player.name, handle: context.playerWithId(playerId).handle });
}

/** A member in a record for the admins, who may since have erased their data. */
export function memberName(context: Context, playerId: number | null): string {
  return playerId === null ? context.t('member-erased') : senderName(context.playerWithId(playerId));
}
