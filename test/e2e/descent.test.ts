import { expect, test } from 'vitest';
import { expectRefusal, goldOf } from '../discord/party.js';
import { hostBot } from './hosted.js';

const PIT = {
  name: 'pit.yml',
  bytes: Buffer.from(`start: top
places: { top: }
monsters: { rat: { name: Rat, health: 20, offence: 1 } }
encounters: { rats: { name: Rats, monsters: rat } }
descent: { rooms: [fight], reward: { gold: 7 } }
`),
};

test('a run pays exactly once, across a double click, a kill -9 in a fight and another at the last blow', async (context) => {
  const { ann, admin, crash, crashAnswering } = await hostBot(context);
  await admin.command('admin world upload', { file: PIT });
  await admin.command('admin settings', { world: 'pit' });
  const run = await ann.command('descent daily');
  await ann.click(run, 'Descend');
  await ann.click(run, 'Rats');
  const twice = await Promise.all([ann.click(run, /^Attack −10/), ann.click(run, /^Attack −10/)]);
  expect(twice.filter(({ text }) => text.includes('earlier moment'))).toHaveLength(1);
  await crash();
  expect(await goldOf(ann)).toEqual([0]);
  await crashAnswering(() => ann.click(run, /^Attack −10/));
  expectRefusal(await ann.click(run, /^Attack −10/), 'earlier moment');
  expect((await ann.command('descent daily')).text).toContain('You reach the bottom');
  expect(await goldOf(ann)).toEqual([7]);
});
