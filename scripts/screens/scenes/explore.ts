import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const ann = server.join('Ann');
  const vera = veteran(server, 'Vera');
  return {
    races: ann.try('look'),
    start: ann.do('hero create', { race: 'human' }),
    quest: ann.do('quest begin', { quest: 'Smoke over the Mill' }),
    wilds: ann.do('go', { to: 'burnt-mill' }),
    finished: vera.do('look'),
    talk: vera.do('talk', { npc: vera.suggest('talk', 'npc')[0].value }),
    map: vera.do('map'),
    refusal: ann.try('go', { to: 'mil' }),
  };
};
