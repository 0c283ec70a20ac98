import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, bob] = [veteran(server, 'Ann', 'human', 100), server.hero('Bob', 'orc')];
  const sent = bob.do('message', { player: ann, text: 'Raid at eight?' });
  bob.do('give', { player: ann, gold: 5 });
  ann.do('go', { to: 'hearthford' });
  return {
    sent,
    inbox: ann.do('inbox'),
    bounty: ann.do('bounty'),
    spellbook: ann.do('spellbook'),
    erase: ann.do('privacy erase'),
    admin: server.admin.do('admin settings'),
  };
};
