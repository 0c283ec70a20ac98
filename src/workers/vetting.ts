import { refuse } from '../engine/refusal.js';
import { unpack } from '../world/packing.js';
import type { Draft, Verdict } from '../world/verdict.js';
import { PoolLimit, pool } from './pool.js';

/** Checks a world on the pool, because two megabytes of YAML take seconds and a great deal of memory. */
export async function vet(draft: Draft, deadlineMs?: number): Promise<Verdict> {
  try {
    const verdict = await pool.run('verdict', draft, deadlineMs);
    return 'faults' in verdict ? verdict : { ...verdict, world: await unpack(verdict.world) };
  } catch (error) {
    if (!(error instanceof PoolLimit)) throw error;
    if (error.limit === 'busy') refuse('workers-busy');
    const code = error.limit === 'time' ? 'fault-too-slow' : 'fault-too-much-memory';
    return { faults: [{ file: draft.path, line: 1, code, facts: {} }] };
  }
}
