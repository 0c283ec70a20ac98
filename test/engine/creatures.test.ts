import { describe, expect, it } from 'vitest';
import { attack } from '../../src/engine/battle/creature.js';
import { fightRound, raiseGuard } from '../../src/engine/fights/fight.js';
import { equip, unequip } from '../../src/engine/goods/equipment.js';
import { learnSkill } from '../../src/engine/hero/growth.js';
import { gainExperience } from '../../src/engine/hero/player.js';
import { drop, go } from '../../src/engine/places/explore.js';
import { beginQuest } from '../../src/engine/quests/quests.js';
import { Solo, strikeAt } from './solo.js';

describe('a creature', () => {
  it('has health, offence, defence, a level and a guard; a new hero is level 1, whole and not armed', () => {
    expect(new Solo().creature).toEqual({
      health: 100,
      healthLeft: 100,
      offence: 10,
      defence: 2,
      level: 1,
      armed: false,
    });
  });

  it('attacks only when armed, and en garde arms it', () => {
    const ann = new Solo();
    expect(ann.refused(strikeAt, 'wolf')).toBe('unarmed');
    expect(ann.do(raiseGuard).attack('wolf').monster.healthLeft).toBe(10);
  });

  it('pays a round for en garde inside a fight', () => {
    const ann = new Solo().afield().attack('guard');
    expect(ann.do(raiseGuard).hero.healthLeft).toBe(80);
    expect(ann.monster.healthLeft).toBe(1000);
  });

  it('starts armed as a monster, unless it is caught unaware', () => {
    expect(new Solo().afield().attack('guard').logged('blow')[0].defence).toBe(12);
    const ann = new Solo().afield().attack('sleeper');
    expect(ann.logged('blow')).toMatchObject([{ defence: 0, damage: 10 }]);
    expect(ann.monster.armed).toBe(true);
  });
});

describe('a blow, in the worked example', () => {
  const armedHero = () => new Solo().holding({ dagger: 2, sword: 1 }).do(equip, 'sword').afield();

  it('has offence 10 + 4 + 30 = 44', () => {
    expect(armedHero().creature.offence).toBe(44);
  });

  it.each([
    ['32 against an armed defence of 12', 'guard', undefined, 32],
    ['44 against an unarmed one', 'sleeper', undefined, 44],
    ['47 with a spell of 15', 'guard', 'bolt', 47],
    ['nothing against an armed defence of 50', 'wall', undefined, 0],
  ])('does %s', (_, monster, spell, damage) => {
    expect(armedHero().attack(monster, spell).monster.healthLeft).toBe(1000 - damage);
  });

  it('has no minimum, and cannot be struck unarmed', () => {
    expect(attack({ offence: 5, armed: true }, { defence: 5, armed: true }).damage).toBe(0);
    expect(() => attack({ offence: 5, armed: false }, { defence: 0, armed: false })).toThrow('unarmed');
  });

  it('stops health at 0', () => {
    expect(armedHero().attack('wolf').logged('blow')).toMatchObject([{ damage: 44, healths: [100, 0] }]);
  });

  it('applies traits after the formula', () => {
    const ann = new Solo();
    ann.player.skills = ['piety'];
    expect(ann.afield().attack('lich').logged('blow')[0]).toMatchObject({
      damage: 10,
      adjustments: [['bane', 5, { skill: 'piety' }]],
    });
    expect(ann.monster.healthLeft).toBe(25);
  });
});

describe('a spell', () => {
  it('must be in the spellbook, and has a least level', () => {
    const ann = new Solo().afield();
    expect(ann.refused(strikeAt, 'guard', 'meteor')).toBe('spell-unlearnt');
    expect(ann.holding({ grimoire: 1 }).refused(strikeAt, 'guard', 'meteor')).toBe('spell-level');
  });

  it('has a number of uses in each fight', () => {
    const ann = new Solo().afield().attack('wall', 'bolt').attack('wall', 'bolt');
    expect(ann.refused(fightRound, { kind: 'attack', spell: 'bolt' })).toBe('spell-used-up');
    ann.state.fight = null;
    expect(ann.refused(strikeAt, 'wall', 'bolt')).toBeUndefined();
  });
});

