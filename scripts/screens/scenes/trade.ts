export default (server) => {
  const [ann, bob] = [server.hero('Ann'), server.hero('Bob', 'orc')];
  const press = (player, reply, command) =>
    player.press(reply.payload.components[0].components.find(({ custom_id }) => custom_id.includes(command)).custom_id);
  ann.grant({ item: 'padded-coat' });
  const gift = ann.do('give', { player: bob, gold: 5 });
  ann.do('trade open', { player: bob });
  ann.do('trade add', { item: 'padded-coat' });
  const table = press(ann, bob.do('trade add', { gold: 40 }), 'confirm');
  return { gift, table, picker: press(bob, table, 'pick'), done: press(bob, table, 'confirm') };
};
