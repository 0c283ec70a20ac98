// Each of these stands in for vitest's `it`, and gives every test a new server. A test names what it uses:
// `it('pays', ({ ann, bob }) => …)`. The heroes are there whether it names them or not, and always in the same order.
import { test } from 'vitest';
import { Server } from './players.js';
import { ground } from './proving-ground.js';

export const ALWAYS = { auto: true };

/** A server with no heroes, made with `options`. It must balance when the test ends. */
export const onServer = test
  .extend('options', () => ({}))
  .extend('mustBalance', true)
  .extend('server', ALWAYS, ({ options, mustBalance }, { onCleanup }) => {
    const server = new Server(options);
    if (mustBalance) onCleanup(() => server.expectBalanced());
    return server;
  })
  .extend('admin', ({ server }) => server.admin);

/** Ann the human and Bob the orc, at the start of Arcanum. */
export const inArcanum = onServer
  .extend('ann', ALWAYS, ({ server }) => server.hero('Ann'))
  .extend('bob', ALWAYS, ({ server, ann: _first }) => server.hero('Bob', 'orc'));

/** The same, and Ann must be able to play on when the test ends. */
export const playingOn = inArcanum.extend('lastLook', ALWAYS, ({ ann }, { onCleanup }) =>
  onCleanup(() => void ann.do('look')),
);

/** Ann the knight and Bob the brute, on the proving ground. */
export const pairOnGround = onServer
  .extend('options', () => ({ worlds: [ground] }))
  .extend('ann', ALWAYS, ({ server }) => server.hero('Ann', 'knight'))
  .extend('bob', ALWAYS, ({ server, ann: _first }) => server.hero('Bob', 'brute'));

/** The same, with Cara the knight. */
export const trioOnGround = pairOnGround.extend('cara', ALWAYS, ({ server, bob: _second }) =>
  server.hero('Cara', 'knight'),
);
