import { clickIds } from '../../../test/players.js';
import { veteran } from '../../../test/veterans.js';

const movesOn = (reply) => clickIds(reply.payload).filter(({ id }) => /descent (choose|act)/.test(id));

/** Every screen of a run in which the first move is always taken. */
function playOut(player, first) {
  const screens = [first];
  while (movesOn(screens.at(-1)).length > 0) screens.push(player.press(movesOn(screens.at(-1))[0].id));
  return screens;
}

export default (server) => {
  const [ann, bob, vera] = [
    veteran(server, 'Ann', 'human', 20),
    veteran(server, 'Bob', 'orc', 20),
    veteran(server, 'Vera'),
  ];
  const gate = ann.do('descent daily');
  playOut(bob, bob.do('descent daily', { race: 'orc' }));
  const doors = ann.do('descent daily', { race: 'human' });
  const study = ann.press(clickIds(doors.payload).find(({ id }) => id.includes('descent study')).id);
  const run = playOut(ann, doors);
  return {
    gate,
    doors,
    fight: run[2],
    spoils: run.find(({ screen }) => screen.title.startsWith('🎁')) ?? run[1],
    study,
    end: run.at(-1),
    board: ann.do('descent board'),
    deep: vera.do('descent deep'),
  };
};
