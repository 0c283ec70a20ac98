import { describe, expect, it } from 'vitest';
import { monsterOf } from '../../src/engine/battle/fighter.js';
import { addMonster, clearArena, startBattle } from '../../src/engine/fights/arena.js';
import { consume, fightAuto, fightRound, flee, healSelf, provoke, raiseGuard } from '../../src/engine/fights/fight.js';
import { equip } from '../../src/engine/goods/equipment.js';
import { buy } from '../../src/engine/goods/merchant.js';
import { give } from '../../src/engine/goods/transfer.js';
import { go } from '../../src/engine/places/explore.js';
import { Solo, strikeAt } from './solo.js';

const auto = (turn, monster, spell?) => {
  if (!turn.state.fight) provoke(turn, monster);
  fightAuto(turn, { kind: 'attack', spell });
};

describe('a round', () => {
  it('is the hero’s act, then the monster’s if it lives, with both healths after each blow', () => {
    const ann = new Solo().afield().attack('wolf');
    expect(ann.logged('blow')).toMatchObject([
      { who: 0, healths: [100, 10] },
      { who: 1, healths: [10, 95] },
    ]);
    expect(ann.attack().logged('blow')).toMatchObject([{ who: 0, healths: [95, 0] }]);
    expect(ann.fought.ended.outcome).toBe('victory');
  });

  it('can be played automatically, raising a broken guard, until someone falls', () => {
    const ann = new Solo().afield().do(auto, 'smasher');
    expect(ann.logged('guard').length).toBeGreaterThan(0);
    expect(ann.fought.ended.outcome).toBe('defeat');
  });

  it('stops playing automatically after 50, casting the spell for as long as it lasts', () => {
    const ann = new Solo().afield().do(auto, 'wall', 'bolt');
    expect([ann.logged('round').length, ann.logged('cast').length]).toEqual([50, 2]);
    expect(ann.state.fight).not.toBeNull();
  });
});

describe('an announced move', () => {
  it('is told a round ahead, and lands in full if it is ignored', () => {
    const ann = new Solo().afield().attack('smasher');
    expect(ann.monster.announced.move).toBe('smash');
    expect(ann.attack().hero).toMatchObject({ healthLeft: 90 - 42, armed: false });
    expect(ann.refused(strikeAt)).toBe('unarmed');
  });

  it('is parried by en garde, for a quarter of its damage and none of its effects', () => {
    expect(new Solo().afield().attack('smasher').do(raiseGuard).hero).toMatchObject({
      healthLeft: 90 - 10,
      armed: true,
    });
  });

  it('is interrupted by a spell or a thrown potion, if it is a chant', () => {
    const chanting = () => new Solo().holding({ bomb: 1 }).afield().attack('chanter');
    expect(chanting().attack(undefined, 'bolt').hero.healthLeft).toBe(80);
    expect(chanting().do(consume, 'bomb').hero.healthLeft).toBe(80);
    expect(chanting().do(raiseGuard).hero.healthLeft).toBe(50);
  });

  it('comes to nothing if it is a trap and the hero does not strike', () => {
    const waiting = () => new Solo().afield().attack('fencer');
    expect(waiting().attack().hero.healthLeft).toBe(50);
    expect(waiting().do(healSelf).hero.healthLeft).toBe(100);
  });

  it('changes as a boss weakens', () => {
    const ann = new Solo().afield().attack('lich');
    expect(ann.monster.announced).toBeUndefined();
    expect(ann.attack().logged('phase')).toHaveLength(1);
    expect(ann.monster.announced.move).toBe('smash');
  });

  it('can be answered by a skill that changes how the fight is played', () => {
    const ann = new Solo();
    ann.player.skills = ['riposte'];
    expect(ann.afield().attack('smasher').do(raiseGuard).monster.healthLeft).toBe(980);
  });
});

describe('healing', () => {
  it('costs the round in a fight, and has limited uses', () => {
    const ann = new Solo().afield().attack('chanter').attack().do(healSelf);
    expect(ann.hero.healthLeft).toBe(50 + 30 - 40);
    expect(ann.refused(healSelf)).toBe('heals-used-up');
  });

  it('is beyond a race that has none', () => {
    expect(new Solo('brute').afield().attack('guard').refused(healSelf)).toBe('cannot-heal');
  });

  it('is never wasted on a whole hero', () => {
    const ann = new Solo().holding({ potion: 1 });
    expect([ann.refused(healSelf), ann.refused(consume, 'potion')]).toEqual(['already-whole', 'already-whole']);
  });
});

