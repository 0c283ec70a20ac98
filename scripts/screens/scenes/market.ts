import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, bob, cy] = [veteran(server, 'Ann'), veteran(server, 'Bob', 'orc'), veteran(server, 'Cy', 'elf')];
  const empty = ann.do('market browse');
  bob.grant({ item: 'lancet', count: 4 }).do('market sell', { item: 'lancet', price: 350, count: 2 });
  bob.do('market swap', { give: 'lancet', get: 'door-bar' });
  cy.grant({ item: 'tinderbox' }).do('market sell', { item: 'tinderbox', price: 400 });
  cy.do('market order', { item: 'lancet', price: 200 });
  const posted = cy.do('market order', { item: 'black-pearl', price: 90, count: 5 });
  ann.grant({ item: 'door-bar', count: 3 }).grant({ item: 'black-pearl', count: 2 });
  const click = (command, args) => ann.try(command, args, { click: {} });
  return {
    opening: ann.do('market browse'),
    everything: ann.do('market browse', { page: 1 }),
    item: ann.do('market browse', { item: 'lancet' }),
    mine: bob.do('market mine'),
    picking: click('market draft', { kind: 'order' }),
    draft: click('market draft', { kind: 'order', item: 'lancet', count: 3 }),
    posted,
    empty,
    recipes: ann.do('craft'),
    recipe: click('recipes', { recipe: 'second-dawn' }),
    made: ann.do('craft', { recipe: 'pearl-chrism' }),
    novice: server.hero('Dee').do('craft'),
  };
};
