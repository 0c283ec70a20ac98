export default (server) => {
  const ann = server.hero('Ann');
  return {
    more: ann.press('0|||more'),
    start: ann.do('help'),
    topic: ann.do('help', { topic: 'fight' }),
    settings: ann.do('settings'),
  };
};
