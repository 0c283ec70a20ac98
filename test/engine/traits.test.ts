import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allowedActions } from '../../src/engine/battle/choices.js';
import { winningSide } from '../../src/engine/battle/fighter.js';
import { bestAction, fightAhead } from '../../src/engine/battle/look-ahead.js';
import { CIRCUMSTANCES, OCCASIONS, REACHES } from '../../src/engine/battle/powers.js';
import { playRound } from '../../src/engine/battle/round.js';
import { beginBattle } from '../../src/engine/battle/setup.js';
import { isOver } from '../../src/engine/battle/turns.js';
import { copy } from '../../src/engine/game-state.js';
import { traits as reader } from '../../src/world/schema/powers.js';
import { Reading, Spot } from '../../src/world/schema/reading.js';
import { ground } from '../proving-ground.js';

/** Traits as an author writes them. */
function written(traits) {
  const reading = new Reading(['en']);
  const read = reader.read(
    JSON.parse(JSON.stringify(traits), (_, value) => (typeof value === 'number' ? String(value) : value)),
    new Spot(reading),
  );
  expect(reading.findings).toEqual([]);
  return read;
}

/** A knight of 100 health, 10 offence and no defence, who wears one thing with these traits. */
function bout(traits, ...monsters) {
  const charm = { ...ground.items.get('flint'), traits: written(traits) };
  const world = { ...ground, items: new Map([...ground.items, ['charm', charm]]) };
  const sheet = { race: 'knight', skills: [], spellbook: ['bolt', 'call', 'hex'], items: ['charm'] };
  const knight = { sheet, level: 1, health: 100, offence: 10, defence: 0 };
  const battle = beginBattle(world, [[knight], monsters.map((foe) => ({ foe }))]);
  const [hero, ...foes] = battle.fighters;
  const play = (...actions) => {
    const log = [];
    for (const action of actions) playRound({ world, battle, log }, hero, action);
    return log;
  };
  return { world, battle, hero, foes, play, dealt: () => foes.map(({ health, healthLeft }) => health - healthLeft) };
}

const [PLAIN, GUARD] = [{ kind: 'attack' }, { kind: 'guard' }];
const cast = (spell) => ({ kind: 'attack', spell });
const harm = { harm: 100 };

describe('a trait', () => {
  it.each([
    ['plain', { on: 'plain', effects: harm }, 'smasher', [PLAIN, cast('bolt')], 135],
    ['one spell', { on: 'cast', of: 'bolt', effects: harm }, 'caller', [cast('call'), cast('bolt')], 165],
    ['guard', { on: 'guard', effects: harm }, 'smasher', [GUARD, PLAIN], 110],
    ['use', { on: 'use', effects: harm }, 'smasher', [PLAIN, { kind: 'item', item: 'potion' }], 110],
    ['struck', { on: 'struck', effects: harm }, 'smasher', [GUARD], 100],
    ['announce', { on: 'announce', effects: harm }, 'smasher', [GUARD], 100],
    ['an interruption', { on: 'foil', effects: harm }, 'chanter', [GUARD, cast('bolt')], 125],
    ['a move waited out', { on: 'foil', effects: harm }, 'fencer', [GUARD, GUARD], 100],
    ['summon', { on: 'summon', effects: harm }, 'smasher', [cast('call')], 120],
    ['loss', { on: 'loss', effects: harm }, 'giant', [cast('call')], 120],
    [
      'break',
      [
        { on: 'plain', effects: 'breakGuard' },
        { on: 'break', effects: harm },
      ],
      'guard',
      [PLAIN],
      110,
    ],
    ['every and times', { on: 'round', every: 2, times: 2, effects: harm }, 'wall', Array(7).fill(GUARD), 200],
    ['what came before', { might: 100, with: 'plain', if: 'after-cast' }, 'caller', [PLAIN, cast('bolt'), PLAIN], 55],
    ['falter', { falter: 50, with: 'plain' }, 'smasher', [PLAIN, cast('bolt')], 30],
    ['expose', { on: 'start', effects: { expose: 100, rounds: 1 } }, 'smasher', [PLAIN, PLAIN], 30],
    ['fester', { on: 'guard', effects: { fester: 5 } }, 'wall', [GUARD, GUARD, GUARD], 30],
    ['rupture', { on: 'guard', effects: { rupture: 300 } }, 'wall', [cast('hex'), GUARD, GUARD], 20],
    [
      'bash',
      [
        { on: 'start', effects: { shield: 30 } },
        { on: 'guard', effects: { bash: 200 } },
      ],
      'wall',
      [GUARD, GUARD],
      60,
    ],
    ['rally', { on: 'cast', effects: 'rally' }, 'smasher', [cast('call')], 40],
    [
      'five charges at most',
      [
        { on: 'guard', effects: { charge: 2 } },
        { on: 'plain', spend: 'yes', effects: harm },
      ],
      'wall',
      [GUARD, GUARD, GUARD, PLAIN, PLAIN],
      500,
    ],
    ['recall', { on: 'guard', effects: 'recall' }, 'caller', [cast('bolt'), cast('bolt'), GUARD, cast('bolt')], 75],
  ])('does its damage: %s', (_, traits, monster, actions, damage) => {
    const { play, dealt } = bout(traits, monster);
    play(...actions);
    expect(dealt()).toEqual([damage]);
  });

  it('answers a kill, and reaches every enemy', () => {
    const { play, dealt } = bout({ on: 'kill', to: 'all', effects: harm }, 'imp', 'wall', 'wall');
    play(PLAIN);
    expect(dealt()).toEqual([5, 100, 100]);
  });

  it('can cost its owner, but a price never kills', () => {
    const { play, hero } = bout([{ frail: 50 }, { on: 'plain', to: 'self', effects: 'breakGuard' }], 'guard');
    play(PLAIN);
    expect([hero.healthLeft, hero.armed]).toEqual([82, false]);
    const payer = bout({ on: 'guard', effects: { pay: 60 } }, 'wall');
    payer.play(GUARD, GUARD, GUARD);
    expect(payer.hero.healthLeft).toBe(1);
  });

  it('is named in the log when it acts, and only then', () => {
    const { play } = bout(
      [{ on: 'guard', effects: { shield: 5 } }, { on: 'plain', effects: 'cleanse' }, { might: 50 }],
      'caller',
    );
    expect(play(GUARD).slice(2, 4)).toMatchObject([{ type: 'trait', source: { item: 'charm' } }, { status: 'shield' }]);
    const log = play(PLAIN);
    expect(log.filter(({ type }) => type === 'trait')).toEqual([]);
    expect(log[1].adjustments).toEqual([['might', 5, { item: 'charm' }]]);
  });

  it('that fells the chosen target as the fight opens leaves the blow for the next', () => {
    const { play, dealt } = bout({ on: 'start', strike: 'yes' }, 'imp', 'smasher');
    play({ kind: 'attack', target: 1 });
    expect(dealt()).toEqual([5, 10]);
  });
});

