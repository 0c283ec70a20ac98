import { expect, it } from 'vitest';
import { firstWeekOf } from '../../src/engine/calendar.js';
import { frontOf } from '../../src/engine/war/war.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { SERVER_SIZES, simulateKeenMember, simulateWar } from '../../src/world/simulation/war.js';

import { faultsIn, HALL } from './drafts.js';

const world = bundledWorld('arcanum');

it.each(SERVER_SIZES)('lets servers of %i hold most fronts, but not all', (size) => {
  const { held } = simulateWar(world, size);
  expect(held, '% of fronts held').toBeGreaterThanOrEqual(50);
  expect(held, '% of fronts held').toBeLessThanOrEqual(90);
});

it('lets one keen member neither win the weeks alone nor put them beyond the rest', () => {
  const { heldAlone, heldWithout } = simulateKeenMember(world);
  expect(heldAlone, '% held by the keen member alone').toBeLessThan(5);
  expect(heldWithout, '% held by the rest').toBeGreaterThan(40);
});

it('attacks each region once in every season', () => {
  for (const season of [500, 501]) {
    const regions = Array.from({ length: 6 }, (_, week) => frontOf(world.war, firstWeekOf(season) + week).region);
    expect(regions).toEqual([...world.regions.keys()]);
  }
});

it('finds the faults of a war and of achievements', () => {
  const draft = `${HALL}war: { epilogues: { text: The end. } }
achievements:
  idle: { name: Idle }
  typo: { count: raid-wins }
  stray: { count: gold, of: hall }
  unknown: { count: raid-tier, of: dragon, title: king }
`;
  expect(faultsIn(draft).map((fault) => fault.split(' ').slice(0, 2).join(' '))).toEqual([
    '4 missing',
    '6 missing',
    '7 choice',
    '8 count-of',
    '9 dangling',
    '9 dangling',
  ]);
});
