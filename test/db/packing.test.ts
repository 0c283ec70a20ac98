import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pack, unpack } from '../../src/db/packing.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';

const { state } = simulate(bundledWorld('arcanum'), 'elf');
const blow = (damage) => ({ type: 'blow', who: 0, target: 1, damage, adjustments: [], healths: [90, 200 - damage] });

describe.each([
  ['a purchase', 0, { patch: { player: { gold: [7] } }, events: [{ type: 'bought' }] }],
  ['a long round', 2, { patch: {}, events: [{ type: 'fought', log: Array.from({ length: 12 }, (_, n) => blow(n)) }] }],
  ['a late state', 1, { state }],
])('%s', (_, encoding, content) => {
  const packed = pack(content);

  it(`is given encoding ${encoding}, and comes back as it went in`, () => {
    expect([packed.body[0], unpack(packed)]).toEqual([encoding, content]);
  });

  it('is whole or refused, however it is damaged', () => {
    const place = fc.oneof(fc.nat(8), fc.nat(packed.body.length));
    const blows = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
    const outcome = (body) => {
      try {
        return JSON.stringify(unpack({ ...packed, body }));
      } catch (error) {
        return error.code;
      }
    };
    const property = fc.property(blows, fc.option(place, { freq: 2 }), (changes, end) => {
      const body = Buffer.from(packed.body.subarray(0, end ?? undefined));
      for (const [at, byte] of changes) body[at] = byte;
      expect([JSON.stringify(content), 'snapshot-damaged']).toContain(outcome(body));
    });
    fc.assert(property, { seed: 9, numRuns: 2000 });
  });
});
