import { readAside } from '../../db/database.js';
import { audit } from './audit.js';
import { census } from './census.js';
import { flows } from './flows.js';

/** The reports that go through a server's ledgers. */
export const READINGS = { audit, census, flows };
export type Reading = keyof typeof READINGS;

export function readOnPool({ path, name, input }: { path: string; name: Reading; input: unknown }): unknown {
  return readAside(path, (db) => READINGS[name](db, input as never));
}
