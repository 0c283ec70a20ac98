import type { ServerContext } from './server-context.js';

/** What others call a player in a world: their hero's name or, while they have no hero, their own. */
export function nameIn(context: ServerContext, world: string, playerId: number): string {
  return context.findHeroIn(world, playerId)?.state.player.name ?? context.playerWithId(playerId).name;
}

/** Names in one list. Those that look alike gain their account's, which is unique. */
export function toldApart<Entry extends { readonly playerId: number; readonly name: string }>(
  context: ServerContext,
  entries: readonly Entry[],
): Entry[] {
  const look = ({ name }: Entry): string => name.normalize('NFKC').toLowerCase();
  return entries.map((entry) => {
    const hasTwin = entries.some((other) => other.playerId !== entry.playerId && look(other) === look(entry));
    return hasTwin ? { ...entry, name: `${entry.name} (@${context.playerWithId(entry.playerId).handle})` } : entry;
  });
}
