import type { Database } from '../db/database.js';
import { heroNamesOn } from '../db/heroes.js';
import { findPlayer, type PlayerRow, playerWithId } from '../db/players.js';
import { fold } from '../engine/names.js';
import { tidyName } from '../game/context.js';
import type { Request } from '../game/request.js';

/** The terminal's players share one server of their own, apart from any Discord server in the same database. */
export const TERMINAL_SERVER = { id: 'terminal', name: 'Terminal' } as const;

/** A player is known by name alone, whatever its case. */
export function localUser(typed: string): Request['user'] & { name: string } {
  const name = tidyName(typed.replace(/^@/, ''));
  return { id: `local:${fold(name)}`, name, handle: name };
}

/** The player of that name or, failing that, the only one who has a hero of that name. */
export function playerCalled(db: Database, name: string): PlayerRow | undefined {
  const player = findPlayer(db, TERMINAL_SERVER.id, localUser(name).id);
  if (player) return player;
  const namesakes = heroNamesOn(db, TERMINAL_SERVER.id).filter((hero) => fold(hero.name) === fold(name));
  const [owner, ...others] = new Set(namesakes.map(({ playerId }) => playerId));
  return owner !== undefined && others.length === 0 ? playerWithId(db, owner) : undefined;
}
