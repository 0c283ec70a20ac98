// Reads what version 0.1.0 stored. Nothing writes this format, and nothing here may change.
import { crc32, inflateRawSync } from 'node:zlib';
import { uncompressSync } from 'lz4-napi';
import { refuse } from '../engine/refusal.js';

/** Every so many steps a snapshot holds the whole state. Each of the others holds a patch to the one before it. */
const WHOLE_EVERY = 25;

/** A body's first byte names the encoding of the rest: one of these, or LZ4. */
const PLAIN = 0;
const DEFLATED = 1;

/** No byte of an LZ4 block stands for more than this many. */
const LZ4_MOST_GAIN = 255;

/** The dictionary of both compressors. */
const VOCABULARY = Buffer.from(
  '{"patch":{"player":{"experience":[],"gold":[],"healthLeft":[],"inventory":{}},"progress":{"kills":{}},' +
    '"fight":[null],"wholeAt":[{"battle":{"round":2,"nextKey":2,"fighters":[{"key":0,"side":0,"healthLeft":,' +
    '"level":1,"armed":true,"hero":{"name":"","race":"","skills":[""],"spellbook":[""]},"health":,"offence":,' +
    '"defence":,"statuses":{},"counts":{},"phase":0,"step":0},{"key":1,"side":1,"health":,"healthLeft":0,' +
    '"armed":true,"foe":"","statuses":{},"counts":{"on:start":1},"phase":0,"step":1,"announced":{"move":"",' +
    '"target":0,"strikers":[]},"summoned":{"master":0}}]},"arena":false}]},"events":[{"type":"fought","log":[' +
    '{"type":"round","round":1},{"type":"status","who":1,"status":"","amount":},{"type":"blow","who":0,"target":1,' +
    '"offence":,"bonus":0,"defence":,"damage":,"adjustments":[],"healths":[]},{"type":"blow","who":1,"target":0,' +
    '"offence":},{"type":"fell","who":1}],"ended":{"outcome":"victory","battle":{"round":}},' +
    '{"type":"gained","goods":{"gold":,"items":{}}},{"type":"experience","amount":}]}',
);

/** `[value]` replaces a value, `[]` removes it, and an object patches the keys or list positions that it names. */
type Patch = [] | [unknown] | { [key: string]: Patch };

export interface Row {
  readonly checksum: number;
  readonly body: Buffer;
}

function decode(body: Buffer): Buffer | undefined {
  const data = body.subarray(1);
  try {
    if (body[0] === PLAIN) return data;
    if (body[0] === DEFLATED) return inflateRawSync(data, { dictionary: VOCABULARY });
    // The block starts with its length, and the library would reserve whatever a damaged one claims.
    return data.readUInt32LE() <= LZ4_MOST_GAIN * data.length ? uncompressSync(data, VOCABULARY) : undefined;
  } catch {
    return undefined;
  }
}

/** A save holds `state`. A snapshot holds `patch` and `events`. */
export function unpackFormatOne<Content>({ checksum, body }: Row): Content {
  const json = decode(body);
  return json && crc32(json) === checksum ? JSON.parse(json.toString()) : refuse('snapshot-damaged');
}

function patched(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (typeof value !== 'object' || value === null) refuse('snapshot-damaged');
  const parts = value as Record<string, unknown>;
  for (const [key, edit] of Object.entries(patch)) {
    parts[key] = patched(parts[key], edit);
    if (parts[key] === undefined) delete parts[key];
  }
  return parts;
}

/** The first of the steps that a snapshot is built from. */
export function chainStart(step: number): number {
  return step - (step % WHOLE_EVERY);
}

/** The state at a step, from the rows since its `chainStart`, in order. Refuses a chain with a bad or missing link. */
export function stateFromChain(step: number, rows: readonly Row[]): unknown {
  if (rows.length <= step - chainStart(step)) refuse('snapshot-damaged');
  const patches = rows.map((row) => unpackFormatOne<{ patch: Patch }>(row).patch);
  return patches.reduce(patched, undefined);
}
