import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, vera] = [veteran(server, 'Ann', 'human', 100), veteran(server, 'Vera')];
  ann.do('go', { to: 'hearthford' });
  return {
    card: vera.do('hero show'),
    quests: ann.do('quest list'),
    item: vera.do('look', { at: 'phoenix-drop' }),
    delete: ann.do('hero delete'),
  };
};
