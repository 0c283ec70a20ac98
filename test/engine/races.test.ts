import { describe, expect, it } from 'vitest';
import { beginFight, healSelf } from '../../src/engine/fights/fight.js';
import { equip } from '../../src/engine/goods/equipment.js';
import { skillTree } from '../../src/engine/hero/growth.js';
import { statsOf } from '../../src/engine/hero/player.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { Solo } from './solo.js';

const arcanum = bundledWorld('arcanum');

/** Arcanum with two more monsters, which never fall and never hurt. */
const dummy = { ...arcanum.monsters.get('grey-wolf'), health: 1e6, offence: 0, defence: 8, pattern: [] };
const world = {
  ...arcanum,
  monsters: new Map([
    ...arcanum.monsters,
    ['dummy', dummy],
    ['bones', { ...dummy, kind: 'undead' }],
    ['biter', { ...dummy, offence: 44 }],
  ]),
};

function facing(race, monster, level = 1) {
  const hero = new Solo(race, world).holding({ 'iron-sword': 1 }).do(equip, 'iron-sword');
  Object.assign(hero.player, { level, armed: true });
  hero.player.healthLeft = statsOf(world, hero.player).health;
  return hero.do(beginFight, monster, false);
}

function damageIn12Rounds(race, level, monster = 'dummy') {
  const hero = facing(race, monster, level);
  for (let round = 0; round < 12; round++) hero.attack();
  return 1e6 - hero.monster.healthLeft;
}

function healingInAFight(race, level) {
  const hero = facing(race, 'dummy', level);
  let healed = 0;
  for (hero.hero.healthLeft = 1; !hero.refused(healSelf); hero.hero.healthLeft = 1)
    healed += hero.do(healSelf).hero.healthLeft - 1;
  return healed;
}

it('has five races, each with its class and a tree of at least six skills', () => {
  expect([...world.races.values()].map((race) => [race.id, race.class.en])).toEqual([
    ['human', 'Paladin'],
    ['elf', 'Amazon'],
    ['orc', 'Barbarian'],
    ['dwarf', 'Necromancer'],
    ['blood-elf', 'Witch'],
  ]);
  for (const race of world.races.keys()) expect(skillTree(world, { race }).length).toBeGreaterThanOrEqual(6);
});

function expectDescending(figures, ...races) {
  for (const [index, lower] of races.slice(1).entries())
    expect(figures[races[index]], `${races[index]} over ${lower}`).toBeGreaterThan(figures[lower]);
}

describe.each([1, 4, 8, 12])('at level %i', (level) => {
  const measured = (measure) => Object.fromEntries([...world.races.keys()].map((race) => [race, measure(race, level)]));

  it('damage runs from the Barbarian, by the Amazon and the medium Paladin and Witch, to the Necromancer', () => {
    const damage = measured(damageIn12Rounds);
    expectDescending(damage, 'orc', 'elf', 'human', 'dwarf');
    expectDescending(damage, 'elf', 'blood-elf', 'dwarf');
  });

  it('healing is strongest in the Paladin, less in the Amazon, little in the Necromancer and none in the Barbarian', () => {
    const healing = measured(healingInAFight);
    expectDescending(healing, 'human', 'elf', 'dwarf', 'orc');
    expectDescending(healing, 'human', 'blood-elf', 'dwarf');
    expect(healing.orc).toBe(0);
  });
});

describe('each race has its own', () => {
  it('the Paladin, holy power against the undead', () => {
    expect(damageIn12Rounds('human', 1, 'bones')).toBe(1.5 * damageIn12Rounds('human', 1));
  });

  it('the Amazon, an extra strike every few rounds', () => {
    expect(
      facing('elf', 'dummy')
        .attack()
        .attack()
        .attack()
        .attack()
        .logged('blow')
        .filter(({ who }) => who === 0),
    ).toHaveLength(2);
  });

  it('the Barbarian, less damage taken and broken guards', () => {
    const orc = facing('orc', 'biter').attack();
    expect(orc.logged('blow')[1].adjustments).toEqual([['resist', -4]]);
    expect(facing('orc', 'dummy').attack().attack().attack().attack().logged('guard-broken')).toHaveLength(1);
  });

  it.each([
    ['the Necromancer, a servant', 'dwarf', 'raise-servant'],
    ['the Witch, an elemental', 'blood-elf', 'summon-fire'],
  ])('%s that really fights', (_, race, spell) => {
    const [blow] = facing(race, 'dummy').attack(undefined, spell).logged('blow');
    expect(blow.who).toBe(2);
    expect(blow.damage, 'the servant’s damage').toBeGreaterThan(0);
  });
});
