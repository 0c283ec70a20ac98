import { entrantOf } from '../../engine/battle/setup.js';
import { newGame } from '../../engine/game-state.js';
import type { World } from '../../engine/world.js';
import { excerpt, type Finding } from '../fault.js';
import { racesOf } from '../simulation/sorties.js';
import { findTaming } from '../simulation/taming.js';

/** The companions that a new hero of some race finds no way to tame. It fights, so the world must be otherwise sound. */
export function untameable(world: World): Finding[] {
  return [...world.companions.keys()].flatMap((id) => {
    const race = racesOf(world).find(
      (it) => !findTaming(world, entrantOf(world, newGame(world, '', it, 0).player), id),
    );
    if (race === undefined) return [];
    const facts = { id: excerpt(id), race: excerpt(race ?? 'none') };
    return [{ path: ['companions', id, 'taming'], code: 'fault-untameable', facts }];
  });
}
