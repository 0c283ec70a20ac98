import { Custody } from '../src/db/custody.js';
import { heroWithId } from '../src/db/heroes.js';
import { copy } from '../src/engine/game-state.js';
import { bundledWorld } from '../src/world/bundled.js';
import { Run } from '../src/world/simulation/run.js';
import { playOn } from '../src/world/simulation/simulate.js';

const played = new Map();

/** A hero who has played Arcanum for a number of moves, or else to its end. */
export function veteran(server, name: string, race = 'human', moves?: number) {
  const world = bundledWorld('arcanum');
  const key = `${race}/${moves}`;
  if (!played.has(key)) played.set(key, playOn(new Run(world, race, 1), moves).state);
  const state = copy(played.get(key));
  const player = server.hero(name, race);
  state.player.name = player.state.player.name;
  const [{ id }] = server.rows('select max(id) as id from heroes');
  new Custody(server.db, world, server.now).move(heroWithId(server.db, id), 'action', (turn) =>
    Object.assign(turn.state, state, { wholeAt: 0 }),
  );
  return player;
}

/** A new hero who has won Arcanum's first fight, and stands before the warden to be paid. */
export function beginner(server, name: string) {
  const player = server.hero(name);
  player.do('quest begin', { quest: 'Smoke over the Mill' });
  player.do('buy', { item: 'iron-sword', equip: true });
  player.do('go', { to: 'burnt-mill' });
  player.do('engarde');
  player.do('attack', { auto: true });
  player.do('go', { to: 'hearthford' });
  return player;
}
