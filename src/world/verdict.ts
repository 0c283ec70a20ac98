import type { World } from '../engine/world.js';
import type { Counts } from './counts.js';
import { type Fault, WorldError } from './fault.js';
import { loadPath, loadSources } from './load.js';
import { type PackedWorld, pack } from './packing.js';
import { idFromPath } from './sources.js';

/** An upload with its bytes, or a file or folder on the disk. */
export interface Draft {
  readonly path: string;
  readonly bytes?: Uint8Array;
}

/** A sound world with its data as JSON, or all that is wrong with it. */
export type Verdict<Form = World> =
  | { readonly world: Form; readonly data: string; readonly warnings: readonly Fault[] }
  | { readonly faults: readonly Fault[]; readonly counts?: Counts };

export function verdictOn({ path, bytes }: Draft): Verdict<PackedWorld> {
  try {
    const { world, data, warnings } = bytes ? loadSources([{ file: path, bytes }], idFromPath(path)) : loadPath(path);
    return { world: pack(world), data: JSON.stringify(data), warnings: warnings() };
  } catch (error) {
    if (error instanceof WorldError) return { faults: error.faults, counts: error.counts };
    throw error;
  }
}
