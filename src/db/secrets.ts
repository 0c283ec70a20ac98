import { createHmac } from 'node:crypto';
import type { Server } from './players.js';

/** A digest that nobody can work out, or trace back, without the server's secret. */
function keyedDigest({ secret }: Server, text: string): Buffer {
  return createHmac('sha256', secret).update(text).digest();
}

/** The server's own seed for one purpose, such as one day's dungeon. Knowing one tells nothing of any other. */
export function serverSeed(server: Server, purpose: string): number {
  return keyedDigest(server, `seed:${purpose}`).readUInt32LE();
}

/** Stands for an account in a record that must outlast its erasure. */
export function accountDigest(server: Server, userId: string): string {
  return keyedDigest(server, `account:${userId}`).toString('base64url');
}
