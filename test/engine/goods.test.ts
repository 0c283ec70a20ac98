import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { raiseGuard } from '../../src/engine/fights/fight.js';
import { GOLD_CAP, parcel } from '../../src/engine/goods/goods.js';
import { buy, sell } from '../../src/engine/goods/merchant.js';
import { give, receive } from '../../src/engine/goods/transfer.js';
import { drop, go, take } from '../../src/engine/places/explore.js';
import { perform, useItem } from '../../src/engine/places/verbs.js';
import { claimBounty } from '../../src/engine/quests/bounty.js';
import { nextLead } from '../../src/engine/quests/guide.js';
import { abandonQuest, beginQuest, getReward } from '../../src/engine/quests/quests.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { Solo } from './solo.js';

describe('a merchant', () => {
  it('sells and buys at the item’s one price, from an unlimited stock', () => {
    const ann = new Solo().do(buy, 'potion', 10);
    expect(ann.player).toMatchObject({ gold: 0, inventory: { potion: 10 } });
    expect(ann.do(sell, 'potion', 10).player).toMatchObject({ gold: 100, inventory: {} });
  });

  it('buys only the kinds that its data names, and never a quest item', () => {
    const ann = new Solo().holding({ grimoire: 1, key: 1 });
    expect([ann.refused(sell, 'grimoire', 1), ann.refused(sell, 'key', 1)]).toEqual(['not-wanted', 'quest-item']);
  });

  it('refuses what is not sold, not held or not affordable, and is not everywhere', () => {
    const ann = new Solo();
    expect([ann.refused(buy, 'pelt', 1), ann.refused(sell, 'pelt', 1), ann.refused(buy, 'sword', 4)]).toEqual([
      'not-for-sale',
      'not-enough-items',
      'not-enough-gold',
    ]);
    expect(ann.do(go, 'field').refused(buy, 'potion', 1)).toBe('no-merchant');
  });
});

describe('an amount', () => {
  it.each([-1, 0, 0.5, Number.NaN, Number.POSITIVE_INFINITY, Number.MAX_SAFE_INTEGER])(
    'of %s is refused by the engine itself',
    (amount) => {
      const ann = new Solo().holding({ potion: 5 });
      for (const move of [buy, sell, drop]) expect(ann.refused(move, 'potion', amount)).toBe('bad-amount');
      expect(() => parcel('potion', amount, undefined)).toThrow('bad-amount');
      expect(() => parcel(undefined, undefined, amount)).toThrow('bad-amount');
    },
  );

  it('cannot take a hero past the gold cap by a sale, though a refund can', () => {
    const ann = new Solo().holding({ potion: 1 });
    ann.player.gold = GOLD_CAP;
    expect(ann.refused(sell, 'potion', 1)).toBe('gold-cap');
    expect(ann.do(receive, { gold: 5, items: {} }).player.gold).toBe(GOLD_CAP + 5);
  });
});

describe('an item’s spells', () => {
  it('are taught by every way of gaining it, and stay learnt', () => {
    const ann = new Solo().do(buy, 'grimoire', 1).do(give, { gold: 0, items: { grimoire: 1 } });
    const bob = new Solo('brute').do(receive, { gold: 0, items: { grimoire: 1 } });
    expect([ann.player.spellbook, bob.player.spellbook]).toEqual([
      expect.arrayContaining(['hex']),
      expect.arrayContaining(['hex']),
    ]);
  });
});

describe('a quest giver', () => {
  it('pays the reward and experience only once the quest is completed, and pays once', () => {
    const ann = new Solo();
    expect(ann.refused(getReward, 'slay')).toBe('quest-not-begun');
    expect(ann.do(beginQuest, 'slay').refused(getReward, 'slay')).toBe('quest-unfinished');
    expect(ann.afield().kill('lich').refused(getReward, 'slay')).toBe('giver-elsewhere');
    expect(ann.do(go, 'town').do(getReward, 'slay').player).toMatchObject({
      level: 2,
      experience: 7,
      gold: 195,
      inventory: { helmet: 1 },
    });
    expect([ann.refused(getReward, 'slay'), ann.refused(beginQuest, 'slay')]).toEqual(['quest-paid', 'quest-paid']);
  });

  it('counts kills from when the quest began, and forgets them if it is abandoned', () => {
    const ann = new Solo().afield().kill('wolf').do(go, 'town').do(beginQuest, 'cull').kill('wolf');
    expect(ann.player.quests).toEqual({ cull: 1 });
    ann.do(abandonQuest, 'cull').do(beginQuest, 'cull').kill('wolf');
    expect(ann.kill('wolf').player.completedQuests).toEqual(['cull']);
  });

  it('takes the items that it asked for, and waits if they have gone', () => {
    const ann = new Solo().do(beginQuest, 'fetch').holding({ pelt: 2 }).do(sell, 'pelt', 1);
    expect(ann.refused(getReward, 'fetch')).toBe('quest-unfinished');
    expect(ann.holding({ pelt: 2 }).do(getReward, 'fetch').player.inventory).toEqual({ pelt: 1 });
  });

  it('can ask for a place to be reached, once an earlier quest is done', () => {
    const ann = new Solo();
    expect(ann.refused(beginQuest, 'scout')).toBe('quest-locked');
    ann.do(beginQuest, 'slay').afield().kill('lich').do(go, 'town').do(getReward, 'slay').do(beginQuest, 'scout');
    ann.do(go, 'field').do(take, 'key').do(useItem, 'key').do(go, 'vault');
    expect(ann.player.completedQuests).toContain('scout');
  });
});

