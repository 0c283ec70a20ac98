import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, bob, vera] = [server.hero('Ann'), veteran(server, 'Bob', 'human', 100), veteran(server, 'Vera')];
  ann.do('go', { to: 'burnt-mill' });
  for (const hero of [ann, bob, vera]) hero.do('engarde');
  for (const [slot, item] of Object.entries(bob.sheet.equipment)) {
    bob.do('unequip', { slot });
    bob.do('drop', { item });
  }
  bob.grant({ gold: 300 }).do('arena add', { monster: 'butcher' });
  bob.do('arena start');
  vera.do('arena add', { monster: 'the-nanny' });
  const arena = vera.do('arena random');
  vera.do('arena start');
  vera.do('attack');
  return {
    first: ann.do('attack'),
    victory: ann.do('attack', { auto: true }),
    defeat: bob.do('attack', { auto: true }),
    late: vera.do('engarde'),
    arena,
    rest: ann.do('rest'),
    walk: bob.do('go', { to: 'mill-cellar' }),
    monster: bob.do('look', { at: 'cellar-rat' }),
  };
};
