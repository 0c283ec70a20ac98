import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { diceFor } from '../../src/engine/rolls.js';
import { kitOf } from '../../src/engine/war/kit.js';
import { grantFind } from '../../src/features/relics/finds.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { collect } from '../../src/world/simulation/collectors.js';
import { startFight } from '../players.js';
import { inArcanum } from '../with-server.js';

const world = bundledWorld('arcanum');
const GATE = [...world.relics.values()].filter(({ family }) => family === 'gate').map(({ id }) => id);

const grant = (player, ...items) => items.reduce((_, item) => player.grant({ item }), player);
const earnFind = (player, key) => grantFind(player.context(), player.context().player.id, world, key);
const veinOf = (player) => /Your vein: (\w+)/.exec(player.do('relic reliquary').text)?.[1];

const it = inArcanum.extend('levelUp', ({ server }) => {
  return () => server.db.$client.exec('update heroes set level = 4');
});

/** `levelUp` writes to the table, behind the back of the heroes' history. */
const tampering = it.extend('mustBalance', false);

describe('a vein', () => {
  tampering(
    'is the family least used by active players, and changes with the season',
    ({ server, ann, bob, levelUp }) => {
      const six = [ann, bob, ...['C', 'D', 'E', 'F'].map((name) => server.hero(name))];
      expect(veinOf(ann)).toBeUndefined();
      levelUp();
      const first = six.map(veinOf);
      expect([new Set(first).size, six.map(veinOf)]).toEqual([6, first]);
      server.wait(15 * DAY_MS);
      for (const player of six) if (player !== bob) veinOf(player);
      const newcomer = server.hero('G');
      levelUp();
      expect(veinOf(newcomer)).toBe(first[1]);
      server.wait(42 * DAY_MS);
      const second = six.toReversed().map(veinOf).reverse();
      expect([new Set(second).size, second.filter((vein, index) => vein === first[index])]).toEqual([6, []]);
    },
  );

  it('gives three in four of the relics offered', ({ server, ann }) => {
    ann.context().db.$client.exec("update servers set secret = 'known'");
    for (let floor = 0; floor < 200; floor++) earnFind(ann, `deep:${floor}`);
    const offered = server.rows('select relics from finds').flatMap(({ relics }) => JSON.parse(relics));
    expect(offered.filter((id) => GATE.includes(id)).length / offered.length).toBeCloseTo(0.75, 1);
  });
});

describe('a find', () => {
  it.for([
    ['orc', true],
    ['human', false],
  ])('warns of a relic that needs Heal, which then stays behind, for %s: %s', ([race, isIdle], { server }) => {
    const dan = server.hero('Dan', race);
    earnFind(dan, 'deep:1');
    server.db.$client.exec(`update finds set relics = '["barbers-bowl","lancet"]'`);
    const offer = dan.do('relic find');
    expect(offer.text.includes('It needs Heal')).toBe(isIdle);
    dan.click(offer, /^Barber/);
    expect(kitOf(world, dan.context().state.player).relics).toEqual(isIdle ? [] : ['barbers-bowl']);
  });

  tampering('says who is looking for each relic, and what the reliquary lacks', ({ server, ann, bob, levelUp }) => {
    earnFind(ann, 'deep:1');
    levelUp();
    const [first, second] = JSON.parse(server.rows('select relics from finds')[0].relics);
    bob.do('market order', { item: first, price: 40 });
    grant(bob, 'wolf-pelt').do('market swap', { give: 'wolf-pelt', get: second });
    expect(ann.do('relic find').text).toMatch(/lacks it.*Bob \(40 gold\).*lacks it.*Bob \(Wolf Pelt\)/s);
  });
});

