import { expect, onTestFinished, test, vi } from 'vitest';
import { Painter } from '../../src/workers/painter.js';
import type { Message } from '../stand-in/index.js';
import { makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

const EDIT = /^PATCH \/webhooks/;
/** As often as discord.js tries a request. */
const BROKEN = { status: 500, times: 4 };

function paintWith(png: Buffer | null) {
  const paint = vi.spyOn(Painter.prototype, 'paint').mockResolvedValue(png);
  onTestFinished(() => paint.mockRestore());
}

function expectPicture({ files, embeds, ephemeral }: Message, name: string, alt: string) {
  expect(files).toMatchObject([{ name, description: expect.stringContaining(alt) }]);
  expect(files[0].bytes.toString('latin1', 0, 4)).toBe(name.endsWith('.png') ? '\x89PNG' : '\xff\xd8\xff\xe0');
  expect(embeds[0].image?.url).toBe(`attachment://${name}`);
  expect(ephemeral).toBe(false);
}

test('the card and the map have alt text, and leave when the message moves on', async () => {
  const { ann, until } = await openTavern();
  await makeHeroes(ann);
  // On a busy machine a picture may miss its deadline, and come as text.
  const pictured = (ask: () => Promise<Message>) => until(() => ask().then((shown) => shown.files.length > 0 && shown));
  const screen = await pictured(() => ann.command('hero show'));
  expectPicture(screen, 'card.png', 'Ann');
  expectPicture(screen, 'card.png', 'Health 110/110 · Experience 0/1000 · Offence 20 · Defence 5 · Gold 50');
  expect(screen.text).toContain('Gold 50');
  expectPicture(await pictured(() => ann.command('map')), 'map.jpeg', 'Hearthford');

  const place = (await ann.click(screen, 'Look')).snapshot();
  expect(place.files).toEqual([]);
  expect(place.embeds[0].image).toBeUndefined();
  expect(await pictured(() => ann.click(place, 'Map'))).toBe(screen);
  expectPicture(screen, 'map.jpeg', 'Merchants: Hearthford');
  expect(screen.text).not.toContain('Merchants');
});

test('a picture that cannot be drawn falls back to text', async () => {
  paintWith(null);
  const { ann } = await openTavern();
  await makeHeroes(ann);
  const [card, map] = [await ann.command('hero show'), await ann.command('map')];
  expect([...card.files, ...map.files]).toEqual([]);
  expect(card.text).toContain('110/110');
  expect(map.text).toMatch(/```\n[^`]*Hearthford[^`]*\n```/);
});

test('a picture that cannot be uploaded falls back to text', async () => {
  paintWith(Buffer.from('a picture'));
  const { discord, ann } = await openTavern();
  await makeHeroes(ann);
  discord.faults.failNext(EDIT, BROKEN);
  expect(await ann.command('map')).toMatchObject({ files: [], text: expect.stringContaining('```') });
});

test('a picture follows its deferred answer even if the acknowledgement of that was lost', async () => {
  paintWith(Buffer.from('a picture'));
  const { discord, ann } = await openTavern();
  await makeHeroes(ann);
  discord.faults.failNext('/callback', { status: 502, applied: true });
  expect((await ann.command('map')).files).toHaveLength(1);
});

test('the export is one private JSON file', async () => {
  const { ann } = await openTavern();
  await makeHeroes(ann);
  await ann.command('buy', { item: 'healing-potion', count: 2 });
  const { files, ephemeral } = await ann.command('privacy export');
  expect({ files, ephemeral }).toMatchObject({ files: [{ name: 'arcanum-export.json' }], ephemeral: true });
  expect(JSON.parse(files[0].bytes.toString()).heroes).toMatchObject([
    { world: 'arcanum', name: 'Ann', race: 'human', level: 1, gold: 30, inventory: { 'healing-potion': 2 } },
  ]);
});

test('an export that cannot be uploaded says so', async () => {
  const { discord, ann } = await openTavern();
  discord.faults.failNext(EDIT, BROKEN);
  const answer = await ann.command('privacy export');
  expect(answer).toMatchObject({ files: [], ephemeral: true, text: expect.stringContaining('did not take the file') });
});
