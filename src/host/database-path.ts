import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { refuse } from '../engine/refusal.js';

/** What would make a valid file name that nobody meant, and a new, empty game in it. */
const SLIPS = {
  variable: /\$\{?[A-Za-z_]|%\w+%/,
  url: /^(file:|sqlite3?:|\w{2,}:\/\/)/i,
  quote: /^["'`“‘]|["'`”’]$/,
  ...(sep === '/' && { windows: /\\|^[a-z]:\//i }),
};

/** The file that a host means by a path. One that is already there is meant, however odd its name. */
export function databaseFile(written: string): string {
  const path = written.replace(/^~(?=[\\/]|$)/, homedir);
  const isThere = existsSync(resolve(path));
  if (!isThere)
    for (const [slip, pattern] of Object.entries(SLIPS)) if (pattern.test(written)) refuse('path-slip', { path, slip });
  const isFolder = isThere ? statSync(resolve(path)).isDirectory() : /[\\/]$/.test(path);
  return isFolder ? join(path, 'arcanum.db') : path.replace(/[\\/]+$/, '');
}
