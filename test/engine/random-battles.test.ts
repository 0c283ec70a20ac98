import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { allowedActions } from '../../src/engine/battle/choices.js';
import { followersOf, heroesIn, heroIn } from '../../src/engine/battle/fighter.js';
import { OCCASIONS } from '../../src/engine/battle/powers.js';
import { chooseAction, playIfDue, resultOf, undecided } from '../../src/engine/battle/round.js';
import { beginBattle } from '../../src/engine/battle/setup.js';
import { traitsOf } from '../../src/engine/battle/traits.js';
import { beginSkirmish } from '../../src/engine/descent/skirmish.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { KINDS, statesOf } from './battles.js';

const world = bundledWorld('arcanum');
const stored = (state) => JSON.parse(JSON.stringify(state));

const EFFECT_KINDS = [...readFileSync('src/engine/battle/effects.ts', 'utf8').matchAll(/case '(\w+)'/g)].map(
  ([, kind]) => kind,
);

/** The effects, traits and occasions that a log shows at work. */
function usedIn(log) {
  const kinds = ({ effects }) => effects.map(({ kind }) => kind);
  return log.flatMap((event) => {
    if (event.type === 'blow') return event.adjustments.map(([why]) => why);
    if (event.type === 'cast') return kinds(world.spells.get(event.spell));
    if (event.type === 'move') return kinds(world.moves.get(event.move));
    if (event.type === 'used') return kinds(world.items.get(event.item));
    if (event.type !== 'trait') return [];
    const { traits } = world.items.get(event.source.item) ?? world.skills.get(event.source.skill);
    return traits.flatMap((trait) => (trait.kind === 'trigger' ? [`on ${trait.on}`, ...kinds(trait)] : trait.kind));
  });
}

it('uses every pair of relics, every effect and every trait, and plays the same from the stored form', () => {
  const relics = [...world.relics.values()];
  const pairs = relics.flatMap((one, index) => relics.slice(index + 1).map((other) => [one, other]));
  const used = new Set();
  for (const [seed, pair] of pairs.entries()) {
    const worn = pair.map(({ grades }) => grades[seed % grades.length]);
    const states = statesOf('campaign', seed, { relics: worn });
    const replayed = statesOf('campaign', seed, { relics: worn, between: stored });
    expect(JSON.stringify(replayed), worn.join(' and ')).toBe(JSON.stringify(states));
    const hero = heroIn(states[0].state.fight.battle);
    expect(hero.hero.items).toEqual(worn);
    for (const { kind } of traitsOf(world, hero)) if (kind === 'uses') used.add(kind);
    for (const name of states.flatMap((state) => usedIn(KINDS.campaign.shown(state)[0]))) used.add(name);
  }
  for (let seed = 0; seed < 20; seed++)
    for (const name of statesOf('descent', seed).flatMap((state) => usedIn(KINDS.descent.shown(state)[0])))
      used.add(name);
  const start = { ...statesOf('descent', 0)[0].run, rule: undefined };
  // A monster's own traits leave no line in the log, but are counted.
  for (const id of world.encounters.keys()) {
    let bout = beginSkirmish(world, start, id);
    while (resultOf(bout.battle) === undefined)
      bout = chooseAction(world, bout, 0, allowedActions(world, bout.battle, heroIn(bout.battle))[0]);
    for (const name of bout.battle.fighters.flatMap(({ counts }) => Object.keys(counts)))
      used.add(name.replace(':', ' '));
  }
  const potion = { kind: 'item', item: 'healing-potion' };
  const tippler = hero({
    healthLeft: 1,
    traits: [{ kind: 'trigger', on: 'use', every: 1, strike: true, effects: [] }],
  });
  const { log } = chooseAction(world, { battle: beginBattle(world, [[tippler], [monster]]), log: [] }, 0, potion);
  if (log.some(({ extra }) => extra)) used.add('on use');
  const traits = ['bane', 'fury', 'might', 'falter', 'resist', 'frail', 'uses'];
  const all = [...EFFECT_KINDS, 'drain', ...traits, ...OCCASIONS.map((occasion) => `on ${occasion}`)];
  expect(all.filter((name) => !used.has(name))).toEqual([]);
});

it.each(Object.keys(KINDS))('plays a battle of the %s the same from its stored form', (kind) => {
  for (let seed = 0; seed < 10; seed++)
    expect(JSON.stringify(statesOf(kind, seed, { between: stored }))).toBe(JSON.stringify(statesOf(kind, seed)));
});

const hero = (more = {}) => ({
  sheet: { race: 'human', skills: [], spellbook: [] },
  ...{ level: 1, health: 100, offence: 10, defence: 0, ...more },
});
const [foe] = [...world.monsters.values()].filter(({ pattern, unaware }) => pattern.length === 0 && !unaware);
const companions = ['odd-sock'];
const monster = { foe: foe.id, stats: { health: 500, offence: 60, defence: 0 } };

it.each([
  ['alone', [hero({ companions })], [monster]],
  ['in a party', [hero(), hero({ companions })], [monster]],
  ['against a hero', [hero({ offence: 60, health: 500 })], [hero({ companions })]],
])('lets a hero bring an ally %s, who fights beside them and falls with them', (_, ...parties) => {
  let bout = { battle: beginBattle(world, parties), log: [] };
  const { key, master } = bout.battle.fighters.find(({ role }) => role === 'ally');
  const log = [];
  while (resultOf(bout.battle) === undefined) {
    const [next] = undecided(bout.battle);
    const plain = allowedActions(world, bout.battle, next).find(({ target }) => target !== key);
    bout = chooseAction(world, bout, next.seat, plain);
    log.push(...bout.log);
  }
  expect(log).toContainEqual(expect.objectContaining({ type: 'trick', who: key }));
  const fall = log.findIndex(({ type, who }) => type === 'fell' && who === master);
  expect(log[fall + 1]).toEqual({ type: 'faded', who: key });
  expect(heroesIn(bout.battle).flatMap((each) => followersOf(bout.battle, each))).toEqual([]);
});

it('finds its heroes and monsters wherever they stand in the list', () => {
  const battle = beginBattle(world, [[hero()], [monster]]);
  const played = (fighters) => playIfDue(world, { battle: { ...battle, fighters }, log: [] }, true).log;
  expect(played(battle.fighters.toReversed())).toEqual(played(battle.fighters));
});

it('refuses what a battle bans, but always leaves the guard', () => {
  const battle = beginBattle(world, [[hero()], [monster]], { bans: ['guard', 'repeats'] });
  const choose = (bout, kind) => chooseAction(world, bout, 0, { kind });
  expect(() => choose({ battle, log: [] }, 'guard')).toThrow('action-banned');
  const second = choose(
    { battle: { ...battle, terms: { ...battle.terms, bans: ['guard', 'repeats', 'heal'] } }, log: [] },
    'attack',
  );
  expect(() => choose(second, 'attack')).toThrow('action-banned');
  expect(choose(second, 'guard').battle.round).toBe(3);
});
