import { describe, expect } from 'vitest';
import { bundledWorld } from '../../src/world/bundled.js';
import { checkData } from '../../src/world/check.js';
import { startFight } from '../players.js';
import { veteran } from '../veterans.js';
import { inArcanum as it } from '../with-server.js';

const POULTICE = { recipe: 'pelt-poultice' };
const pelts = (count) => ({ item: 'wolf-pelt', count });

describe('crafting', () => {
  it('turns trophies and gold into goods, twice as many for the recipe’s own people', ({ ann, bob }) => {
    for (const hero of [ann, bob]) hero.grant(pelts(5)).do('craft', { recipe: 'Припарка из шкуры', count: 2 });
    expect([ann.sheet.gold, ann.sheet.inventory]).toEqual([42, { 'wolf-pelt': 1, 'pelt-poultice': 4 }]);
    expect([bob.sheet.gold, bob.sheet.inventory]).toEqual([42, { 'wolf-pelt': 1, 'pelt-poultice': 2 }]);
  });

  it('shows what can be made now, makes it by clicking, and can be undone', ({ ann }) => {
    const list = ann.grant({ item: 'boar-tusk', count: 4 }).do('craft');
    expect(list.text).toMatch(/2 of 27 ready\n✅ Tusk Arrows/);
    const made = ann.click(ann.click(list, 'Tusk Arrows'), 'Make Tusk Arrows ×2');
    expect([made.text, ann.sheet.inventory]).toEqual([expect.stringContaining('Made'), { 'tusk-arrows': 2 }]);
    ann.click(made, 'Undo');
    expect([ann.sheet.gold, ann.sheet.inventory]).toEqual([50, { 'boar-tusk': 4 }]);
  });

  it('names a missing ingredient and where it drops', ({ ann }) => {
    ann.grant(pelts(1));
    expect(ann.refused('craft', POULTICE)).toBe('not-enough-items');
    expect(ann.try('craft', POULTICE).text).toMatch(/Wolf Pelt 1\/2\n← Grey Wolf, The Dawnmarch/);
    expect(ann.do('craft').text).toContain('Wolf Pelt 1/2 ← Grey Wolf');
  });

  it('leads from a trophy to its recipes, and from a recipe to a known place where it drops', ({ server, ann }) => {
    const [den] = [...bundledWorld('arcanum').places.values()].filter(({ monsters }) =>
      monsters.some(({ id }) => id === 'grey-wolf'),
    );
    const vera = veteran(server, 'Vera');
    vera.click(vera.try('craft', { ...POULTICE, count: 99 }), den.name.en);
    expect(vera.state.location).toBe(den.id);
    expect(ann.grant(pelts(1)).do('look', { at: 'wolf-pelt' }).text).toContain('Goes into: Pelt Poultice');
  });

  it('refuses without the gold, in a fight, past the cap, and what has no recipe', ({ ann }) => {
    ann.grant(pelts(100));
    expect(ann.refused('craft', { ...POULTICE, count: 13 })).toBe('not-enough-gold');
    expect(ann.refused('craft', { ...POULTICE, count: 0 })).toBe('bad-amount');
    expect(ann.refused('craft', { recipe: 'iron-sword' })).toBe('no-such-recipe');
    expect(ann.grant({ item: 'pelt-poultice', count: 9998 }).refused('craft', POULTICE)).toBe('count-cap');
    startFight(ann);
    expect(ann.refused('craft', POULTICE)).toBe('in-fight');
  });
});

describe('recipes', () => {
  it('give each of Arcanum’s peoples five, and use every trophy that a monster drops', () => {
    const { recipes, races, monsters, items } = bundledWorld('arcanum');
    const all = [...recipes.values()];
    for (const id of races.keys()) expect(all.filter(({ race }) => race === id)).toHaveLength(5);
    const dropped = [...monsters.values()].flatMap(({ loot }) => loot.items.map(({ item }) => item));
    const used = new Set(all.flatMap(({ cost }) => Object.keys(cost.items)));
    expect(used).toEqual(new Set(dropped.filter((id) => items.get(id).kind === 'trophy')));
  });

  it.each([
    [{ needs: 'ore', gold: '6' }, []],
    [{ needs: 'ore', gold: '5' }, ['fault-recipe-profit']],
    [{ needs: 'ore', gold: '6', race: 'smith' }, ['fault-recipe-profit']],
    [{ needs: 'ingot', count: '2' }, ['fault-recipe-profit']],
    [{}, ['fault-recipe-free']],
    [{ needs: 'key', gold: '10' }, ['fault-recipe-item']],
    [{ needs: 'oer' }, ['fault-dangling']],
  ])('are checked: %j has the faults %j', (ingot, faults) => {
    const items = { ore: { price: '4' }, ingot: { price: '10' }, key: { kind: 'quest' } };
    const races = { smith: { class: 'Smith', health: '9', offence: '1' } };
    const data = { id: 'forge', start: 'forge', places: { forge: {} }, races, items, recipes: { ingot } };
    expect(checkData(data, []).findings.map(({ code }) => code)).toEqual(faults);
  });
});
