import { sqliteCode } from '../db/files.js';
import { describeError, type Log } from './log.js';

/** The trouble that lasts from a write that fails until one succeeds. */
export const STORAGE = 'storage';

export function isStorageFailure(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR|CORRUPT|NOTADB|READONLY|CANTOPEN)/.test(sqliteCode(error) ?? '');
}

interface Trouble {
  readonly since: number;
  readonly causes: Set<string>;
  failures: number;
}

/**
 * Whatever is tried again and again is logged through this. The host gets one line when a trouble begins, with its cause,
 * one more for any other cause, and one when it ends. A database that cannot be written is one trouble, whoever meets it.
 */
export class Troubles {
  private readonly open = new Map<string, Trouble>();

  constructor(private readonly log: Log) {}

  has(name: string): boolean {
    return this.open.has(name);
  }

  warn(name: string, message: string, error?: unknown, facts: object = {}): void {
    this.note('warn', name, message, error, facts);
  }

  error(name: string, message: string, error?: unknown, facts: object = {}): void {
    this.note('error', name, message, error, facts);
  }

  end(name: string): void {
    const trouble = this.open.get(name);
    if (!trouble) return;
    this.open.delete(name);
    const seconds = Math.round((performance.now() - trouble.since) / 1000);
    this.log.info({ trouble: name, seconds, failures: trouble.failures }, 'The trouble is over');
  }

  private note(level: 'warn' | 'error', name: string, message: string, error: unknown, facts: object): void {
    if (isStorageFailure(error) && name !== STORAGE) {
      this.note('error', STORAGE, 'The database cannot be written', error, {});
      return;
    }
    const trouble = this.open.get(name) ?? { since: performance.now(), causes: new Set(), failures: 0 };
    this.open.set(name, trouble);
    trouble.failures += 1;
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
