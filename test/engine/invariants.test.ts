import fc from 'fast-check';
import { expect, it } from 'vitest';
import { castableSpells } from '../../src/engine/battle/actions.js';
import { chooseAction, playIfDue, resultOf } from '../../src/engine/battle/round.js';
import { beginDuel } from '../../src/engine/fights/duel.js';
import { beginFight, consume, fightRound, flee, healSelf, raiseGuard } from '../../src/engine/fights/fight.js';
import { beginRaid } from '../../src/engine/fights/raid.js';
import { skillTree } from '../../src/engine/hero/growth.js';
import { statsOf } from '../../src/engine/hero/player.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { Solo } from './solo.js';

const world = bundledWorld('arcanum');
const potions = [...world.items.values()].filter(({ effects }) => effects.length > 0).map(({ id }) => id);

/** A hero of any race and level, with every skill and spell. */
const heroes = fc
  .record({ race: fc.constantFrom(...world.races.keys()), level: fc.integer({ min: 1, max: 30 }) })
  .map(({ race, level }) => {
    const hero = new Solo(race, world);
    Object.assign(hero.player, { level, armed: true, spellbook: [...world.spells.keys()] });
    hero.player.skills = skillTree(world, hero.player).map(({ id }) => id);
    hero.player.inventory = Object.fromEntries(potions.map((id) => [id, 3]));
    hero.player.healthLeft = statsOf(world, hero.player).health;
    return hero;
  });

function moveFor(hero, choice) {
  const { battle } = hero.state.fight;
  const spells = castableSpells(world, battle, hero.hero);
  const target = battle.fighters[choice % battle.fighters.length].key;
  return [
    [fightRound, { kind: 'attack' }],
    [fightRound, { kind: 'attack', target }],
    [fightRound, { kind: 'attack', spell: spells[choice % spells.length]?.id }],
    [raiseGuard],
    [healSelf],
    [consume, potions[choice % potions.length]],
  ][(choice >> 8) % 6];
}

function expectInBounds(battle) {
  const isInBounds = ({ healthLeft, health }) =>
    Number.isInteger(healthLeft) && healthLeft >= 0 && healthLeft <= health;
  expect(
    battle.fighters.filter((fighter) => !isInBounds(fighter)),
    'fighters with impossible health',
  ).toEqual([]);
}

it('keeps health in bounds, pays for each kill once, and can end every fight', () => {
  const choices = fc.array(fc.nat(0xffff), { minLength: 10, maxLength: 40 });
  const property = fc.property(
    heroes,
    fc.constantFrom(...[...world.monsters.keys()].filter((id) => !world.companions.has(id))),
    choices,
    (hero, monster, plan) => {
      hero.do(beginFight, monster, false);
      const fallen = [];
      let earned = 0;
      let owed = 0;
      for (const choice of plan) {
        if (!hero.state.fight) break;
        expect(hero.refused(flee)).toBeUndefined();
        const move = moveFor(hero, choice);
        const before = JSON.stringify(hero.state);
        const { state } = hero;
        if (hero.refused(...move)) continue;
        hero.do(...move);
        expect(JSON.stringify(state)).toBe(before);
        const { battle } = hero.fought.ended ?? hero.state.fight;
        expectInBounds(battle);
        const slain = hero.logged('fell').map(({ who }) => battle.fighters.find(({ key }) => key === who));
        fallen.push(...slain.map(({ key }) => key));
        owed += slain.reduce((sum, { side, level }) => sum + side * level, 0);
        earned += hero.events.reduce((sum, { type, amount }) => sum + (type === 'experience' ? amount : 0), 0);
      }
      expect(new Set(fallen).size).toBe(fallen.length);
      expect(earned).toBe(owed);
      if (hero.state.fight) expect(hero.do(flee).state.fight).toBeNull();
      expect(hero.creature.healthLeft).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 20, numRuns: 250 });
});

it('ends every duel within 50 rounds', () => {
  const property = fc.property(heroes, heroes, fc.nat(), (first, second, choice) => {
    let duel = beginDuel(world, first.player, second.player);
    for (let turn = 0; resultOf(duel.battle) === undefined; turn++) {
      const hero = duel.battle.fighters[duel.battle.turn];
      const spells = castableSpells(world, duel.battle, hero);
      const isPassive = !hero.armed || (choice >> (turn % 30)) % 3 === 0;
      duel = chooseAction(
        world,
        duel,
        hero.seat,
        isPassive ? { kind: 'guard' } : { kind: 'attack', spell: spells[choice % spells.length]?.id },
      );
      expectInBounds(duel.battle);
      expect(turn).toBeLessThan(100);
    }
  });
  fc.assert(property, { seed: 21, numRuns: 60 });
});

it('ends every raid, even one in which nobody ever chooses', () => {
  const parties = fc.array(heroes, { minLength: 2, maxLength: 6 });
  const property = fc.property(parties, fc.constantFrom(...world.raids.values()), (party, boss) => {
    let raid = beginRaid(
      world,
      boss,
      party.map(({ player }) => player),
    );
    while (resultOf(raid.battle) === undefined) {
      raid = playIfDue(world, raid, true);
      expectInBounds(raid.battle);
      expect(raid.battle.round).toBeLessThanOrEqual(51);
    }
  });
  fc.assert(property, { seed: 22, numRuns: 20 });
});