describe('traits that set each other off', () => {
  it('stop after one exchange', () => {
    const thorns = { on: 'struck', strike: 'yes' };
    const { play, foes } = bout(thorns, 'caller');
    foes[0].traits = written(thorns);
    // Each of the two turns has its blow, the answer, and the answer to that.
    expect(play(PLAIN).filter(({ type }) => type === 'blow')).toHaveLength(6);
  });

  it('always end, whatever they are', () => {
    const effect = fc.constantFrom(
      ...['breakGuard', 'stun', 'recall', 'rally', 'sacrifice', 'dispel'],
      ...[
        { harm: 6 },
        { fester: 2 },
        { heal: 50 },
        { revive: 100 },
        { charge: 2 },
        { pay: 9 },
        { shield: 9 },
        { bash: 100 },
      ],
      ...[{ summon: 'imp', most: 3 }, { summon: 'hound' }],
    );
    const trait = fc.record(
      {
        on: fc.constantFrom(...OCCASIONS),
        effects: fc.array(effect, { maxLength: 3 }),
        strike: fc.constantFrom('yes', 'no'),
        spend: fc.constantFrom('yes', 'no', 'no'),
        to: fc.constantFrom(...REACHES),
        if: fc.constantFrom(...CIRCUMSTANCES),
      },
      { requiredKeys: ['on', 'effects', 'strike'] },
    );
    const traits = fc.array(trait, { minLength: 10, maxLength: 10 });
    fc.assert(
      fc.property(traits, traits, fc.array(fc.nat(), { minLength: 8 }), (own, theirs, choices) => {
        const { world, battle, hero, foes, play } = bout(own, 'chanter', 'caller', 'imp');
        for (const foe of foes) foe.traits = written(theirs);
        for (const choice of choices) {
          if (isOver(battle)) break;
          const actions = allowedActions(world, battle, hero);
          expect(play(actions[choice % actions.length]).length).toBeLessThan(1000);
          expect(
            battle.fighters.filter(({ health, healthLeft }) => !(healthLeft >= 0 && healthLeft <= health)),
          ).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('a player who looks ahead', () => {
  it.each([
    ['smasher', { kind: 'guard' }],
    ['chanter', { kind: 'attack', spell: expect.stringMatching(/bolt|hex/) }],
  ])('answers the move of a %s, and leaves the battle as it was', (monster, answer) => {
    const { world, battle, hero, play, foes } = bout([], monster);
    Object.assign(hero.counts, { call: 9 });
    [foes[0].healthLeft, hero.healthLeft] = [90, 50];
    play(PLAIN);
    const before = copy(battle);
    expect(bestAction(world, battle, hero)).toMatchObject(answer);
    expect(battle).toEqual(before);
  });

  it('plays to what it wears, and beats a group', () => {
    const { world, battle, hero } = bout({ on: 'guard', to: 'all', effects: { harm: 12 } }, 'wolf', 'wolf', 'wolf');
    Object.assign(hero.counts, { call: 9 });
    expect([fightAhead(world, battle, hero), winningSide(battle)]).toEqual([[GUARD, GUARD], 0]);
  });
});
