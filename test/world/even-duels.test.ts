import { expect, it } from 'vitest';
import { bundledWorld } from '../../src/world/bundled.js';
import { twoHeroes } from '../players.js';
import { evenDuelShares } from './duellist.js';

const LEVELS = [1, 2, 3, 4, 6, 8, 10, 12, 14, 17, 20];

it('lets no people win more than 65% of its even duels', () => {
  const shares = evenDuelShares(bundledWorld('arcanum'), LEVELS);
  expect(Object.entries(shares).filter(([, share]) => share > 65)).toEqual([]);
}, 600_000);

it.each([true, false])('shows and uses a race’s even stats only in an even duel (%s)', (even) => {
  const { ann, bob } = twoHeroes();
  const orc = bundledWorld('arcanum').races.get('orc');
  const { health, offence } = even ? orc.even : bob.sheet;
  const challenge = ann.do('duel', { player: bob, even });
  expect(challenge.text).toContain(`❤️ ${health} · ⚔️ ${offence} ·`);
  expect(bob.click(challenge, 'Accept').text).toContain(`${health}/${health}`);
});
