import { forgedId } from '../../../test/players.js';
export default (server) => {
  const ann = server.hero('Ann');
  return {
    more: ann.press(forgedId('more')),
    start: ann.do('help'),
    topic: ann.do('help', { topic: 'fight' }),
    daily: ann.do('help', { topic: 'daily' }),
    settings: ann.do('settings'),
  };
};