describe('the reliquary', () => {
  it('uses up one of each relic for good, and outlasts the hero', ({ ann }) => {
    grant(ann, 'lancet', 'lancet', 'burdock-2').do('save', { name: 'before' });
    ann.click(ann.click(ann.do('relic list'), 'Reliquary'), 'Lancet');
    expect(ann.refused('relic enshrine', { relic: 'lancet' })).toBe('enshrined-already');
    expect([ann.refused('undo'), ann.refused('load', { name: 'before' })]).toEqual(['undo-sealed', 'save-sealed']);
    expect(ann.refused('relic enshrine', { relic: 'burdock' })).toBe('not-enough-items');
    ann.do('relic enshrine', { relic: 'Burdock II' });
    expect(ann.sheet.inventory).toEqual({ lancet: 1 });
    ann.deleteHero();
    ann.do('hero create', { race: 'elf' });
    const { text, screen } = grant(ann, 'rusty-nail').do('relic reliquary');
    expect(text).toContain('2/60');
    const thorns = screen.picture.subject.families[1].relics.map(({ status }) => status);
    expect(thorns.slice(0, 3)).toEqual(['carried', 'enshrined', 'absent']);
  });

  it('refuses what is no relic, what is not in the bag, and a fight', ({ ann }) => {
    grant(ann, 'wolf-pelt', 'lancet');
    const cause = (relic) => ann.refused('relic enshrine', { relic });
    expect(['wolf-pelt', 'burdock', 'xyzzy'].map(cause)).toEqual([
      'only-relics',
      'not-enough-items',
      'not-enshrinable',
    ]);
    startFight(ann);
    expect(cause('lancet')).toBe('in-fight');
  });

  it('gives a title and a frame for a finished family', ({ server, ann, bob }) => {
    const before = grant(ann, ...GATE.slice(1)).do('relic reliquary');
    expect(ann.do('hero show').screen.picture.subject.frame).toBeUndefined();
    const stale = grant(ann, GATE[0]).click(before, 'Enshrine all 9');
    expect(stale.refusal).toBe('stale');
    expect(ann.click(stale, 'Enshrine all 10').text).toMatch(/Gate is complete.*Keeper of Doors/s);
    const { frame } = bob.do('hero show', { player: ann }).screen.picture.subject;
    expect(frame.gems).toEqual([world.families.get('gate').colour]);
    expect(server.rows("select title from titles where title like 'of-the-%'")).toEqual([{ title: 'of-the-gate' }]);
  });

  it('is what the market opens on', ({ ann, bob }) => {
    for (const item of ['lancet', 'burdock']) grant(bob, item).do('market sell', { item, price: 20 });
    grant(ann, 'lancet').do('relic enshrine', { relic: 'lancet' });
    const opening = ann.do('market browse');
    expect(opening.text).toMatch(/Pieces that you lack\n🏷️ 20 gold → Burdock\n#2 · Bob\nAnn/);
    expect(ann.click(ann.click(opening, /^Buy/), 'Reliquary').labels).toContain('Burdock');
  });
});

describe('an exchange', () => {
  const WISH = { relic: 'door-bar' };
  it('takes any five relics for one of the player’s choice, and can be undone', ({ ann }) => {
    grant(ann, 'lancet', 'lancet', 'lancet', 'burdock');
    expect(ann.refused('relic exchange', WISH)).toBe('exchange-short');
    const done = grant(ann, 'tent-peg').do('relic exchange', WISH);
    expect(ann.sheet.inventory).toEqual({ 'door-bar': 1 });
    ann.click(done, 'Undo');
    expect(ann.sheet.inventory).toEqual({ lancet: 3, burdock: 1, 'tent-peg': 1 });
    expect(ann.refused('relic exchange', { relic: 'iron-sword' })).toBe('no-such-relic');
  });

  it('proposes spares when there is a choice, and lets the player change them', ({ ann }) => {
    grant(ann, 'tent-peg', 'burdock-2').grant({ item: 'lancet', count: 6 });
    const proposed = ann.do('relic exchange', WISH);
    expect([proposed.text, ann.sheet.inventory.lancet]).toEqual([expect.stringContaining('Lancet ×5'), 6]);
    const changed = ann.click(ann.click(proposed, 'Lancet'), 'Tent Peg');
    expect(changed.text).toMatch(/Lancet ×4\n➖ Tent Peg\n.*reliquary lacks it/);
    ann.click(changed, 'Confirm');
    expect(ann.click(changed, 'Confirm').refusal).toBe('stale');
    expect(ann.sheet.inventory).toEqual({ lancet: 2, 'burdock-2': 1, 'door-bar': 1 });
  });

  it('works by clicking alone, and asks before a fused relic goes', ({ ann }) => {
    grant(ann, 'burdock-3').grant({ item: 'lancet', count: 4 }).do('relic exchange', WISH);
    const steps = ['Exchange', /^Drum/, 'Tent Peg', 'Confirm', 'Enshrine for good'];
    const last = steps.reduce((reply, label) => ann.click(reply, label), ann.do('relic list'));
    expect([last.text, ann.sheet.inventory]).toEqual([expect.stringContaining('1/60'), {}]);
  });
});

it('takes six traders 8 to 12 weeks with three chosen relics, and one who never trades half as long again', () => {
  const weeks = (size, servers) => {
    const all = Array.from({ length: servers }, (_, seed) =>
      collect(world, { size, isPicky: true, hasVeins: true }, diceFor(seed, 'test', 0)),
    ).flat();
    return all.reduce((sum, member) => sum + member.weeks, 0) / all.length;
  };
  const [traders, loners] = [weeks(6, 2), weeks(1, 8)];
  expect(traders).toBeGreaterThan(8);
  expect(traders).toBeLessThan(12);
  expect(loners).toBeGreaterThan(1.5 * traders);
  expect(loners).toBeLessThan(30);
});
