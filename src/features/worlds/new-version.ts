import { type Hero, heroIdsIn } from '../../db/heroes.js';
import { worldRevisions } from '../../db/worlds.js';
import type { GameState } from '../../engine/game-state.js';
import { NOTHING } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import { forgetMissing, missingForGame } from '../../engine/references.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { reviewAll } from '../achievements/earning.js';
import { returnRequests } from '../market/deals.js';

/** Every id that a hero's game or a feature's rows use and a new version of a world lacks. */
export function idsLost(context: Context, world: World, games: readonly GameState[]): string[] {
  const ofHeroes = games.flatMap((game) => missingForGame(world, game));
  const ofFeatures = context.services.features.flatMap((feature) => feature.missingIds?.(context, world) ?? []);
  return [...new Set([...ofHeroes, ...ofFeatures])];
}

export function heroesOfWorld(context: Context, world: string): Hero[] {
  return heroIdsIn(context.db, context.server.id, world).map((id) => context.heroWithId(id));
}

/** Takes heroes into a new version. Their past was played by other rules and prices, so it is sealed as by a transfer. */
export function carryOver(context: Context, world: World, heroes: readonly Hero[]): void {
  for (const hero of heroes) {
    context.custodyIn(world).move(hero, 'world-replaced', (turn) => {
      forgetMissing(world, turn.state);
      surrender(turn, NOTHING);
    });
  }
  returnRequests(context, world);
  for (const { playerId } of heroes) reviewAll(context, playerId, world);
}

export function revisionOf({ db, server }: Context, id: string): number | undefined {
  return worldRevisions(db, server.id).find((stored) => stored.id === id)?.revision;
}
