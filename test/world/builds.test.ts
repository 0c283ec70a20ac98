import { describe, expect, it } from 'vitest';
import { CIRCUMSTANCES, OCCASIONS } from '../../src/engine/battle/powers.js';
import { isDrawback } from '../../src/engine/battle/traits.js';
import { pathsOf, skillsOn } from '../../src/engine/hero/growth.js';
import { LANGUAGES, translator } from '../../src/i18n/catalogue.js';
import { skillText, traitText } from '../../src/screens/descriptions.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { setUpBench, shareBest, tryItem } from '../../src/world/simulation/builds.js';
import { ground } from '../proving-ground.js';
import { faultsIn, HALL, load } from './drafts.js';

const world = bundledWorld('arcanum');
const relics = [...world.relics.values()];
const wordsFor = (id, language = 'en') =>
  world.items
    .get(id)
    .traits.map((trait) => traitText({ t: translator(language), world }, trait))
    .join('. ');

describe('Arcanum', () => {
  it.each([...world.races.keys()])('gives a %s seven skills, and three paths of four', (race) => {
    const lengths = [undefined, ...pathsOf(world, { race })].map((path) => skillsOn(world, { race }, path?.id).length);
    expect(lengths).toEqual([7, 4, 4, 4]);
  });

  it('has six families of ten relics, about a third with a drawback', () => {
    expect([...world.families.keys()].map((id) => relics.filter(({ family }) => family === id).length)).toEqual(
      Array(6).fill(10),
    );
    const costly = relics.filter(({ id }) => world.items.get(id).traits.some(isDrawback));
    expect(Math.abs(costly.length - 20)).toBeLessThanOrEqual(3);
  });

  it.each(LANGUAGES)('words every grade of every relic differently, and every skill, in %s', (language) => {
    expect(new Set(relics.flatMap(({ grades }) => grades.map((id) => wordsFor(id, language)))).size).toBe(180);
    const t = translator(language);
    expect([...world.skills.values()].filter((skill) => skillText({ t, world }, skill) === '')).toEqual([]);
    const keys = [...OCCASIONS.map((on) => `on-${on}`), ...CIRCUMSTANCES.map((it) => `if-${it}`)];
    expect(keys.filter((key) => !t.has(key))).toEqual([]);
  });

  it('says whom each effect reaches', () => {
    expect(wordsFor('indoor-firework')).toMatch(
      /^When you cast: \d+% damage past any defence, on every enemy, costs 2% health$/,
    );
    expect(wordsFor('broken-hinge')).toContain('When you parry: your own guard drops');
  });
});

describe('a relic in a world file', () => {
  const draft = (traits, more = '') =>
    `${HALL}families: { stones: }\nrelics:\n  flint: { family: stones, traits: ${traits} }\n${more}`;

  it('becomes an item of each grade', () => {
    const { items } = load(draft('{ on: guard, times: 1/2/3, effects: { shield: 10/15/20% } }')).world;
    expect(
      [...items.values()].map(({ id, name, traits: [{ times, effects }] }) => [
        id,
        name.en,
        times,
        effects[0].amount.percent,
      ]),
    ).toEqual([
      ['flint', 'flint', 1, 10],
      ['flint-2', 'flint II', 2, 15],
      ['flint-3', 'flint III', 3, 20],
    ]);
  });

  it.each([
    ['{ resist: 10/50/95% }', '', '6 number'],
    ['{ resist: 10/50% }', '', '6 number'],
    ['{ on: gaurd, effects: stun }', '', '6 choice → guard'],
    ['{ fury: 10%, if: low }', '', '6 trait-terms'],
    ['{ resist: 10% }', 'items: { flint-2: }', '6 relic-id'],
    ['{ resist: 10% }', 'people: { pedlar: { sells: flint } }', '7 relic-named'],
  ])('has one fault for %s %s', (traits, more, fault) => {
    expect(faultsIn(draft(traits, more))).toEqual([fault]);
  });
});

it('the trials tell a relic that helps from one that does not', () => {
  const bench = setUpBench(ground, 1);
  const rounds = (traits) =>
    tryItem(
      {
        ...bench,
        world: { ...ground, items: new Map([...ground.items, ['flint', { ...ground.items.get('flint'), traits }]]) },
      },
      ground.items.get('flint'),
    )
      .filter(({ before }) => before.won)
      .reduce((sum, { before, after }) => sum + after.rounds - before.rounds, 0);
  expect(rounds([])).toBe(0);
  expect(rounds([{ kind: 'might', percent: 100 }])).toBeLessThan(0);
  const [build] = bench.races[0];
  expect(shareBest(build, [build, { ...build }])).toBe(0);
});
