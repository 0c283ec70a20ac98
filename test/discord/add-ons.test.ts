import { expect, test } from 'vitest';
import { expectRefusal, SANDPIT } from './party.js';
import { openTavern } from './tavern.js';

test('an admin adds a monster with taps and one form, and removes it again', async () => {
  const { ann, admin } = await openTavern();
  await admin.command('admin world upload', { file: SANDPIT });
  await admin.command('admin settings', { world: 'sandpit' });
  await ann.command('hero create', { race: 'human' });
  expectRefusal(await ann.unchecked.command('admin world add'), 'Manage Server');
  const places = await admin.click(await admin.command('admin world add'), 'Monster');
  const form = await admin.choose(places, /./);
  expect(form.inputs.map(({ label }) => label)).toEqual(['Name', 'Level', 'Health', 'Offence', 'Description']);
  const done = await admin.submit(form, { Name: 'Server Goose', Health: '50' });
  expect(done.text).toContain('has joined');
  await ann.command('engarde');
  expect((await ann.command('attack', { target: 'Server Goose' })).text).toMatch(/Server Goose.*\/50/s);

  const question = await admin.command('admin world remove', { world: 'Server Goose' });
  expect(question.text).toContain('called off');
  expect((await admin.click(question, 'Confirm')).text).toContain('is removed');
  expect((await ann.command('look')).text).not.toContain('Server Goose');
  expect((await admin.command('admin world add-ons')).text).toContain('no add-ons yet');
});
