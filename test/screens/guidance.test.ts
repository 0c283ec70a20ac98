import { expect, it } from 'vitest';
import { Server } from '../players.js';
import { load } from '../world/drafts.js';

const { world } = load(`
start: gate
spells: { bolt: { damage: 15, level: 3 } }
items: { primer: { kind: tome, price: 5, spells: bolt } }
people: { elder: { sells: primer } }
monsters: { porter: { name: Porter, health: 1, offence: 1 }, lord: { health: 1, offence: 1 } }
quests: { slay: { giver: elder, offer: Go., thanks: Good., goal: { kill: lord } } }
places:
  gate: { people: elder, monsters: porter, exits: { to: keep, when: { killed: porter } } }
  keep: { monsters: lord, exits: gate }
`);

it('names whoever stands between a hero and the monster that a quest is for', () => {
  const ann = new Server({ worlds: [world] }).join('Ann');
  expect(ann.do('quest begin', { quest: 'slay' }).text).toContain('First beat Porter');
  ann.do('engarde');
  expect(ann.do('attack').text).not.toContain('First beat');
});

it('says what a tome’s spell does before it is bought, since it cannot be sold back', () => {
  expect(new Server({ worlds: [world] }).join('Ann').do('shop').text).toMatch(/bolt \(\+15 damage, level 3\)/i);
});
