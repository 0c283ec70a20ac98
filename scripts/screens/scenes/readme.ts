import { veteran } from '../../../test/veterans.js';
import descent from './descent.js';
import fight from './fight.js';
import front from './front.js';
import reliquary from './reliquary.js';
import together from './server.js';

/** The README's pictures. They show heroes partway through, so that they give little of the story away. */
export default (server) => {
  const solo = {
    fight: fight(server).first,
    descent: descent(server).doors,
    card: veteran(server, 'Vera', 'elf', 200).do('hero show'),
    reliquary: reliquary(server).begun,
  };
  const { war } = front(server);
  return { ...solo, war, map: together(server).map };
};