describe('the daily bounty', () => {
  it('is taken in a town, pays on the last kill, and comes once a day', () => {
    const ann = new Solo();
    expect(ann.refused(claimBounty)).toBe('bounty-too-early');
    expect(ann.afield().kill('wolf').refused(claimBounty)).toBe('bounty-in-town');
    ann.do(go, 'town').do(claimBounty).kill('wolf').kill('wolf');
    expect(ann.events).toContainEqual({ type: 'gained', goods: { gold: 15, items: {} } });
    expect(ann.kill('wolf').player.experience).toBe(4 * 3 + 30);
    expect(ann.refused(claimBounty)).toBe('bounty-taken');
    ann.now += DAY_MS;
    expect(ann.refused(claimBounty)).toBeUndefined();
  });
});

describe('a place', () => {
  it('has items and doors that are each hero’s own', () => {
    const ann = new Solo().afield().do(take, 'key').do(perform, 'use', ['door', 'key']);
    const bob = new Solo().afield();
    expect([ann.refused(take, 'key'), ann.refused(go, 'vault')]).toEqual(['not-lying-here', undefined]);
    expect([bob.refused(take, 'key'), bob.refused(go, 'vault')]).toEqual([undefined, 'authored']);
  });

  it('keeps what is dropped, for its owner to take again', () => {
    const ann = new Solo().holding({ pelt: 3, key: 1 }).do(drop, 'pelt', 2).do(go, 'port').do(go, 'town');
    expect(ann.do(take, 'pelt').player.inventory.pelt).toBe(3);
    expect([ann.refused(take, 'pelt'), ann.refused(drop, 'key', 1)]).toEqual(['not-lying-here', 'quest-item']);
  });

  it('has actions that can be set to happen once', () => {
    const ann = new Solo().afield().do(perform, 'use', ['chest']);
    expect([ann.player.gold, ann.refused(perform, 'use', ['chest'])]).toEqual([115, 'nothing-happens']);
  });

  it('is one step from any town already visited', () => {
    expect(new Solo().afield().refused(go, 'port')).toBe('no-way');
    expect(new Solo().do(go, 'port').do(go, 'town').afield().do(go, 'port').state.location).toBe('port');
  });

  it('always has a hint of what to do next', () => {
    const ann = new Solo().do(beginQuest, 'slay').do(go, 'port');
    expect(nextLead(ann.world, ann.state)).toMatchObject({
      kind: 'goal',
      quest: { id: 'slay' },
      route: { from: { place: 'town' }, distance: 2 },
    });
  });
});

describe('the hint', () => {
  it('works back from a goal through whatever bars the way', () => {
    const ann = new Solo();
    ann.player.quests = { scout: 0 };
    const lead = () => nextLead(ann.world, ann.state);
    expect(ann.afield() && lead()).toMatchObject({ route: { distance: 0 }, puzzle: undefined });
    expect(ann.do(take, 'key') && lead()).toMatchObject({ route: { distance: 0 }, puzzle: true });
    expect(ann.do(useItem, 'key') && lead()).toMatchObject({ route: { place: 'vault', distance: 1 } });
  });
});

it('a quest item drops until the story has had its use of it', () => {
  const ann = new Solo('orc', bundledWorld('arcanum'));
  Object.assign(ann.player, { level: 30, armed: true });
  ann.state.location = 'the-shambles';
  const keys = () => ann.do(raiseGuard).kill('hook-boy').player.inventory['larder-key'];
  expect([keys(), keys()]).toEqual([1, 1]);
  ann.do(useItem, 'larder-key');
  expect(keys()).toBeUndefined();
});

describe('a roll', () => {
  const thirdWolf = (seed, between = (hero) => hero) => {
    const ann = new Solo();
    ann.seed = seed;
    return between(ann.afield().kill('wolf').kill('wolf'))
      .kill('wolf')
      .events.find(({ type }) => type === 'gained');
  };

  it('depends only on the seed, its purpose and how many such rolls came before', () => {
    expect(thirdWolf(1, (hero) => hero.kill('lich').do(go, 'town'))).toEqual(thirdWolf(1));
    expect(thirdWolf(2)).not.toEqual(thirdWolf(1));
  });
});
