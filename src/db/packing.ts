import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { GameState } from '../engine/game-state.js';
import { refuse } from '../engine/refusal.js';

export interface Packed {
  readonly checksum: number;
  readonly body: Buffer;
}

/** A state is a few kilobytes, for which zlib's usual tables and buffer take longer to clear than to use. */
const DEFLATING = { level: 1, memLevel: 5, chunkSize: 4000 };

interface Whole {
  readonly state: GameState;
}

function named<Content extends Whole>(content: Content, name: string): Content {
  return { ...content, state: { ...content.state, player: { ...content.state.player, name } } };
}

/** A hero's name is no part of their past, so that no undo or save brings an old one back. */
export function pack<Content extends Whole>(content: Content): Packed {
  const json = Buffer.from(JSON.stringify(named(content, '')));
  return { checksum: crc32(json), body: deflateRawSync(json, DEFLATING) };
}

function inflated(body: Buffer): Buffer {
  try {
    return inflateRawSync(body);
  } catch {
    return refuse('snapshot-damaged');
  }
}

/** What was packed, under the name that the hero has now. Refuses what is damaged. */
export function unpack<Content extends Whole>({ checksum, body }: Packed, name: string): Content {
  const json = inflated(body);
  const content: Content | undefined = crc32(json) === checksum ? JSON.parse(json.toString()) : undefined;
  return content?.state ? named(content, name) : refuse('snapshot-damaged');
}
