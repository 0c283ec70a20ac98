import fc from 'fast-check';
import { expect, it } from 'vitest';
import { editsBetween, joined, patched } from '../../src/db/patches.js';

/** Few keys and few values, so that two of them have much in common. */
const { record } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, false, 0, 1, '', 'wolf'),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('record'),
  ),
  record: fc.record(
    { a: tie('value'), b: fc.option(tie('value'), { nil: undefined }), 7: tie('value') },
    { requiredKeys: [] },
  ),
}));

const stored = (value) => JSON.parse(JSON.stringify(value ?? {}));
const RUNS = { seed: 9, numRuns: 3000 };

it('turns any value into any other, also after both were stored', () => {
  const property = fc.property(record, record, (before, after) => {
    expect(patched(stored(before), stored(editsBetween(before, after)))).toEqual(stored(after));
  });
  fc.assert(property, RUNS);
});

it('joins any run of patches into one, and leaves the values alone', () => {
  const property = fc.property(fc.array(record, { minLength: 2, maxLength: 5 }), (values) => {
    const text = JSON.stringify(values);
    const patch = values.slice(1).reduce((sum, value, at) => joined(sum, editsBetween(values[at], value)), undefined);
    expect(JSON.stringify(values)).toBe(text);
    expect(patched(stored(values[0]), stored(patch))).toEqual(stored(values.at(-1)));
  });
  fc.assert(property, RUNS);
});

it('names only what differs', () => {
  const before = { gold: 5, bag: { rope: 1, key: 1 }, fighters: [{ health: 9 }, { health: 4 }], flags: ['lit'] };
  const after = { flags: ['lit'], gold: 5, bag: { rope: 2 }, fighters: [{ health: 9 }, { health: 0 }] };
  expect(editsBetween(before, after)).toEqual({ bag: { rope: [2], key: [] }, fighters: { 1: { health: [0] } } });
  expect(editsBetween(before, structuredClone(before))).toBeUndefined();
});

it('changes a list of ids rightly even if it was stored in another order', () => {
  const patch = editsBetween({ done: ['wolves', 'bells'] }, { done: ['wolves', 'mill'] });
  expect(patched({ done: ['bells', 'wolves'] }, patch)).toEqual({ done: ['wolves', 'mill'] });
});
