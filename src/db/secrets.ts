import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from './database.js';
import { type Server, updateServer } from './players.js';

/** A digest that nobody can work out, or trace back, without the server's secret. */
function keyedDigest(db: Database, server: Server, text: string): Buffer {
  const secret = server.secret ?? randomBytes(32).toString('base64url');
  if (server.secret === null) updateServer(db, server, { secret });
  return createHmac('sha256', secret).update(text).digest();
}

/** The server's own seed for one purpose, such as one day's dungeon. Knowing one tells nothing of any other. */
export function serverSeed(db: Database, server: Server, purpose: string): number {
  return keyedDigest(db, server, `seed:${purpose}`).readUInt32LE();
}

/** Stands for an account in a record that must outlast its erasure. */
export function accountDigest(db: Database, server: Server, userId: string): string {
  return keyedDigest(db, server, `account:${userId}`).toString('base64url');
}
