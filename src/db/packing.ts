import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { compressSync, uncompressSync } from 'lz4-napi';
import type { Step } from '../engine/play.js';
import { refuse } from '../engine/refusal.js';

/** The version of a snapshot's JSON. Raise it when the shape changes, and upgrade older ones in `unpack`. */
const SNAPSHOT_FORMAT = 1;

/** Below this, compressing costs more time than the bytes are worth: fifty of them stay under 100 KB. */
export const PLAIN_BYTES = 1800;

/** A step that LZ4 leaves larger, such as a whole fight in one move, is deflated to keep within the same 100 KB. */
const LZ4_BYTES = 1200;

/** A body's first byte names the encoding of the rest. */
const PLAIN = 0;
const DEFLATED = 1;
const LZ4 = 2;

/** No byte of an LZ4 block stands for more than this many. */
const LZ4_MOST_GAIN = 255;

export interface Packed {
  readonly format: number;
  readonly checksum: number;
  readonly body: Buffer;
}

export interface StoredParts {
  readonly progress: string;
  readonly fight: string | null;
}

/** A step's JSON. Parts of its state that were just turned into text need not be again. */
export function serialise({ state, events }: Step, parts?: StoredParts): Buffer {
  if (!parts) return Buffer.from(JSON.stringify({ state, events }));
  const rest = JSON.stringify({ ...state, progress: undefined, fight: undefined }).slice(1);
  return Buffer.from(
    `{"state":{"progress":${parts.progress},"fight":${parts.fight},${rest},"events":${JSON.stringify(events)}}`,
  );
}

function packed(json: Buffer, encoding: number, data: Buffer): Packed {
  return { format: SNAPSHOT_FORMAT, checksum: crc32(json), body: Buffer.concat([Buffer.of(encoding), data]) };
}

/** For what is written seldom and kept long. */
export function packTightly(json: Buffer, dictionary?: Buffer): Packed {
  return packed(json, DEFLATED, deflateRawSync(json, { dictionary }));
}

/** For what every move writes. Against a dictionary that is much like it, LZ4 does nearly as well as deflate. */
export function packQuickly(json: Buffer, dictionary?: Buffer): Packed {
  if (json.length <= PLAIN_BYTES) return packed(json, PLAIN, json);
  const data = compressSync(json, dictionary);
  return dictionary && data.length > LZ4_BYTES ? packTightly(json, dictionary) : packed(json, LZ4, data);
}

function decode(body: Buffer, dictionary?: Buffer): Buffer | undefined {
  const data = body.subarray(1);
  if (body[0] === PLAIN) return data;
  if (body[0] === DEFLATED) return inflateRawSync(data, { dictionary });
  // The block starts with its length, and the library would reserve whatever a damaged one claims.
  return data.readUInt32LE() <= LZ4_MOST_GAIN * data.length ? uncompressSync(data, dictionary) : undefined;
}

/** The JSON that was packed, or nothing if the body is damaged. */
export function unpackJson({ checksum, body }: Packed, dictionary?: Buffer): Buffer | undefined {
  try {
    const json = decode(body, dictionary);
    return json && crc32(json) === checksum ? json : undefined;
  } catch {
    return undefined;
  }
}

export function unpack(stored: Packed, dictionary?: Buffer): Step {
  if (stored.format > SNAPSHOT_FORMAT) refuse('snapshot-newer');
  const json = (stored.format === SNAPSHOT_FORMAT && unpackJson(stored, dictionary)) || refuse('snapshot-damaged');
  return JSON.parse(json.toString());
}
