import SQLite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack, unpack } from '../../src/db/packing.js';
import { unpackFormatOne } from '../../src/upgrades/format-one.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import { copyOfFixture } from '../host/released.js';

function expectWholeOrRefused(packed, read) {
  const whole = JSON.stringify(read(packed));
  const place = fc.oneof(fc.nat(8), fc.nat(packed.body.length));
  const blows = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  const outcome = (body) => {
    try {
      return JSON.stringify(read({ ...packed, body }));
    } catch (error) {
      return error.code;
    }
  };
  const property = fc.property(blows, fc.option(place, { freq: 2 }), (changes, end) => {
    const body = Buffer.from(packed.body.subarray(0, end ?? undefined));
    for (const [at, byte] of changes) body[at] = byte;
    expect([whole, 'snapshot-damaged']).toContain(outcome(body));
  });
  fc.assert(property, { seed: 9, numRuns: 2000 });
}

it('gives a state back whole, or refuses it, however it is damaged', () => {
  const content = { state: simulate(bundledWorld('arcanum'), 'elf').state, events: [{ type: 'bought' }] };
  const read = (packed) => unpack(packed, content.state.player.name);
  expect(read(pack(content))).toEqual(content);
  expectWholeOrRefused(pack(content), read);
});

it.each(['00', '01', '02'])('does the same for encoding %s of format 1', (byte) => {
  const file = new SQLite(copyOfFixture('0.1.0.db'));
  const row = file.prepare('select * from snapshots where hex(substr(body, 1, 1)) = ?').get(byte);
  file.close();
  expectWholeOrRefused(row, unpackFormatOne);
});
