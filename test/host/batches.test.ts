import SQLite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { databaseOver } from '../../src/db/database.js';
import { Batches } from '../../src/discord/batches.js';
import { twoHeroes } from '../players.js';

const POTION = { item: 'healing-potion' };
const refusalsOf = (replies) => replies.map((reply) => (reply ? (reply.refusal ?? 'done') : 'ignored'));

it('answers requests that share a commit as if each came alone', () => {
  const { server, ann, bob } = twoHeroes();
  const gift = ann.request('give', { player: bob, gold: 45 }, { id: '1' });
  const replies = server.game.handleTogether([
    gift,
    gift,
    ann.request('buy', POTION),
    bob.request('buy', { ...POTION, count: 9 }),
  ]);
  expect(refusalsOf(replies)).toEqual(['done', 'ignored', ann.refused('buy', POTION), 'done']);
  expect([ann.sheet.gold, bob.sheet.gold]).toEqual([5, 5]);
  server.expectBalanced();
});

it.each(['abort', 'rollback'])('lets the others move, once, when one fails by %s', (how) => {
  const { server, ann, bob } = twoHeroes({ commandsPerMinute: 3 });
  server.db.$client.exec(`create trigger no before insert on messages begin select raise(${how}, 'no'); end`);
  const replies = server.game.handleTogether([
    ann.request('buy', POTION, { id: '1' }),
    bob.request('give', { player: ann, gold: 1 }, { id: '2' }),
    ann.request('buy', POTION, { id: '3' }),
    ann.request('buy', POTION, { id: '4' }),
  ]);
  expect(refusalsOf(replies)).toEqual(['done', 'unexpected', 'done', 'too-fast']);
  expect([ann.sheet.gold, bob.sheet.gold]).toEqual([30, 50]);
  expect(server.errors).toHaveLength(1);
  server.expectBalanced();
});

it('takes back what a request wrote before it was refused, and refuses its repeat too', () => {
  const { server, ann, bob } = twoHeroes();
  bob.grant({ gold: 999_999_950 });
  const gift = ann.request('give', { player: bob, gold: 5 }, { id: '1' });
  const replies = server.game.handleTogether([gift, bob.request('buy', POTION), gift]);
  expect(refusalsOf(replies)).toEqual(['gold-cap', 'done', 'ignored']);
  expect([ann.sheet.gold, bob.sheet.gold]).toEqual([50, 999_999_990]);
  server.expectBalanced();
});

it('commits once for requests that arrive together, refused ones among them', async () => {
  const { server, ann, bob } = twoHeroes();
  const run = [];
  server.db = databaseOver(new SQLite(server.db.$client.serialize(), { verbose: (sql) => run.push(sql) }));
  server.restart();
  const batches = new Batches(server.game);
  const requests = [ann.request('buy', POTION), bob.request('flee'), bob.request('buy', POTION)];
  const replies = await Promise.all(requests.map((request) => batches.handle(request)));
  expect(refusalsOf(replies)).toEqual(['done', 'not-in-fight', 'done']);
  expect(run.filter((sql) => /^(commit|rollback)$/i.test(sql))).toEqual(['COMMIT']);
});
