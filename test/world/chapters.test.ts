import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulate } from '../../src/world/simulation/simulate.js';
import { typist } from './adventurer.js';
import { load, read } from './drafts.js';

const pages = readdirSync('docs/worlds').map((name) => `docs/worlds/${name}`);

const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```yaml\n(.*?)^```.*?^```(play|exact)\n(.*?)^```/gms)].map(
    ([, yaml, kind, transcript], index) => ({ page, index, yaml, kind, transcript }),
  ),
);

test('each page of the guide is short, and each example has its transcript', () => {
  for (const page of ['docs/worlds.md', ...pages])
    expect(read(page).match(/\S*\p{L}\S*/gu).length, page).toBeLessThan(1500);
  expect(examples).toHaveLength(pages.flatMap((page) => read(page).match(/^```yaml/gm) ?? []).length);
});

test.each(examples)('example $index of $page is sound, and answers as shown', async ({ yaml, kind, transcript }) => {
  const { world, warnings } = load(yaml);
  expect(warnings()).toEqual([]);
  expect(simulate(world, null)).toMatchObject({ finished: true, endings: [...world.endings.keys()] });
  const type = typist(world);
  for (const exchange of transcript.split(/^> /m).slice(1)) {
    const [line, ...parts] = exchange.trim().split('\n');
    const { text, refusal } = await type(line);
    if (parts.length === 0) expect(refusal && `${line}: ${text}`).toBeUndefined();
    if (kind === 'exact') expect(text, line).toBe(parts.join('\n'));
    for (const part of parts) expect(text, line).toContain(part);
  }
});
