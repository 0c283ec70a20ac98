import type { Context } from '../../game/context.js';
import { pool } from '../../workers/pool.js';
import { READINGS, type Reading } from './readings.js';

type Input<Name extends Reading> = Parameters<(typeof READINGS)[Name]>[1];
type Output<Name extends Reading> = ReturnType<(typeof READINGS)[Name]>;

/** Reads a server's whole history on the pool, where it holds nobody up. A database in memory can be read only here. */
export function readAll<Name extends Reading>(context: Context, name: Name, input: Input<Name>): Output<Name> {
  const { db } = context;
  const read = db.$client.memory
    ? READINGS[name](db, input as never)
    : context.heavy(() => pool.run('reading', { path: db.$client.name, name, input }), name);
  return read as Output<Name>;
}
