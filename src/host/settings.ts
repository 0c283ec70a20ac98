import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'dotenv';
import { z } from 'zod';
import { nearMatches, possibleSlips } from '../engine/names.js';
import { refuse } from '../engine/refusal.js';
import { decodeText } from '../world/sources.js';
import { databaseFile } from './database-path.js';

const whole = (least: number, most: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most));

/** A list such as `0,1` or `[0, 1]`, or `auto`. */
const shardList = z
  .string()
  .transform((text) =>
    text.toLowerCase() === 'auto'
      ? undefined
      : text
          .replace(/^\[|\]$/g, '')
          .trim()
          .split(/\s*,\s*/),
  )
  .pipe(
    z
      .array(whole(0, 9999))
      .transform((shards) => [...new Set(shards)])
      .optional(),
  );

const SCHEMA = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\x21-\x7e]+$/))
    .optional(),
  DATABASE_PATH: z
    .string()
    .regex(/^\P{Cc}+$/u)
    .default('data/arcanum.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  COMMANDS_PER_MINUTE: whole(0, 1_000_000).default(120),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']))
    .default('info'),
  SHARDS: shardList.optional(),
  SHARD_COUNT: whole(1, 10_000).optional(),
  HEALTH_PORT: whole(1, 65_535).optional(),
  HEALTH_HOST: z.union([z.ipv4(), z.ipv6(), z.literal('localhost')]).default('127.0.0.1'),
  BACKUPS_KEPT: whole(0, 1000).default(7),
  DMS: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['on', 'opt-in']))
    .default('on'),
});

export type Settings = z.infer<typeof SCHEMA>;

export const SETTING_NAMES = Object.keys(SCHEMA.shape);

/** dotenv skips a line that it cannot read, and the default would then apply without a word. */
function ensureAllRead(text: string, read: readonly string[]): void {
  const mention = new RegExp(`^[^#=]*?(?<![\\w.-])(${SETTING_NAMES.join('|')})(?![\\w.-])`, 'i');
  for (const [index, line] of text.split('\n').entries()) {
    const name = mention.exec(line)?.[1]?.toUpperCase();
    const isComment = /^\s*(;|\/\/|rem\s)/i.test(line);
    if (name && !isComment && !read.includes(name)) refuse('setting-line', { line: String(index + 1), name });
  }
}

/** dotenv takes every `#` for a comment. Any other value is then plainly wrong, but half a path is still a path. */
function ensurePathUncut(text: string, path: string | undefined): void {
  const written = [...text.matchAll(/^[^#=\n]*\bDATABASE_PATH\s*[=:][ \t]*(.*)$/gim)].at(-1)?.[1] ?? '';
  if (path && !path.includes('#') && /^[^#]*[^\s#'"”’]#|^[^#'"]*#\S*\.\w/.test(written) && !existsSync(path))
    refuse('path-slip', { path: written, slip: 'comment' });
}

/** Docker's `--env-file` and the forms of hosting panels pass a value on with its quotes. */
function unquoted(value: string): string {
  return value.trim().replace(/^["'`“‘](.*?)["'`”’](\s+#.*)?$/, '$1');
}

function readEnvFile(path: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    return Object(error).code === 'ENOENT' ? {} : refuse('file-unreadable', { path });
  }
  // A comment saved in an old code page is no reason to stop; only the values matter.
  const text = decodeText(bytes) ?? bytes.toString();
  // No setting has escapes, so backslashes are hidden from dotenv, which would find a line break in `"C:\new"`.
  const entries = Object.entries(parse(text.replaceAll('\\', '\0')));
  const values = Object.fromEntries(entries.map(([name, value]) => [name.toUpperCase(), value.replaceAll('\0', '\\')]));
  ensureAllRead(text, Object.keys(values));
  ensurePathUncut(text, values.DATABASE_PATH);
  return values;
}

/** Names in `.env` that mean nothing to the game, each with the setting that it may have been meant as. */
export function unknownSettings(path = '.env'): { name: string; meant?: string | undefined }[] {
  const known = SETTING_NAMES.map((id) => ({ id, names: [] }));
  return Object.keys(readEnvFile(path))
    .filter((name) => !SETTING_NAMES.includes(name))
    .map((name) => ({ name, meant: nearMatches(known, name, possibleSlips)[0]?.id }));
}

/** The environment wins over `.env`, and an empty value is no value. A bad one is a `Refusal` that names it. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, path = '.env'): Settings {
  const file = readEnvFile(path);
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, unquoted(environment[name] ?? file[name] ?? '').trim() || undefined]),
  );
  const [garbled] = SETTING_NAMES.filter((name) => given[name]?.includes('\ufffd'));
  if (garbled) refuse('setting-encoding', { name: garbled });
  const { data, error } = SCHEMA.safeParse(given);
  if (!data) {
    const name = String(error.issues[0]?.path[0]);
    refuse('bad-setting', {
      name,
      value: name === 'DISCORD_TOKEN' ? '…' : (given[name] ?? '').slice(0, 80).replace(/\p{Cc}/gu, ' '),
    });
  }
  const { SHARDS, SHARD_COUNT = 0 } = data;
  if (SHARDS?.some((shard) => shard >= SHARD_COUNT)) refuse('bad-shards');
  return { ...data, DATABASE_PATH: databaseFile(data.DATABASE_PATH) };
}

/** The way from the working folder to the guide, which in an installed package is under `node_modules`. */
export function setupGuide(): string {
  return relative('.', fileURLToPath(new URL('../../docs/discord-setup.md', import.meta.url)));
}

export function tokenOf(settings: Settings): string {
  return settings.DISCORD_TOKEN ?? refuse('token-missing', { guide: setupGuide() });
}
