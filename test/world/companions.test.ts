import { describe, expect, it } from 'vitest';
import { entrantOf } from '../../src/engine/battle/setup.js';
import { companionsAt } from '../../src/engine/companions/taming.js';
import { accept } from '../../src/engine/descent/deals.js';
import { deal } from '../../src/engine/descent/rooms.js';
import { beginDescent, beginFloor, choicesIn, choose } from '../../src/engine/descent/run.js';
import { mean } from '../../src/engine/numbers.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { isReplayed, setUpBench, shareBest, tryCompanions } from '../../src/world/simulation/builds.js';
import { Run } from '../../src/world/simulation/run.js';
import { playOn, simulate } from '../../src/world/simulation/simulate.js';
import { findTaming } from '../../src/world/simulation/taming.js';
import { faultsIn, load, read } from './drafts.js';

const world = bundledWorld('arcanum');
const companions = [...world.companions.values()];
const races = [...world.races.keys()];

describe('Arcanum’s companions', () => {
  it('are two to a region, each hinted at there', () => {
    const regionOf = (person) =>
      [...world.places.values()].find(({ people }) => people.some(({ id }) => id === person)).region;
    const regions = companions.map(({ at }) => world.places.get(at).region);
    expect(regions).toEqual([...world.regions.keys()].flatMap((id) => [id, id]));
    expect(companions.map(({ hint }) => regionOf(hint.from))).toEqual(regions);
  });

  it.each(races)('can all be met and tamed by a %s who has finished the campaign', (race) => {
    const { state } = simulate(world, race);
    const isWon = ({ id, at }) =>
      companionsAt(world, state, at).some((it) => it.id === id) &&
      findTaming(world, entrantOf(world, state.player), id);
    expect(companions.filter((companion) => !isWon(companion))).toEqual([]);
  });

  it('each change a quarter of the trials, none is best in over a third, and the best leaves the bosses a puzzle', () => {
    const allies = tryCompanions(setUpBench(world, 1));
    for (const ally of allies) {
      expect(mean(ally.comparisons.map((it) => Number(isReplayed(it)))), ally.companion.id).toBeGreaterThanOrEqual(
        1 / 4,
      );
      expect(shareBest(ally, allies), ally.companion.id).toBeLessThanOrEqual(100 / 3);
    }
    const [{ companion }] = allies.toSorted((a, b) => shareBest(b, allies) - shareBest(a, allies));
    for (const race of races) {
      const bosses = [...playOn(new Run(world, race, 1, companion.id)).fights].filter(
        ([id]) => world.monsters.get(id).boss,
      );
      expect(bosses.length).toBeGreaterThanOrEqual(8);
      for (const [id, { careful, reckless }] of bosses)
        expect(careful.health, `${race} against ${id}`).toBeGreaterThan(reckless.health);
    }
  }, 120_000);

  it('are prizes of a daily run, one at a time, and one’s own goes down the Deep', () => {
    const site = { world, seed: 1 };
    const alliesIn = (run) => {
      const { battle } = choose(site, run, choicesIn(world, run)[0]).stage;
      return battle.fighters.filter(({ role }) => role === 'ally').map(({ foe }) => foe);
    };
    const run = beginDescent(site, {}, 'orc');
    const prizes = [3, 7].map((room) => deal(site, 'orc', room, world.descent.prizes.guardian.offers).at(-1));
    const hero = prizes.reduce((delver, prize) => accept(world, delver, prize), run.hero);
    expect([alliesIn(run), alliesIn({ ...run, hero })]).toEqual([[], [prizes[1].companion]]);
    expect(alliesIn(beginFloor(world, 1, new Run(world, 'orc', 1).state.player, 'mill-cat'))).toEqual(['mill-cat']);
  });
});

describe('a companion in a world file', () => {
  const example = /^```yaml\n(companions:.*?)^```/ms.exec(read('docs/world-reference.md'))[1];
  const around = `start: kings-road
races: { monk: { class: Monk, health: 50, offence: 5 } }
people: { odo: , ghost: }
moves: { throat-leap: { tell: It crouches. }, howl: { tell: It howls. } }
places: { kings-road: { people: odo } }
`;
  const changed = (from, to) => faultsIn(around + example.replace(from, to)).map((fault) => fault.replace(/^\d+ /, ''));

  it('takes a dozen lines', () => {
    expect(example.trim().split('\n').length).toBeLessThanOrEqual(12);
    expect([...load(around + example).world.companions.keys()]).toEqual(['stray-dog']);
  });

  it.each([
    ['waits for a move that it never makes', 'at: throat-leap', 'at: howl', 'untameable'],
    ['wants a spell of a race that has none', 'do: guard', 'do: cast', 'untameable'],
    ['wants a potion that nobody sells', 'do: guard', 'do: use', 'untameable'],
    [
      'would die of its taming',
      /taming: .*/,
      'taming: [{ do: plain, times: 5 }, { do: plain, times: 5 }]',
      'untameable',
    ],
    ['has a hint that nobody can hear', 'from: odo', 'from: ghost', 'companion-unmet'],
    ['has a trick that does nothing', /tricks: .*/, 'tricks: { name: Sit }', 'missing'],
    ['has the id for none', 'stray-dog', 'none', 'reserved'],
    ['has no tricks', /tricks: .*/, 'tricks: []', 'missing'],
    ['has a monster’s id', /$/, 'monsters: { stray-dog: { health: 1, offence: 1 } }', 'companion-id'],
  ])('is refused if it %s', (_, from, to, fault) => expect(changed(from, to)).toEqual([fault]));
});
