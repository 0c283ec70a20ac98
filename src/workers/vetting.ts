import { refuse } from '../engine/refusal.js';
import type { Faulty } from '../world/fault.js';
import { PoolLimit } from './worker-process.js';

/**
 * Waits for a check on the pool, where it runs because two megabytes of YAML take seconds and a great deal of memory.
 * A check that takes too much of either is a fault of its file.
 */
export async function vet<T>(file: string, check: Promise<T>): Promise<T | Faulty> {
  try {
    return await check;
  } catch (error) {
    if (!(error instanceof PoolLimit)) throw error;
    if (error.limit === 'busy') refuse('workers-busy');
    const code = error.limit === 'time' ? 'fault-too-slow' : 'fault-too-much-memory';
    return { faults: [{ file, line: 1, code, facts: {} }] };
  }
}
