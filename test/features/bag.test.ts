import { expect } from 'vitest';
import { playingOn as it } from '../with-server.js';

it('takes from a pile only what fits under the cap, and leaves the rest lying', ({ ann }) => {
  const most = { item: 'wolf-pelt', count: 9999 };
  ann.grant(most).do('drop', most);
  ann.grant({ ...most, count: 9990 }).do('take', { item: most.item });
  expect([ann.sheet.inventory, ann.refused('take', { item: most.item })]).toEqual([{ 'wolf-pelt': 9999 }, 'count-cap']);
  expect(ann.state.progress.dropped).toEqual({ hearthford: { 'wolf-pelt': 9990 } });
});
