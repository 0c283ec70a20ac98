import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packQuickly, packTightly, serialise, unpackJson } from '../../src/db/packing.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';

const { state } = simulate(bundledWorld('arcanum'), 'elf');
const base = serialise({ state, events: [] });
const json = serialise({ state: { ...state, location: 'hearthford' }, events: [{ type: 'armed' }] });
const STRANGER = Buffer.from('{"state":{"player":{"name":"Ann"}}}');

it('packs a late state into a few bytes against an earlier one', () => {
  expect(packQuickly(json, base).body.length).toBeLessThan(json.length / 20);
});

it.each([null, { battle: { round: 3, nextKey: 0, fighters: [] }, arena: true }])(
  'gives the same step from parts that are already text, with the fight %j',
  (fight) => {
    const step = { state: { ...state, fight }, events: [{ type: 'armed' }] };
    const parts = { progress: JSON.stringify(state.progress), fight: fight && JSON.stringify(fight) };
    expect(JSON.parse(serialise(step, parts))).toEqual(step);
  },
);

describe.each([
  ['a base', packQuickly(json), undefined],
  ['a step after its base', packQuickly(json, base), base],
  ['a step unlike its base', packQuickly(json, STRANGER), STRANGER],
  ['a save', packTightly(json), undefined],
])('%s', (_, packed, dictionary) => {
  it('comes back as it went in', () => {
    expect(unpackJson(packed, dictionary)).toEqual(json);
  });

  it('is whole or refused, however it is damaged', () => {
    const place = fc.oneof(fc.nat(8), fc.nat(packed.body.length));
    const blows = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.property(blows, fc.option(place, { freq: 2 }), (changes, end) => {
      const body = Buffer.from(packed.body.subarray(0, end ?? undefined));
      for (const [at, byte] of changes) body[at] = byte;
      expect(unpackJson({ ...packed, body }, dictionary)?.equals(json)).not.toBe(false);
    });
    fc.assert(property, { seed: 9, numRuns: 2000 });
  });
});

it('refuses a step whose base is lost', () => {
  expect(unpackJson(packQuickly(json, base))).toBeUndefined();
});
