import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { compressSync, uncompressSync } from 'lz4-napi';
import { refuse } from '../engine/refusal.js';

/** The version of a snapshot's JSON. Raise it when the shape changes, and upgrade older ones as they are read. */
const SNAPSHOT_FORMAT = 1;

/** A body's first byte names the encoding of the rest. */
const PLAIN = 0;
const DEFLATED = 1;
const LZ4 = 2;

/** Each encoding is slower and tighter than the last. These limits keep a hero's history under 100 KB. */
const MOST_BYTES = { plain: 600, lz4: 900 };

/** LZ4 seldom brings anything longer within its limit, so it is not tried. */
const LONG_JSON = 4 * MOST_BYTES.lz4;

/** No byte of an LZ4 block stands for more than this many. */
const LZ4_MOST_GAIN = 255;

/** The words of a fight, as a dictionary for both compressors. Stored bodies depend on every byte of it. */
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

export interface Packed {
  readonly format: number;
  readonly checksum: number;
  readonly body: Buffer;
}

function encode(json: Buffer): [encoding: number, data: Buffer] {
  if (json.length <= MOST_BYTES.plain) return [PLAIN, json];
  const quick = json.length <= LONG_JSON ? compressSync(json, VOCABULARY) : undefined;
  if (quick && quick.length <= MOST_BYTES.lz4) return [LZ4, quick];
  return [DEFLATED, deflateRawSync(json, { dictionary: VOCABULARY })];
}

export function pack(content: object): Packed {
  const json = Buffer.from(JSON.stringify(content));
  const [encoding, data] = encode(json);
  const body = Buffer.allocUnsafe(1 + data.length);
  body[0] = encoding;
  body.set(data, 1);
  return { format: SNAPSHOT_FORMAT, checksum: crc32(json), body };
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

/** Refuses what is damaged or too new. */
export function unpack<Content>({ format, checksum, body }: Packed): Content {
  if (format > SNAPSHOT_FORMAT) refuse('snapshot-newer');
  const json = format === SNAPSHOT_FORMAT ? decode(body) : undefined;
  return json && crc32(json) === checksum ? JSON.parse(json.toString()) : refuse('snapshot-damaged');
}
