import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { MOST_SEARCHED } from '../../src/engine/names.js';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { faultsIn, HALL, times } from './drafts.js';

const BOMB = `a0: &a0 [x]\n${times(12, (i) => `a${i + 1}: &a${i + 1} [${times(9, () => `*a${i}`, ', ')}]\n`)}`;
const indented = (text) => text.replace(/^(?=.)/gm, '    ');

function verdict(text) {
  return faultsIn(text).find((fault) => /runaway|too-deep/.test(fault)) ?? 'passed';
}

describe('is refused, with that one fault', () => {
  const levels = (write) => `a0: &a0 x\n${times(30, (i) => `a${i + 1}: &a${i + 1}\n${write(`*a${i}`)}`)}`;
  test.each([
    ['aliases in brackets', BOMB, 'runaway'],
    ['aliases in lists', levels((alias) => `  - ${alias}\n`.repeat(3)), 'runaway'],
    ["aliases in lists in their keys' column", levels((alias) => `- ${alias}\n`.repeat(3)), 'runaway'],
    ['aliases in maps', levels((alias) => times(3, (i) => `  k${i}: ${alias}\n`)), 'runaway'],
    ['merges', levels((alias) => `  <<: [${alias}, ${alias}, ${alias}]\n`), 'runaway'],
    ['a long text multiplied', `a: &a |\n  ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(500)}]`, 'runaway'],
    ['empty documents', '---\n'.repeat(200_002), 'runaway'],
    ['an alias inside itself', 'a: &a\n  b: *a\n', 'too-deep'],
    ['a chain of aliases', `a0: &a0 x\n${times(50, (i) => `a${i + 1}: &a${i + 1} [*a${i}]\n`)}`, 'too-deep'],
    ['brackets', `a: ${'[{'.repeat(50)}`, 'too-deep'],
    ['dashes', `a:\n${'- '.repeat(50)}`, 'too-deep'],
    ['indentation', times(50, (i) => `${' '.repeat(i)}a:\n`), 'too-deep'],
  ])('%s', (_, text, cause) => {
    expect(faultsIn(`${HALL}    look: It's 5" [wide # or "so\n${text}`)).toEqual([expect.stringContaining(cause)]);
  });

  test('a bomb after 1.9 MB of sound YAML, at its own line', () => {
    const places = times(10_000, (i) => `  p${i}:\n    look: ${'Rain. '.repeat(29)}\n`);
    expect(verdict(HALL + places)).toBe('passed');
    expect(verdict(HALL + places + BOMB)).toBe('20009 runaway');
  });

  test("a bomb in a folder's last file", () => {
    expect(faultsIn({ 'a.yml': `${HALL}\tlook: Dark.\n`, 'b.yml': BOMB })).toEqual(['b.yml:6 runaway']);
  });
});

describe('passes', () => {
  test.each([
    ['a bomb in a block of text', `look: |\n${indented(BOMB)}`],
    ['a bomb in a folded block in a list', `look:\n  - >- # note\n\n${indented(BOMB)}`],
    ['a bomb in double quotes', `look: "\\"\n${indented(BOMB)}  "`],
    ['a bomb in single quotes', `look: 'it''s\n${indented(BOMB)}  '`],
    ['a bomb in comments', BOMB.replace(/^/gm, '# ')],
    ['brackets in a text', `look: a ${'['.repeat(50)}\n  ${'['.repeat(50)}\n  ${'- '.repeat(50)}`],
    ['JSON', JSON.stringify({ a: Array(50).fill({ b: [']', '{['] }) })],
    ['brackets closed on their own lines', times(50, (i) => `a${i}: [\n  x,\n]\n`)],
    ['an anchor on a key', 'a:\n  &k name: x\n  other: *k\n'],
    ['an anchor on nothing', 'a: &a\nb:\n  c: *a\nd: [&d , [*d]]\ne:\n  - &e\n  - [*e]\n'],
    ['an anchor given again', 'a: &a\n  b: &a x\n  c: *a\n'],
    ['one anchor used a thousand times', `a: &a { b: c }\nd:\n${'  - <<: *a\n'.repeat(1000)}`],
  ])('%s', (_, text) => {
    expect(() => parse(text, { maxAliasCount: -1 })).not.toThrow();
    expect(verdict(text)).toBe('passed');
  });

  test('brackets left open, for the parser to name', () => {
    expect(faultsIn(HALL + times(50, (i) => `    exits: [hall\n  p${i}:\n`))).toEqual(['4 syntax']);
  });
});

test('an item past those that are searched by name is found by its id', () => {
  const items = new Map([...ground.items]);
  for (let index = 0; index <= MOST_SEARCHED; index++)
    items.set(`t${index}`, { ...ground.items.get('pelt'), id: `t${index}`, name: { en: `Thing ${index}` } });
  const server = new Server({ worlds: [{ ...ground, items }] });
  const ann = server.hero('Ann', 'knight');
  ann.grant({ item: 'Thing 9000' }).grant({ item: `t${MOST_SEARCHED}` });
  ann.do('drop', { item: `Thing ${MOST_SEARCHED}` });
  expect(Object.keys(ann.sheet.inventory)).toEqual(['t9000']);
});
