import { forgedId } from '../../../test/players.js';
export default (server) => {
  const [ann, bob] = [server.hero('Ann'), server.hero('Bob', 'orc')];
  const { admin } = server;
  bob.do('message', { player: ann, text: 'Give me your gold, or I shall write again.' });
  ann.press(forgedId('report letter|1'));
  ann.do('report', { player: bob, reason: 'He has been at it all week.' });
  const reports = admin.do('admin reports');
  admin.do('admin grant', { player: ann, gold: 20 });
  admin.do('admin ban', { player: bob, reason: 'Threats by mail' });
  return { reports, banned: bob.try('look'), log: admin.do('admin log'), inbox: ann.do('inbox') };
};
