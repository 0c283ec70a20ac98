import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, vera] = [server.hero('Ann', 'dwarf'), veteran(server, 'Vera')];
  const find = vera.do('relic find');
  for (const item of ['money-box', 'broken-hinge', 'three-legged-drum']) {
    vera.grant({ item });
    vera.do('equip', { item });
  }
  vera.grant({ item: 'lancet', count: 3 }).grant({ item: 'hair-shirt-2' });
  const [tree, relics] = [ann.do('skill list'), vera.do('relic list')];
  const labelOf = ({ controls }, id) => controls.find(({ args }) => Object.values(args ?? {}).includes(id)).label;
  const scenes = {
    tree,
    path: ann.click(tree, labelOf(tree, 'sapper')),
    find,
    relics,
    relic: vera.click(relics, labelOf(relics, 'lancet')),
    followed: vera.do('skill list'),
  };
  vera.do('arena add', { monster: 'mother' });
  vera.do('arena start');
  vera.do('attack');
  return { ...scenes, parry: vera.do('engarde') };
};
