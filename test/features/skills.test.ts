import { expect } from 'vitest';
import { veteran } from '../veterans.js';
import { onServer } from '../with-server.js';

const it = onServer.extend('vera', ({ server }) => veteran(server, 'Vera'));

it('a reset returns every point and takes back the spells of skills, for gold, and can be undone', ({ vera }) => {
  const before = vera.sheet;
  expect(vera.click(vera.do('skill list'), /^Reset/).text).toContain('Skill points to spend: 11');
  const { skills, gold, spellbook } = vera.sheet;
  expect([skills, before.gold - gold]).toEqual([[], 25 * 12]);
  expect(before.spellbook.filter((spell) => !spellbook.includes(spell)).sort()).toEqual(['consecrate', 'shield-bash']);
  expect(vera.refused('skill reset')).toBe('no-skills');
  vera.do('undo');
  expect(vera.sheet).toEqual(before);
});

it('a reset is refused inside a fight, and without the gold', ({ server, vera }) => {
  vera.do('arena add', { monster: 'mother' });
  vera.do('arena start');
  expect(vera.refused('skill reset')).toBe('in-fight');
  vera.do('flee');
  vera.do('give', { player: server.hero('Bob'), gold: vera.sheet.gold - 299 });
  expect(vera.refused('skill reset')).toBe('not-enough-gold');
});

it('the first skill of a path closes the others, as the tree says beforehand', ({ vera }) => {
  const tree = vera.do('skill reset');
  expect(tree.text).toMatch(/⭐ Evidence\nOn a plain blow.*first skill closes the other paths/s);
  vera.click(vera.click(tree, 'Judge'), 'Evidence');
  expect(vera.refused('skill learn', { skill: 'tithe' })).toBe('skill-of-other-path');
  expect(vera.do('skill list').text.match(/Closed until/g)).toHaveLength(2);
  expect(vera.do('hero show').text).toContain('Path: Judge');
});

it('a hero with the seven skills of 0.1.0 has the points for a path', ({ vera }) => {
  const seven = 'shield-answer cleansing-light zeal hallowed-ground righteous-anger aegis second-dawn'.split(' ');
  vera.do('skill reset');
  for (const skill of seven) vera.do('skill learn', { skill });
  expect(vera.do('skill list').text).toContain('Skill points to spend: 4');
});
