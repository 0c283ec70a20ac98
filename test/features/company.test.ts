import { expect, it } from 'vitest';
import { twoHeroes } from '../players.js';

const company = (player) =>
  player
    .do('look')
    .screen.fields.find(({ name }) => name === 'Also here')
    ?.text.match(/[A-Z]\w+/g);

it('names up to five other heroes who are here, the most recent first', () => {
  const { server, ann, bob } = twoHeroes();
  const others = ['Cat', 'Dan', 'Eve', 'Fay', 'Gus'].map((name) => {
    server.wait(1);
    return server.hero(name);
  });
  server.wait(1);
  bob.do('engarde');
  expect(company(ann)).toEqual(['Bob', 'Gus', 'Fay', 'Eve', 'Dan']);
  others[4].do('go', { to: 'burnt-mill' });
  expect([company(ann), company(others[4])]).toEqual([['Bob', 'Fay', 'Eve', 'Dan', 'Cat'], undefined]);
});

it('leads by clicks to a gift, a trade and a duel', () => {
  const { server, ann, bob } = twoHeroes();
  const card = ann.click(ann.do('look'), 'Bob');
  ann.click(ann.click(card, 'Give'), '10 gold');
  expect(bob.sheet.gold).toBe(60);
  expect(['Trade', 'Even duel'].map((label) => ann.click(card, label).screen.ping)).toEqual([bob.id, bob.id]);
  server.admin.do('admin settings', { trading: false });
  expect(ann.do('hero show', { player: bob }).labels).toEqual(['Duel', 'Even duel', 'Heap game', 'Look', 'More']);
});
