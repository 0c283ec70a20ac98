import { describe, expect, it } from 'vitest';
import { damageTo, intentsIn } from '../../src/engine/battle/forecast.js';
import { chooseAction } from '../../src/engine/battle/round.js';
import { omenOn } from '../../src/engine/descent/dungeon.js';
import { deal, doorsTo } from '../../src/engine/descent/rooms.js';
import { beginDescent, beginFloor, choicesIn, choose, isCleared } from '../../src/engine/descent/run.js';
import { beginSkirmish } from '../../src/engine/descent/skirmish.js';
import { newGame } from '../../src/engine/game-state.js';
import { diceFor } from '../../src/engine/rolls.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { loadSources } from '../../src/world/load.js';
import { attacker, playRun } from '../../src/world/simulation/delvers.js';
import { simulatedDay } from '../../src/world/simulation/descent.js';
import { planner } from '../../src/world/simulation/planner.js';

const world = bundledWorld('arcanum');
const races = [...world.races.keys()];
const site = { world, seed: 1 };

function fightWith(encounter, stray?, omen?) {
  const run = beginDescent(site, { rule: omen }, 'human');
  return { ...run, stage: beginSkirmish(world, run, encounter, { stray }) };
}

const act = (run, ...actions) => actions.reduce((now, action) => choose(site, now, action), run);
const healths = ({ stage }) => stage.battle.fighters.map(({ healthLeft }) => healthLeft);
const GUARD = { kind: 'guard' };

describe('Arcanum’s dungeon', () => {
  it('has enough of everything, and each group wants two different answers in its first round', () => {
    const encounters = [...world.encounters.values()];
    expect(encounters.filter(({ rank }) => rank !== 'guardian').length).toBeGreaterThanOrEqual(96);
    expect(encounters.filter(({ rank }) => rank === 'guardian')).toHaveLength(24);
    for (const [section, least] of Object.entries({
      events: 60,
      omens: 28,
      floors: 12,
      strata: 12,
      quirks: 15,
      vows: 5,
    }))
      expect(world[section].size, section).toBeGreaterThanOrEqual(least);
    const answers = (id) =>
      [...intentsIn(world, fightWith(id).stage.battle).values()].flatMap(({ move }) => move?.answer ?? []);
    expect(
      encounters.map(({ id }) => id).filter((id) => new Set(answers(id).filter((it) => it !== 'none')).size < 2),
    ).toEqual([]);
  });

  it('deals two or three unlike doors, no encounter twice, and another dungeon for another seed', () => {
    const dungeons = Array.from({ length: 30 }, (_, seed) =>
      world.descent.rooms.map((_, room) => doorsTo({ world, seed }, {}, room)),
    );
    for (const [seed, rooms] of dungeons.entries()) {
      const sizes = rooms.map((doors) => new Set(doors.map(({ kind }) => kind)).size);
      for (const [room, size] of sizes.entries())
        expect(size, `kinds of door to room ${room}, seed ${seed}`).toBeOneOf(room % 4 === 3 ? [1] : [2, 3]);
      const ids = rooms.flat().flatMap(({ id }) => id ?? []);
      expect(new Set(ids).size).toBe(ids.length);
    }
    expect(new Set(dungeons.map((rooms) => JSON.stringify(rooms))).size).toBe(30);
  });

  it('gives each omen once before any comes again, and every race an offer that it can use', () => {
    const { size } = world.omens;
    expect(new Set(Array.from({ length: size }, (_, day) => omenOn(world, size + day, (turn) => turn))).size).toBe(
      size,
    );
    const dealt = Array.from({ length: 300 }, (_, seed) =>
      deal({ world, seed }, 'orc', 0, world.descent.prizes.fight.offers),
    );
    const skills = new Set(dealt.map(([, , { skill }]) => skill));
    expect([skills.has('berserk'), skills.has('scar-on-scar'), skills.has('zeal')]).toEqual([true, false, false]);
    expect(dealt.filter(([{ relic }]) => ['barbers-bowl', 'puppet-strings'].includes(relic))).toEqual([]);
  });

  it('deals no skill that only gathers charges', () => {
    const dealt = Array.from({ length: 100 }, (_, seed) =>
      deal({ world, seed }, 'human', 0, world.descent.prizes.fight.offers),
    );
    expect(dealt.map(([, , { skill }]) => world.skills.get(skill).name.en)).not.toContain('Contempt of Court');
  });

  it('always ends, and holds the same rooms and offers whatever was chosen before', () => {
    for (let day = 0; day < world.omens.size; day++) {
      const { site: today, start } = simulatedDay(world, 1, day, races[day % races.length]);
      const seen = new Map();
      for (const player of [1, 2]) {
        const dice = diceFor(day, 'player', player);
        const strong = { ...start, hero: { ...start.hero, offence: 200, health: 9000, healthLeft: 9000 } };
        const { run, steps } = playRun(today, strong, (_site, _run, choices) => dice.pick(choices));
        expect(isCleared(run)).toBe(true);
        for (const { stage, trail } of steps.map((step) => step.run)) {
          if (stage.kind !== 'doors' && (stage.kind !== 'spoils' || trail.length % 4 > 0)) continue;
          const key = `${stage.kind} ${trail.length}`;
          const held = stage.doors ?? stage.deals;
          expect(held).toEqual(seen.get(key) ?? held);
          seen.set(key, held);
        }
      }
    }
  });

  it('is lost by only attacking, and won by looking ahead', () => {
    const days = races.map((race, day) => simulatedDay(world, 1, day, race));
    expect(days.filter(({ site: today, start }) => isCleared(playRun(today, start, attacker).run))).toEqual([]);
    expect(isCleared(playRun(days[2].site, days[2].start, planner()).run)).toBe(true);
  });

  it('makes each floor of the Deep the same for everybody, with a rule of its own', () => {
    const floor = (number, race) => beginFloor(world, number, newGame(world, 'Ann', race, 0).player);
    expect(floor(7, 'orc').stage).toEqual(floor(7, 'elf').stage);
    expect(new Set(Array.from({ length: 12 }, (_, index) => floor(index + 1, 'orc').rule)).size).toBe(12);
  });
});

