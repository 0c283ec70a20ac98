import { expect, it } from 'vitest';
import { chooseAction } from '../../src/engine/battle/round.js';
import { firstWeekOf } from '../../src/engine/calendar.js';
import { usualHarm } from '../../src/engine/war/foresight.js';
import { leavingsOf } from '../../src/engine/war/levy.js';
import { stateOf, withHarm } from '../../src/engine/war/siege.js';
import { beginSortie, harmOf } from '../../src/engine/war/sortie.js';
import { frontOf } from '../../src/engine/war/war.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulateSieges } from '../../src/world/simulation/sieges.js';
import { againstCommander, bareKits, studyFronts, theatresOf } from '../../src/world/simulation/sorties.js';
import { ground } from '../proving-ground.js';
import { faultsIn, HALL } from './drafts.js';

const world = bundledWorld('arcanum');

const theatres = theatresOf(world);

it('has an army with a commander and five outposts on each of twelve fronts', () => {
  expect([...world.armies.keys()]).toEqual([...world.war.fronts.keys()]);
  expect(theatres.map(({ army }) => army.outposts.length)).toEqual(Array(12).fill(5));
  expect(new Set(theatres.map(({ army }) => army.relics.toSorted().join())).size).toBe(12);
  for (const race of world.races.keys()) expect(leavingsOf(world, race)).toHaveLength(2);
});

it.each(theatres.map((theatre) => [theatre.front.id, theatre]))(
  'lets every hold of %s be fought, whole or worn',
  (_, theatre) => {
    const kits = [...world.races.keys()].map((race) => bareKits(world, race)[0]);
    for (const [index, hold] of [theatre.army.commander, ...theatre.army.outposts].entries()) {
      const orders = { ...againstCommander(theatre, kits[index % kits.length]), hold };
      const { health } = stateOf(orders.siege, hold.id);
      const harms = [0, 0.4, 0.7].map((worn) =>
        usualHarm({ ...orders, siege: withHarm(orders.siege, hold.id, Math.round(worn * health)) }),
      );
      expect(Math.min(...harms), hold.id).toBeGreaterThan(600);
      expect(Math.max(...harms) / Math.min(...harms), hold.id).toBeLessThan(2);
    }
  },
);

it('moves a scarecrow only when nobody looks at it', () => {
  const sortie = beginSortie(againstCommander(theatres[0], bareKits(world, 'orc')[0]));
  const movers = (action) =>
    chooseAction(world, sortie, 0, action).log.flatMap(({ type, who }) =>
      who > 0 && /blow|move/.test(type) ? who : [],
    );
  expect([{ kind: 'guard' }, { kind: 'attack', target: 1 }, { kind: 'attack', target: 3 }].map(movers)).toEqual([
    [1, 2, 3, 4],
    [2, 3, 4],
    [1, 2, 4],
  ]);
});

it('opens the sorties against a commander in more than one way', () => {
  for (const theatre of theatres) {
    const orders = againstCommander(theatre, bareKits(world, 'orc')[0]);
    const opening = (beat) => beginSortie({ ...orders, beat }).battle.fighters.map(({ announced }) => announced?.move);
    expect(new Set([0, 1, 2, 3].map(opening).map(String)).size, theatre.front.id).toBeGreaterThan(1);
  }
});

it('takes a share of a leader’s health from one member’s share', () => {
  const monsters = new Map(ground.monsters);
  const mending = {
    kind: 'trigger',
    on: 'round',
    every: 1,
    effects: [{ kind: 'heal', amount: { flat: 0, percent: 1 } }],
  };
  monsters.set('warlord', { ...monsters.get('warlord'), traits: [mending] });
  const [field] = theatresOf({ ...ground, monsters });
  const sortie = beginSortie(againstCommander(field, { race: 'brute', relics: [] }));
  expect(harmOf({ ...sortie, ...chooseAction(field.world, sortie, 0, { kind: 'attack' }) })).toBe(10 - 5);
});

// One run for all sizes, since most of its work is foretelling sorties that they share.
it('lets a company of any size hold most fronts, but not all', { timeout: 400_000 }, () => {
  const companies = simulateSieges({ world, seed: 1, habits: ['planning'] });
  expect(companies.map(({ size }) => size)).toEqual([1, 3, 8, 12]);
  for (const { size, first, later } of companies) {
    expect((first + later) / 2, `a company of ${size}`).toBeGreaterThanOrEqual(50);
    expect((first + later) / 2, `a company of ${size}`).toBeLessThanOrEqual(90);
  }
});

it('simulates a front that a world has named no army for', () => {
  const levied = { ...ground, armies: new Map(), war: { ...ground.war, heroes: new Map() } };
  const [{ best, none }] = studyFronts(levied);
  expect(best.cost).toBeLessThanOrEqual(none.cost);
  const [alone] = simulateSieges({ world: levied, seed: 1, habits: ['planning'] });
  expect(alone).toMatchObject({ size: 1, weeks: 12 });
  expect(alone.first + alone.later).toBeGreaterThan(0);
});

it('finds the faults of an army, each on its line', () => {
  const draft = `${HALL}monsters: { rat: { health: 1, offence: 1 } }
armies:
  nowhere:
    commander: { name: Keep, leader: king }
    outposts:
      commander: { leader: rat }
      gate: { leader: rat, boon: { casts: 9 } }
      well: { escorts: rat }
leavings:
  torch: { race: gnome }
`;
  expect(faultsIn(draft).map((fault) => fault.split(' ').slice(0, 2).join(' '))).toEqual([
    '6 dangling',
    '7 dangling',
    '9 reserved',
    '10 number',
    '11 missing',
    '13 dangling',
  ]);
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
