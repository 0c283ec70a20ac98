import { describe, expect, it } from 'vitest';
import { controlsOf, isMenu } from '../../src/screens/screen.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { loadSources } from '../../src/world/load.js';
import { Server, twoHeroes } from '../players.js';
import { veteran } from '../veterans.js';

const buttonsOf = ({ screen }) => controlsOf({ rows: screen.rows.filter((row) => !isMenu(row)) });

const CANAL = `
id: canal
start: quay
longWalks: yes
items: { pass: { price: 1 } }
places:
  quay: { exits: [lock], items: [pass] }
  lock: { exits: [quay, { to: basin, when: { has: pass }, refusal: The keeper wants to see a pass. }] }
  basin: { exits: [lock, weir] }
  weir: { exits: [basin, sea] }
  sea: { exits: [weir] }
`;

function atTheWeir(source = CANAL) {
  const { world } = loadSources([{ file: 'canal.yml', bytes: Buffer.from(source) }], 'canal');
  const ann = new Server({ worlds: [world] }).join('Ann');
  ann.do('take', { item: 'pass' });
  for (const to of ['lock', 'basin', 'weir']) ann.do('go', { to });
  return ann;
}

describe('a long walk', () => {
  it('goes to any visited place in one move, and to no other', () => {
    const ann = atTheWeir();
    expect(ann.do('go', { to: 'quay' }).text).toContain('basin → lock');
    expect(ann.refused('go', { to: 'sea' })).toBe('no-way');
    ann.do('undo');
    expect(ann.state.location).toBe('weir');
  });

  it('says where and why a way is shut', () => {
    const ann = atTheWeir();
    ann.do('go', { to: 'quay' });
    ann.do('drop', { item: 'pass' });
    expect(ann.refused('go', { to: 'weir' })).toBe('way-shut');
    expect(ann.try('go', { to: 'weir' }).text).toBe('The way to weir is shut at lock. The keeper wants to see a pass.');
  });

  it('is refused in a world that has not turned it on', () => {
    expect(atTheWeir(CANAL.replace('longWalks: yes', '')).refused('go', { to: 'quay' })).toBe('no-way');
    expect(bundledWorld('student-flat').longWalks).toBe(false);
  });

  it("is what the hint's button does", () => {
    const ann = veteran(new Server(), 'Ann', 'human', 60);
    expect(ann.state.location).toBe('dawn-chapel');
    ann.do('go', { to: 'burnt mill' });
    const [button] = buttonsOf(ann.do('look')).filter(({ command }) => command === 'go');
    expect(button.style).toBe('primary');
    expect(ann.do('go', button.args).text).toContain('Your way:');
  });
});

describe('a hurt hero', () => {
  function hurt(player) {
    player.do('go', { to: 'burnt-mill' });
    player.do('engarde');
    player.do('attack');
    return player.do('flee');
  }

  it('heals and attacks in one click, but does not attack unhealed', () => {
    const { ann } = twoHeroes();
    const fled = hurt(ann);
    expect(ann.refused('attack')).toBe('recovering');
    expect(ann.click(fled, 'Heal and attack Fallen Shaman').text).toContain('Ann (110) → Fallen Shaman');
  });

  it('still waits without healing magic', () => {
    const { server, bob } = twoHeroes();
    expect(hurt(bob).labels).toContain('Rest');
    expect(bob.refused('attack', { heal: true })).toBe('cannot-heal');
    server.wait(5000);
    expect(bob.do('attack', { heal: true }).text).toContain('round 2');
  });
});

it('buys and equips in one click, or does neither', () => {
  const { ann } = twoHeroes();
  ann.click(ann.do('shop'), 'Buy and equip Iron Sword');
  expect(ann.sheet).toMatchObject({ gold: 20, equipment: { weapon: 'iron-sword' } });
  expect(ann.refused('buy', { item: 'healing-potion', equip: true })).toBe('not-wearable');
});

it('puts the answer to a chant on the first button, however many spells there are', () => {
  const vera = veteran(new Server(), 'Vera');
  const chant = bundledWorld('arcanum').monsters.get('the-nanny');
  vera.do('engarde');
  vera.do('arena add', { monster: chant.id });
  let fight = vera.do('arena start');
  for (let round = 0; round < 6 && !fight.text.includes('a spell at it stops this'); round++)
    fight = vera.do('engarde');
  expect(vera.sheet.spellbook.length).toBeGreaterThan(5);
  const buttons = buttonsOf(fight);
  expect(buttons.at(-1).command).toBe('flee');
  expect(vera.click(fight, buttons[0].label).text).toContain('is interrupted');
});

it('tells a beaten hero what hurt most, and leads them to what their gold can buy', () => {
  const server = new Server();
  const ann = veteran(server, 'Ann', 'human', 100);
  for (const slot of Object.keys(ann.sheet.equipment)) {
    const item = ann.sheet.equipment[slot];
    ann.do('unequip', { slot });
    ann.do('drop', { item });
  }
  ann.grant({ gold: 328 });
  ann.do('engarde');
  ann.do('arena add', { monster: 'butcher' });
  let screen = ann.do('arena start');
  while (ann.state.fight) screen = ann.do('attack', { auto: true });
  expect(screen.text).toMatch(/hurt most: \d+ health/);
  expect(ann.do('look').text).toContain('Before you try again');
  for (let click = 0; click < 2 && !ann.sheet.equipment.weapon; click++)
    screen = ann.click(screen, buttonsOf(screen)[0].label);
  expect(ann.sheet.equipment).not.toEqual({});
});

it('names what is left once every quest is done, and leads there', () => {
  const vera = veteran(new Server(), 'Vera');
  const look = vera.do('look');
  expect(look.text).toMatch(/Still unbeaten: The War.*Places not yet found: 1/);
  expect(buttonsOf(vera.click(look, "Last Year's Battlefield"))[0].label).toBe('Attack The War');
});

it('warns of a listing far below its worth, and offers it back', () => {
  const { ann } = twoHeroes();
  ann.grant({ item: 'padded-coat', count: 2 });
  expect(ann.do('market sell', { item: 'padded-coat', price: 40 }).text).not.toContain('worth');
  const listed = ann.do('market sell', { item: 'padded-coat', price: 4 });
  expect(listed.text).toContain('worth 45 gold');
  ann.click(listed, 'Take it back');
  expect(ann.sheet.inventory).toEqual({ 'padded-coat': 1 });
});
