import { setImmediate as othersFirst } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { foldAhead, MOST_SEARCHED } from '../engine/names.js';
import type { Named, World } from '../engine/world.js';

/** A few milliseconds' work, even in forty languages. */
const DEFINITIONS_A_PIECE = 100;

/** A world on its way from a worker. In one piece, the largest would hold up every player for a second on arrival. */
interface PackedWorld {
  /** The world with its sections empty. */
  readonly frame: Uint8Array;
  readonly pieces: readonly (readonly [section: string, entries: Uint8Array])[];
}

function pack(world: World): PackedWorld {
  const frame: Record<string, unknown> = { ...world };
  const pieces: [string, Uint8Array][] = [];
  for (const [section, definitions] of Object.entries(frame)) {
    if (!(definitions instanceof Map)) continue;
    frame[section] = new Map();
    const entries = [...definitions];
    for (let first = 0; first < entries.length; first += DEFINITIONS_A_PIECE)
      pieces.push([section, serialize(entries.slice(first, first + DEFINITIONS_A_PIECE))]);
  }
  return { frame: serialize(frame), pieces };
}

/** Puts a world together a piece at a time, and folds its names for searching on the way. */
async function unpack({ frame, pieces }: PackedWorld): Promise<World> {
  const world = deserialize(frame);
  for (const [section, entries] of pieces) {
    const definitions: [string, Partial<Named>][] = deserialize(entries);
    for (const [id, definition] of definitions) {
      world[section].set(id, definition);
      if (definition.id && definition.name && world[section].size <= MOST_SEARCHED)
        foldAhead(definition.id, definition.name);
    }
    await othersFirst();
  }
  return world;
}

/** The result of a task as it leaves its worker: the same, but for the `world` in it, if it has one. */
export function packResult(result: unknown): unknown {
  const { world, ...rest } = result instanceof Object && 'world' in result ? result : { world: undefined };
  return Object(world).places instanceof Map ? { ...rest, packedWorld: pack(world as World) } : result;
}

export async function unpackResult<Result>(result: Result | { packedWorld: PackedWorld }): Promise<Result> {
  if (!(result instanceof Object && 'packedWorld' in result)) return result;
  const { packedWorld, ...rest } = result;
  return { ...rest, world: await unpack(packedWorld) } as Result;
}