describe('a fight', () => {
  it('foretells the damage of every round exactly, parried or not', () => {
    for (const id of world.encounters.keys()) {
      const start = fightWith(id);
      let fight = start.stage;
      for (let round = 0; round < 6; round++) {
        const intents = [...intentsIn(world, fight.battle).values()].filter(({ move }) => move?.answer !== 'hold');
        const { armed } = fight.battle.fighters[0];
        const isGuarding = round % 2 === 0 || !armed;
        fight.battle.fighters[0].counts = {};
        fight.battle.terms = { ...fight.battle.terms, bans: [] };
        const next = chooseAction(
          world,
          fight,
          0,
          isGuarding || fight.battle.fighters[0].healthLeft === start.hero.health ? GUARD : { kind: 'heal' },
        );
        const [first, ...rest] = next.log;
        const end = rest.findIndex(({ type }) => type === first.type);
        const hasGuarded = rest[0].type === 'guard';
        const foretold = intents
          .flatMap(({ hits }) => hits)
          .reduce((sum, { damage, guarded }) => sum + (hasGuarded ? guarded : damage), 0);
        expect(damageTo(0, end < 0 ? rest : rest.slice(0, end)), `${id}, round ${round + 1}`).toBe(foretold);
        fight = next;
      }
    }
  });

  it('lets a bodyguard take plain blows but not spells', () => {
    const aims = (spell) =>
      choicesIn(world, fightWith('shield-and-bolt')).flatMap((it) =>
        it.kind === 'attack' && it.spell === spell ? [it.target] : [],
      );
    expect([aims(undefined), aims('smite')]).toEqual([[1], [1, 2]]);
  });

  it('lets a wild move hit its own side, and a helpful one reach it', () => {
    const ogre = fightWith('blind-mans-buff');
    expect(healths(act(ogre, GUARD))[1]).toBeLessThan(healths(ogre)[1]);
    expect(act(fightWith('night-shift'), GUARD).stage.battle.fighters[1].statuses.rage).toBeDefined();
  });

  it('forbids what its rules forbid', () => {
    const kinds = (run) => new Set(choicesIn(world, run).map(({ kind, spell }) => spell ?? kind));
    expect(kinds(fightWith('the-librarian'))).toEqual(new Set(['attack', 'guard']));
    expect(kinds(act(fightWith('the-critic'), { kind: 'attack', target: 1 })).has('attack')).toBe(false);
    const manners = act(fightWith('night-shift', undefined, 'good-manners'), { kind: 'attack', target: 1 });
    expect(choicesIn(world, manners).filter((it) => it.kind === 'attack' && !it.spell)).toEqual([
      { kind: 'attack', target: 2 },
    ]);
  });

  it('carries health and uses on, and is the death of anybody who only stands en garde', () => {
    const cast = act(fightWith('night-shift'), { kind: 'attack', target: 2, spell: 'smite' }, { kind: 'heal' });
    const next = beginSkirmish(world, cast, 'belfry').battle.fighters[0];
    expect([next.healthLeft, next.counts]).toEqual([healths(cast)[0], { smite: 1, heal: 1 }]);
    const sturdy = { ...cast, hero: { ...cast.hero, health: 2000, healthLeft: 2000, defence: 30 } };
    const { run, steps } = playRun(site, { ...sturdy, stage: beginSkirmish(world, sturdy, 'belfry') }, () => GUARD);
    expect(run.stage.outcome).toBe('fallen');
    expect(steps.length, 'steps until the hero falls').toBeLessThan(40);
  });
});

it('is checked for doors with nothing behind them and bargains that cannot be kept', () => {
  const text = `start: top
places: { top: }
items: { stone: }
monsters: { rat: { health: 1, offence: 1 } }
encounters: { rats: { monsters: rat }, nobody: { rank: elite } }
descent:
  rooms: [fight, [event, rest]]
  withheld: luck
  rest: [{ relic: 1 }, { item: stone }, { fight: rats }]
  deep: {}
`;
  const faultsIn = () => {
    try {
      return loadSources([{ file: 'pit.yml', bytes: Buffer.from(text) }], 'pit');
    } catch ({ faults }) {
      return faults.map(({ line, code }) => `${line} ${code.slice(6)}`);
    }
  };
  expect(faultsIn()).toEqual([
    '5 missing',
    '7 empty-door',
    '8 dangling',
    '9 empty-deck',
    '9 idle-item',
    '9 stray-fight',
    '10 empty-door',
  ]);
});