describe('a kill', () => {
  it('gives experience equal to the level, and the monster’s loot', () => {
    expect(new Solo().afield().kill('lich').player).toMatchObject({
      experience: 7,
      gold: 125,
      inventory: { dagger: 1 },
    });
  });

  it('of a boss moves its quest to completedQuests, if the hero has that quest', () => {
    const ann = new Solo().do(beginQuest, 'slay').afield().kill('lich');
    expect([ann.player.quests, ann.player.completedQuests]).toEqual([{}, ['slay']]);
    expect(new Solo().afield().kill('lich').player.completedQuests).toEqual([]);
  });

  it('pays once', () => {
    const ann = new Solo().afield().kill('lich');
    expect(ann.refused(fightRound, { kind: 'attack' })).toBe('not-in-fight');
    expect(ann.do(go, 'town').player).toMatchObject({ experience: 7, gold: 125 });
  });
});

describe('experience', () => {
  it('takes a level-1 hero with 900 to level 3 with 100, on gaining 2,200', () => {
    const hero = { level: 1, experience: 900 };
    expect(gainExperience(hero, 2200)).toBe(2);
    expect(hero).toEqual({ level: 3, experience: 100 });
  });

  it('gives a skill point with each level, to spend in the race’s own tree', () => {
    const ann = new Solo();
    expect(ann.refused(learnSkill, 'riposte')).toBe('no-skill-point');
    gainExperience(ann.player, 1000);
    expect(['rampage', 'piety', 'mastery'].map((skill) => ann.refused(learnSkill, skill))).toEqual([
      'skill-of-other-race',
      'skill-requires',
      'skill-level',
    ]);
    ann.do(learnSkill, 'riposte');
    expect([ann.refused(learnSkill, 'riposte'), ann.refused(learnSkill, 'piety')]).toEqual([
      'skill-known',
      'no-skill-point',
    ]);
    expect(ann.creature).toMatchObject({ health: 110, offence: 11, defence: 3 });
  });
});

describe('a hero’s stats', () => {
  it('add everything in the bag once', () => {
    expect(new Solo().holding({ sword: 2, shield: 1 }).creature).toMatchObject({
      health: 114,
      offence: 17,
      defence: 4,
    });
  });

  it('add the weapon’s offence and the shield’s defence ten times, and what is equipped is not in the bag', () => {
    const ann = new Solo().holding({ sword: 1, shield: 1 }).do(equip, 'sword').do(equip, 'shield');
    expect(ann.creature).toMatchObject({ health: 100, offence: 40, defence: 22 });
    expect(ann.player.inventory).toEqual({});
    expect(ann.holding({ dagger: 1 }).do(equip, 'dagger').player.inventory).toEqual({ sword: 1 });
    expect(ann.do(unequip, 'shield').player.inventory).toEqual({ sword: 1, shield: 1 });
  });

  it('add the other slots five times', () => {
    expect(new Solo().holding({ helmet: 1 }).do(equip, 'helmet').creature).toMatchObject({
      health: 110,
      offence: 15,
      defence: 17,
    });
  });

  it('cannot be hoarded: no fight starts with more than 20 stat-bearing items', () => {
    const ann = new Solo().holding({ dagger: 21, potion: 99 }).afield();
    expect(ann.refused(strikeAt, 'wolf')).toBe('overloaded');
    expect(ann.do(drop, 'dagger', 1).refused(strikeAt, 'wolf')).toBeUndefined();
  });

  it('are never healed by gaining an item, nor killed by losing one', () => {
    const ann = new Solo().holding({ amber: 2 });
    expect(ann.creature).toMatchObject({ health: 200, healthLeft: 100 });
    ann.player.healthLeft = 3;
    expect(ann.do(drop, 'amber', 2).creature).toMatchObject({ health: 100, healthLeft: 3 });
  });
});
