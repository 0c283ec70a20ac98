import { expect, test } from 'vitest';
import type { Modal } from '../stand-in/index.js';
import { openTavern } from './tavern.js';

test('a riddle is answered in a form, which a button or its typed label opens', async () => {
  const { ann } = await openTavern();
  await ann.command('world play', { world: 'duchess' });
  for (const text of ['w, n, n, wear boots, n, x prints', 'e, x chart, go study']) await ann.command('do', { text });
  const question = await ann.command('do', { text: 'accuse colonel' });
  const typed = await ann.command<Modal>('do', { text: 'say what made them' });
  const retort = await ann.submit(typed, 'a stilt');
  expect([question.text, retort.text]).toEqual([
    expect.stringContaining('what made the holes?'),
    expect.stringContaining('Blunders: 1 of 3'),
  ]);
  await ann.submit(await ann.click<Modal>(retort, 'Say what made them'), 'Your wooden leg!');
  expect(retort.text).toContain('Where is she?');
});
