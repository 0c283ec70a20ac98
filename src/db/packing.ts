import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { GameState } from '../engine/game-state.js';
import { refuse } from '../engine/refusal.js';
import { unpackFormatOne } from './format-one.js';
import { ensureKnown, STATE_FORMAT, upgrade } from './upgrade.js';

export interface Packed {
  readonly format: number;
  readonly checksum: number;
  readonly body: Buffer;
}

interface Whole {
  readonly state: GameState;
}

export function pack<Content extends Whole>(content: Content): Packed {
  const json = Buffer.from(JSON.stringify(content));
  return { format: STATE_FORMAT, checksum: crc32(json), body: deflateRawSync(json, { level: 1 }) };
}

function inflated(body: Buffer): Buffer {
  try {
    return inflateRawSync(body);
  } catch {
    return refuse('snapshot-damaged');
  }
}

function contentOf<Content>(packed: Packed): Content {
  if (packed.format === 1) return unpackFormatOne(packed);
  const json = inflated(packed.body);
  return crc32(json) === packed.checksum ? JSON.parse(json.toString()) : refuse('snapshot-damaged');
}

/** What was packed, with its state upgraded. Refuses what is damaged or too new. */
export function unpack<Content extends Whole>(packed: Packed): Content {
  ensureKnown(packed.format);
  const content = contentOf<Content>(packed);
  return { ...content, state: upgrade(content.state ?? refuse('snapshot-damaged'), packed.format) };
}
