import { expect, it } from 'vitest';
import { Drawing } from '../../src/terminal/drawing.js';
import { Table } from '../../src/terminal/table.js';
import { Server, wordsOf } from '../players.js';

it('takes a typed number in a heap game as that many, and numbers the buttons to match', async () => {
  const table = new Table(new Server({ frontEnd: 'terminal' }).game, { as: 'Ann' });
  const { screen } = await table.enter('nim start rules:squares heaps:120');
  expect(new Drawing(table.t, { colour: false }, 0).controls(screen.rows)).toContain('[1] 1  [4] 4  [9] 9  [16] 16');
  expect((await table.enter('2')).refusal).toBe('no-such-button');
  expect(wordsOf((await table.enter('4')).screen)).toMatch(/MAN>>4\n/);
});
