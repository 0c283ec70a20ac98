import type SQLite from 'better-sqlite3';

/** How many pages the WAL gathers before they are copied into the file. Small pieces keep the disk free for commits. */
const PIECE = 200;

/** Past this many, a connection that leaves the copying to others does it after all. */
const BACKLOG = 4000;

/** Each round copies what was committed during the last. The WAL starts afresh only once nothing is left. */
const MOST_ROUNDS = 6;

/** Says whether this connection's commits wait while the WAL is copied, or another connection sees to that. */
export function leaveCheckpointsTo(client: SQLite.Database, whom: 'itself' | 'another'): void {
  if (client.open) client.pragma(`wal_autocheckpoint = ${whom === 'itself' ? PIECE : BACKLOG}`);
}

/** Gives a function that copies the WAL into the file if enough has gathered. No writer waits for it. */
export function checkpointsOf(client: SQLite.Database): () => void {
  const inquiry = client.prepare<[], { log: number; checkpointed: number }>('pragma wal_checkpoint(noop)');
  const copying = client.prepare('pragma wal_checkpoint(passive)');
  const pagesLeft = (): number => {
    const { log = 0, checkpointed = 0 } = inquiry.get() ?? {};
    return log - checkpointed;
  };
  return () => {
    if (pagesLeft() < PIECE) return;
    for (let round = 0; round < MOST_ROUNDS && pagesLeft() > 0; round++) copying.get();
  };
}
