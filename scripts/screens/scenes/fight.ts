import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, vera] = [server.hero('Ann'), veteran(server, 'Vera')];
  ann.do('go', { to: 'burnt-mill' });
  for (const hero of [ann, vera]) hero.do('engarde');
  vera.do('arena random');
  return {
    first: ann.do('attack'),
    auto: ann.do('attack', { auto: true }),
    arena: vera.do('arena add', { monster: 'butcher' }),
    late: vera.do('arena start'),
  };
};
