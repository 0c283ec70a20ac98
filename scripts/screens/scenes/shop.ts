import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, vera] = [server.hero('Ann'), veteran(server, 'Vera')];
  return {
    first: ann.do('shop'),
    receipt: ann.do('buy', { item: 'iron-sword' }),
    late: vera.do('shop'),
    bag: vera.do('inventory'),
  };
};
