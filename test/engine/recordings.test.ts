import { hash } from 'node:crypto';
import { expect, it } from 'vitest';
import { upTo } from '../../src/engine/numbers.js';
import { KINDS, statesOf } from './battles.js';

const SEEDS = 100;

// After a change of rules or content that was meant, `npx vitest run recordings --update` records them anew.
it.each(Object.keys(KINDS))('plays the seeded battles of the %s as they were recorded', async (kind) => {
  const lines = upTo(SEEDS).map((seed) => {
    const shown = statesOf(kind, seed).map(KINDS[kind].shown);
    return `${seed} ${shown.length} ${hash('sha1', JSON.stringify(shown)).slice(0, 10)}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot(`recordings/${kind.replace(' ', '-')}.txt`);
});
