import type { Hero } from '../../db/heroes.js';
import { findPlayer } from '../../db/players.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { person } from '../../game/options/options.js';
import { anyWorld } from '../../game/options/things.js';
import type { Person } from '../../game/request.js';

/** The world that is named, or else the one that the player is in, wherever the admin happens to be. */
export function worldMeant(context: Context): World {
  const { db, server, request } = context;
  const { player, world } = request.args;
  if (world !== undefined) return context.worldWithId(anyWorld.read(context, world));
  const member = player === undefined ? undefined : findPlayer(db, server.id, person.read(context, player).id);
  return context.findWorld(member?.world ?? null) ?? context.world;
}

export function heroMeant(context: Context, player: Person): Hero {
  context.enter(worldMeant(context).id);
  return context.heroOf(player);
}
