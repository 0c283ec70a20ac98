export default (server) => {
  const ann = server.hero('Ann');
  ann.do('buy', { item: 'iron-sword' });
  ann.do('go', { to: 'burnt-mill' });
  const saves = ann.do('save', { name: 'before the mill' });
  ann.do('engarde');
  ann.do('attack');
  ann.do('attack');
  return { saves, undo: ann.do('undo'), replay: ann.do('replay'), ledger: ann.do('ledger') };
};
