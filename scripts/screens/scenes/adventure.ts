export default (server) => {
  const ann = server.join('Ann');
  const say = (text) => ann.do('do', { text });
  const first = ann.do('world play', { world: 'duchess' });
  const talk = ann.do('talk', { npc: 'colonel' });
  say('west, take umbrella');
  const choices = say('ask vicar about umbrella');
  const container = say('north, open drawer');
  const dark = say('remove helmet, ask cook about cellar, down');
  return {
    first,
    talk,
    choices,
    container,
    dark,
    ending: say('take wine, take wine, take wine'),
    arcanum: server.hero('Bob').do('talk', { npc: 'warden-maren' }),
  };
};
