import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Database } from './database.js';
import { findPlayer, type PlayerRow } from './players.js';
import { blocks } from './schema/people.js';
import { params, prepared } from './statements.js';

const p = params('playerId');
const digestsOf = prepared((db) =>
  db.select({ digest: blocks.digest }).from(blocks).where(eq(blocks.playerId, p.playerId)).prepare(),
);

function digestOf(blocker: Pick<PlayerRow, 'id'>, userId: string): string {
  return createHash('sha256').update(`${blocker.id}:${userId}`).digest('base64url');
}

export function hasBlocked(db: Database, blocker: Pick<PlayerRow, 'id'>, userId: string): boolean {
  return digestsOf(db)
    .all({ playerId: blocker.id })
    .some(({ digest }) => digest === digestOf(blocker, userId));
}

export function block(db: Database, blocker: PlayerRow, userId: string): void {
  const blockedId = findPlayer(db, blocker.serverId, userId)?.id;
  db.insert(blocks)
    .values({ playerId: blocker.id, digest: digestOf(blocker, userId), blockedId })
    .onConflictDoNothing()
    .run();
}

export function unblock(db: Database, blocker: PlayerRow, userId: string): void {
  db.delete(blocks)
    .where(and(eq(blocks.playerId, blocker.id), eq(blocks.digest, digestOf(blocker, userId))))
    .run();
}
