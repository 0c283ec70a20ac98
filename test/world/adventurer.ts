import { Table } from '../../src/terminal/table.js';
import { Server, wordsOf } from '../players.js';
import { load } from './drafts.js';

/** A player in a world, or in the world of a file's text. `say` is `/do`, and its answers meet Discord's limits. */
export function adventurer(source, locale = 'en-US') {
  const world = typeof source === 'string' ? load(source).world : source;
  const server = new Server({ worlds: [world] });
  const player = Object.assign(server.join('Ann'), { locale });
  player.do('look');
  return { world, server, player, say: (text) => player.try('do', { text }) };
}

/** The same at a keyboard. */
export function typist(world, language) {
  const table = new Table(new Server({ frontEnd: 'terminal', worlds: [world] }).game, {
    as: 'Ann',
    world: world.id,
    language,
  });
  return async (line) => {
    const { refusal, screen } = await table.enter(line);
    return { refusal, text: wordsOf(screen) };
  };
}