describe('leaving a fight', () => {
  it('is always possible, for one parting blow, even where neither side can hurt the other', () => {
    expect(new Solo().afield().attack('guard').do(flee).player.healthLeft).toBe(80);
    expect(new Solo().afield().attack('wall').do(flee).state.fight).toBeNull();
  });

  it('has to come before walking, shopping, equipping and giving', () => {
    const ann = new Solo().holding({ dagger: 1 }).do(raiseGuard).attack('wolf');
    const causes = [
      ann.refused(go, 'field'),
      ann.refused(buy, 'potion', 1),
      ann.refused(equip, 'dagger'),
      ann.refused(give, { gold: 1, items: {} }),
    ];
    expect(new Set(causes)).toEqual(new Set(['in-fight']));
  });

  it('in defeat wakes the hero in the last town, unarmed, with everything', () => {
    const ann = new Solo().holding({ pelt: 3 }).do(go, 'port').do(go, 'town').afield().attack('giant');
    expect(ann.state).toMatchObject({
      location: 'town',
      fight: null,
      player: { armed: false, gold: 100, inventory: { pelt: 3 } },
    });
  });

  it('leaves a hurt hero whole in 5 seconds, and the next fight waits for that', () => {
    const ann = new Solo().afield().attack('guard').do(flee);
    ann.now += 4999;
    expect([ann.creature.healthLeft, ann.refused(strikeAt, 'wolf')]).toEqual([80, 'recovering']);
    ann.now += 1;
    expect([ann.creature.healthLeft, ann.refused(strikeAt, 'wolf')]).toEqual([100, undefined]);
  });

  it('leaves a hurt hero whole at once by healing magic', () => {
    const ann = new Solo().afield().attack('chanter').attack().do(flee).do(healSelf);
    expect([ann.creature.healthLeft, ann.refused(strikeAt, 'wolf')]).toEqual([100, undefined]);
  });
});

describe('the arena', () => {
  it('is fought first in, first out, with the wait between fights, until it is empty', () => {
    const ann = new Solo().afield().do(addMonster, 'wolf').do(addMonster, 'lich').do(startBattle);
    expect(ann.monster.foe).toBe('wolf');
    expect(ann.kill().refused(startBattle)).toBe('recovering');
    expect(ann.do(healSelf).do(startBattle).monster.foe).toBe('lich');
    expect(ann.kill().events.at(-1)).toEqual({ type: 'arena-won' });
    expect(ann.refused(startBattle)).toBe('queue-empty');
  });

  it('stops when the hero falls, and keeps the queue', () => {
    const ann = new Solo().afield().do(addMonster, 'giant').do(addMonster, 'wolf').do(startBattle).attack();
    expect(ann.state).toMatchObject({ fight: null, progress: { arena: ['giant', 'wolf'] } });
    expect(ann.do(clearArena).state.progress.arena).toEqual([]);
  });

  it('takes up to 10 monsters, already met', () => {
    const ann = new Solo();
    expect(ann.refused(addMonster, 'lich')).toBe('monster-unmet');
    for (let count = 0; count < 10; count++) ann.do(addMonster, 'wolf');
    expect(ann.refused(addMonster)).toBe('queue-full');
  });

  it('generates monsters with a name, a kind and an ability, scaled to the hero', () => {
    const [weak] = new Solo().do(addMonster).state.progress.arena;
    const [strong] = new Solo().holding({ sword: 1 }).do(equip, 'sword').do(addMonster).state.progress.arena;
    expect(monsterOf(new Solo().world, weak)).toMatchObject({
      name: { en: expect.stringMatching(/^ogre (grak|zed)$/) },
      kind: 'beast',
      pattern: expect.arrayContaining([expect.stringMatching(/smash|chant/)]),
    });
    expect(strong.health / weak.health).toBeCloseTo(4, 0);
  });
});

describe('the effects', () => {
  const mage = (monster, spell) => new Solo().holding({ grimoire: 1 }).afield().attack(monster, spell);

  it('wound for a number of rounds, past any defence', () => {
    expect(mage('wall', 'hex').attack().attack().monster.healthLeft).toBe(990);
  });

  it('stun for one turn, and not again straight away', () => {
    const ann = mage('guard', 'daze');
    expect(ann.hero.healthLeft).toBe(100);
    expect(ann.attack(undefined, 'daze').logged('unshaken')).toHaveLength(1);
  });

  it('pass a stunned hero’s round without asking, and always hand control back', () => {
    const ann = new Solo().afield().attack('stunner').attack();
    expect([ann.logged('round').length, ann.hero.statuses.stun]).toEqual([2, undefined]);
  });

  it('drain a share of the damage dealt', () => {
    expect(mage('chanter', undefined).attack(undefined, 'leech').logged('healed')).toMatchObject([{ amount: 5 }]);
  });

  it('break a guard before the blow, which costs its owner a turn', () => {
    const ann = mage('guard', 'shatter');
    expect([ann.monster.healthLeft, ann.hero.healthLeft]).toEqual([990, 100]);
  });

  it('shield, weaken and enrage', () => {
    expect(mage('guard', 'ward').hero).toMatchObject({ healthLeft: 100, statuses: {} });
    expect(mage('guard', 'sap').attack().hero.healthLeft).toBe(100 - 4 - 10);
    expect(mage('guard', 'roar').attack().attack().monster.healthLeft).toBe(992);
  });

  it('revive once', () => {
    const ann = mage('giant', 'phoenix');
    expect(ann.hero.healthLeft).toBe(50);
    expect(ann.attack().fought.ended.outcome).toBe('defeat');
  });

  it('summon a servant that strikes, takes the plain blows, and leaves when its time is up', () => {
    const ann = mage('guard', 'call');
    expect([ann.monster.healthLeft, ann.hero.healthLeft]).toEqual([992, 100]);
    expect(ann.refused(strikeAt, undefined, 'call')).toBe('servant-present');
    expect(ann.attack().logged('faded')).toHaveLength(1);
  });

  it('summon minions that can be struck, and pay as any creature does', () => {
    const ann = new Solo().afield().attack('caller').attack().do(fightRound, { kind: 'attack', target: 2 });
    expect([ann.player.experience, ann.monster.healthLeft]).toEqual([2, 980]);
  });
});
