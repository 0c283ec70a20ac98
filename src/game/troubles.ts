import { LRUCache } from 'lru-cache';
import { sqliteCode } from '../db/files.js';
import { describeError, type Log } from './log.js';

/** The trouble that lasts from a write that fails until one succeeds. */
export const STORAGE = 'storage';

export function isStorageFailure(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR|CORRUPT|NOTADB|READONLY|CANTOPEN)/.test(sqliteCode(error) ?? '');
}

/** A trouble that is back within this long comes and goes, and is over only after as long without a failure. */
const RELAPSE_MS = 60_000;

interface Trouble {
  readonly since: number;
  readonly isRelapse: boolean;
  readonly failedAt: number;
  isFailing: boolean;
  readonly causes: Set<string>;
  readonly failures: number;
}

/**
 * Whatever is tried again and again is logged through this. The host gets one line when a trouble begins, with its cause,
 * one more for any other cause, and one when it ends. A database that cannot be written is one trouble, whoever meets it.
 */
export class Troubles {
  private readonly open = new Map<string, Trouble>();
  private readonly lately = new LRUCache<string, true>({ max: 1000, ttl: RELAPSE_MS });

  constructor(private readonly log: Log) {}

  /** Whether the last try failed. */
  has(name: string): boolean {
    return this.open.get(name)?.isFailing ?? false;
  }

  warn(name: string, message: string, error?: unknown, facts: object = {}): void {
    this.note('warn', name, message, error, facts);
  }

  error(name: string, message: string, error?: unknown, facts: object = {}): void {
    this.note('error', name, message, error, facts);
  }

  unwritable(error: unknown): void {
    this.note('error', STORAGE, 'The database cannot be written', error, {});
  }

  end(name: string): void {
    const trouble = this.open.get(name);
    if (!trouble) return;
    const wasFailing = trouble.isFailing;
    trouble.isFailing = false;
    if (trouble.isRelapse && performance.now() - trouble.failedAt < RELAPSE_MS) {
      if (wasFailing) setTimeout(() => this.has(name) || this.end(name), RELAPSE_MS).unref();
      return;
    }
    this.open.delete(name);
    this.lately.set(name, true);
    const seconds = Math.round((performance.now() - trouble.since) / 1000);
    this.log.info({ trouble: name, seconds, failures: trouble.failures }, 'The trouble is over');
  }

  private note(level: 'warn' | 'error', name: string, message: string, error: unknown, facts: object): void {
    if (isStorageFailure(error) && name !== STORAGE) {
      this.unwritable(error);
      return;
    }
    const now = performance.now();
    const fresh = { since: now, isRelapse: this.lately.has(name), causes: new Set<string>(), failures: 0 };
    const earlier = this.open.get(name) ?? fresh;
    const trouble = { ...earlier, failedAt: now, isFailing: true, failures: earlier.failures + 1 };
    this.open.set(name, trouble);
    const { code, status, name: type } = Object(error);
    const cause = `${message} ${sqliteCode(error) ?? code ?? status ?? type}`;
    if (trouble.causes.has(cause)) return;
    trouble.causes.add(cause);
    this.log[level](
      { trouble: name, ...facts, error: error === undefined ? undefined : describeError(error) },
      message,
    );
  }
}
