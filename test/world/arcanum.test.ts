import { describe, expect, test } from 'vitest';
import { buy, isWanted } from '../../src/engine/goods/merchant.js';
import { go } from '../../src/engine/places/explore.js';
import { diceFor } from '../../src/engine/rolls.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { worldCounts } from '../../src/world/counts.js';
import { fightOut, rehearse } from '../../src/world/simulation/fights.js';
import { Run } from '../../src/world/simulation/run.js';
import { playOn, simulate } from '../../src/world/simulation/simulate.js';
import { wander } from './wanderer.js';

const world = bundledWorld('arcanum');
const races = [...world.races.keys()];
const places = [...world.places.values()];
const people = [...world.people.values()];
const start = world.places.get(world.start.place);
const lair = start.exits.find(({ to }) => world.places.get(to).monsters.some(({ id }) => id === 'fallen-shaman'));
const runs = races.map((race) => simulate(world, race));

test('is as large as a campaign should be', () => {
  const counts = worldCounts(world);
  const least = { regions: 6, places: 48, monsters: 40, bosses: 8, items: 100, spells: 25, quests: 30, races: 5 };
  for (const [what, count] of Object.entries(least)) expect(counts[what], what).toBeGreaterThanOrEqual(count);
  const puzzles = places.filter(({ actions }) => actions.some(({ effects }) => effects.set.length > 0));
  expect(puzzles.length).toBeGreaterThanOrEqual(8);
  expect([...world.quests.values()].some(({ ending }) => ending)).toBe(true);
  expect(world.bounty).toBeDefined();
});

describe('the start', () => {
  test('has 50 gold, a quest giver, and a merchant of potions and swords', () => {
    const { state } = new Run(world, 'human', 1);
    expect([state.player.gold, state.player.inventory, state.player.equipment]).toEqual([50, {}, {}]);
    const locals = start.people.filter(({ when }) => !when).map(({ id }) => world.people.get(id));
    const first = [...world.quests.values()].filter(({ when }) => !when);
    expect(first.some(({ giver }) => locals.some(({ id }) => id === giver))).toBe(true);
    const [potion, sword] = [world.items.get('healing-potion'), world.items.get('iron-sword')];
    expect(potion).toMatchObject({ price: 10, health: 0, offence: 0, defence: 0 });
    expect(sword).toMatchObject({ price: 30, kind: 'weapon', offence: 2 });
    const dealsIn = (merchant, item) => merchant.sells.includes(item.id) && isWanted([merchant], item);
    expect(locals.some((merchant) => dealsIn(merchant, potion) && dealsIn(merchant, sword))).toBe(true);
  });

  test.each(races)('a new %s beats the Fallen Shaman, one exit away, by plain attacks', (race) => {
    const run = new Run(world, race, 1);
    expect(run.attempt((turn) => go(turn, lair.to))).toBe(true);
    expect(fightOut(run, world.monsters.get('fallen-shaman'), 'reckless').won).toBe(true);
  });
});

describe('the balance', () => {
  test("all five races finish near level 12 without a defeat, within 1.2× of each other's moves", () => {
    for (const { race, finished, regions, state } of runs) {
      const defeats = [...regions.values()].reduce((sum, region) => sum + region.defeats, 0);
      expect({ race, finished, defeats }).toEqual({ race, finished: true, defeats: 0 });
      expect(Math.abs(state.player.level - 12)).toBeLessThanOrEqual(1);
    }
    const moves = runs.map((run) => run.moves);
    expect(Math.max(...moves) / Math.min(...moves)).toBeLessThanOrEqual(1.2);
  });

  test('no race beats the Alarm Clock without stunning its bell', () => {
    expect(runs.filter(({ fights }) => fights.get('alarm-clock').reckless.won).map(({ race }) => race)).toEqual([]);
  });

  test('answering its moves beats only attacking, against each boss and for each race', () => {
    const bosses = places
      .flatMap(({ monsters }) => monsters)
      .filter(({ id }) => world.monsters.get(id).boss && id !== 'the-war');
    expect(bosses.length).toBeGreaterThanOrEqual(8);
    for (const { race, fights } of runs) {
      for (const { id } of bosses) {
        const { careful, reckless } = fights.get(id);
        expect(careful.health, `${race} against ${id}`).toBeGreaterThan(reckless.health);
      }
    }
  });
});

// No quest asks for this fight, so the simulator never has it.
describe('the War, after the last quest', () => {
  const war = world.monsters.get('the-war');
  const secrets = world.people.get('treaty-clerk').sells.filter((id) => world.items.get(id).kind === 'tome');

  test.each(runs)('goes better for a $race who spends the savings on secrets', ({ race, state, moves }) => {
    const run = new Run(world, race, 1);
    run.moves = moves;
    run.state = { ...structuredClone(state), location: 'field-of-last-year' };
    const before = rehearse(run, war, 'careful').health;
    expect(before).toBeLessThan(25);

    const price = secrets.reduce((sum, id) => sum + world.items.get(id).price, 0);
    expect(Math.abs(price - state.player.gold)).toBeLessThan(price / 5);
    run.state.player.gold = price;
    run.state.location = 'treaty-table';
    for (const id of secrets) expect(run.attempt((turn) => buy(turn, id, 1))).toBe(true);
    run.state.location = 'field-of-last-year';
    expect(rehearse(run, war, 'careful').health).toBeGreaterThan(before);
    expect(rehearse(run, war, 'reckless').won).toBe(false);
  });
});

describe('the economy', () => {
  test('no merchant buys a quest item, or anything that teaches a spell', () => {
    const kept = [...world.items.values()].filter(({ kind, spells }) => kind === 'quest' || spells.length > 0);
    expect(kept.filter(({ kind }) => people.some(({ buys }) => buys.includes(kind)))).toEqual([]);
  });

  // An item has one price both ways, so only an action could turn goods into more than they are worth.
  test('no action that can be repeated makes a profit', () => {
    const actions = [...places, ...world.verbs.values()].flatMap((owner) => owner.actions);
    const cleared = actions.flatMap(({ effects }) => effects.clear);
    const barredBy = (when) => (when ? [...(when.not?.flag ?? []), ...(when.all ?? []).flatMap(barredBy)] : []);
    const isOnce = ({ when, effects }) =>
      barredBy(when).some((flag) => effects.set.includes(flag) && !cleared.includes(flag));
    const worth = (items) =>
      Object.entries<number>(items).reduce((sum, [id, count]) => sum + world.items.get(id).price * count, 0);
    const gains = ({ effects }) => effects.experience > 0 || effects.gold + worth(effects.give) > worth(effects.remove);
    expect(actions.filter((action) => !isOnce(action) && gains(action))).toEqual([]);
  });
});

describe('no move makes it unfinishable', () => {
  const seeds = Array.from({ length: Number(process.env.WANDERERS ?? 5) }, (_, seed) => seed);

  test.each(seeds)('wanderer %i, who acts, drops, sells and abandons at random all along the way', (seed) => {
    const run = new Run(world, races[seed % races.length], seed);
    const dice = diceFor(seed, 'wanderer', 0);
    // A hero who throws gear away can always grind, which the simulator never does. These levels stand for that.
    run.state.player.level = 30;
    for (let stage = 0; stage < 25; stage++) {
      wander(run, dice, 30);
      if (playOn(run, dice.between(10, 30)).finished) break;
    }
    expect(playOn(run)).toMatchObject({ finished: true, obstacle: undefined });
  });
});
