import { expect, it } from 'vitest';
import { draftOf } from '../../src/engine/game-state.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';

/** The paths at which two equal values are the very same object. */
function shared(one, other, path = ''): string[] {
  if (typeof one !== 'object' || one === null) return [];
  return one === other ? [path] : Object.keys(one).flatMap((key) => shared(one[key], other[key], `${path}/${key}`));
}

it('gives a move a draft that shares nothing with its state but the read-only kills', () => {
  const { player, progress, ...rest } = simulate(bundledWorld('arcanum'), 'orc').state;
  const state = {
    ...rest,
    player,
    progress: { ...progress, dropped: { mill: { rope: 1 } }, arena: [{ level: 1 }], bounty: { day: 1, left: 2 } },
    fight: { arena: false, battle: { fighters: [{ statuses: {} }] } },
  };
  const draft = draftOf(state);
  expect([draft, shared(state, draft)]).toEqual([state, ['/progress/kills']]);
});
