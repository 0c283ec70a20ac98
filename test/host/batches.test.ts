import { expect, it } from 'vitest';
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

it('puts checkpoints off while it is behind, and only then', async () => {
  const { server, ann } = twoHeroes();
  const batches = new Batches(server.game);
  const pagesAfter = async (together) => {
    await Promise.all(Array.from({ length: together }, () => batches.handle(ann.request('look'))));
    return server.db.$client.pragma('wal_autocheckpoint', { simple: true });
  };
  const pages = [];
  for (const together of [1, 7, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1]) pages.push(await pagesAfter(together));
  expect(pages).toEqual([200, 200, ...Array(8).fill(2000), 200, 200]);
});
