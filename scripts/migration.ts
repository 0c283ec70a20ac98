// Rebuilds the one unreleased migration from the schema. The same schema always gives the same files, so a merge
// conflict in them is solved by running this again.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { MIGRATIONS } from '../src/db/migrations.js';
import { MANIFEST } from '../src/host/manifest.js';
import { RELEASES } from './releases.js';

const SCHEMA = new URL('../src/db/schema/', import.meta.url);
const META = join(MIGRATIONS, 'meta');
const JOURNAL = join(META, '_journal.json');

/** drizzle cannot say that a table is WITHOUT ROWID. */
const CLUSTERED = /^(CREATE TABLE `(?:__new_)?(?:inventory|equipment|spellbook|quests)` .*\));/s;

/** drizzle-kit quotes a descending part of a rebuilt index as if it were a column's name. */
const QUOTED_ORDER = /`("\w+" desc)`/g;

/** Fills a new table from what earlier releases stored. */
const FILLINGS: Readonly<Record<string, string>> = {
  escrow: 'INSERT INTO `escrow` SELECT `hero_id`, `item`, sum(`count`) FROM `listings` GROUP BY 1, 2;',
};

type Named<Part = unknown> = Record<string, Part>;

interface Schema {
  readonly id: string;
  readonly tables: Named<{ columns: Named; indexes: Named }>;
}

const read = <Content>(path: string): Content => JSON.parse(readFileSync(path, 'utf8'));
const write = (path: string, content: object): void => writeFileSync(path, JSON.stringify(content, null, 2));
const prefixOf = (index: number): string => String(index).padStart(4, '0');
const sharedWith = <Part>(parts: Named<Part>, others: Named): Named<Part> =>
  Object.fromEntries(Object.entries(parts).filter(([name]) => name in others));

/**
 * The schemas on the way: after dropping, then after adding columns, then the wanted one. Given it all at once,
 * drizzle-kit asks what was renamed, and fills a rebuilt table from columns that the old one lacks.
 */
function stages(released: Schema, wanted: Schema): Schema[] {
  const dropped: Schema['tables'] = {};
  const added: Schema['tables'] = {};
  for (const [name, old] of Object.entries(released.tables)) {
    const table = wanted.tables[name];
    if (!table) continue;
    const columns = sharedWith(old.columns, table.columns);
    dropped[name] = { ...old, columns, indexes: sharedWith(old.indexes, table.indexes) };
    added[name] = { ...dropped[name], columns: { ...table.columns, ...columns } };
  }
  return [{ ...released, tables: dropped }, { ...released, tables: added }, wanted];
}

/** A rebuilt table keeps its count of ids, so that none is given out twice. */
function amended(statement: string): string[] {
  const table = /^INSERT INTO `__new_(\w+)`/.exec(statement)?.[1];
  if (!table) return [statement.replace(CLUSTERED, '$1 WITHOUT ROWID;').replace(QUOTED_ORDER, '$1')];
  return [`UPDATE sqlite_sequence SET name = '__new_${table}' WHERE name = '${table}';`, statement];
}

// A journal with a conflict in it is no JSON, so the released entries are picked out of its text.
const lastTag = [...RELEASES.values()].at(-1);
const entries: { idx: number; when: number; tag: string }[] = [];
for (const [text] of readFileSync(JOURNAL, 'utf8').matchAll(/\{[^{}]*\}/g))
  if (entries.at(-1)?.tag !== lastTag) entries.push(JSON.parse(text));
const last = entries.at(-1);
if (!last || last.tag !== lastTag) throw new Error(`The journal lacks the released migration ${lastTag}`);

const files = readdirSync(SCHEMA).filter((name) => name.endsWith('.ts'));
const modules: object[] = await Promise.all(files.sort().map((name) => import(new URL(name, SCHEMA).href)));
const released = read<Schema>(join(META, `${prefixOf(last.idx)}_snapshot.json`));
const prefix = prefixOf(last.idx + 1);
const wanted = {
  ...(await generateSQLiteDrizzleJson(Object.assign({}, ...modules), released.id, 'snake_case')),
  id: `00000000-0000-4000-8000-00000000${prefix}`,
};

const statements: string[] = [];
let from = released;
for (const to of stages(released, wanted)) {
  statements.push(...(await generateSQLiteMigration(from as typeof wanted, to as typeof wanted)).flatMap(amended));
  from = to;
}
for (const [table, filling] of Object.entries(FILLINGS)) if (!(table in released.tables)) statements.push(filling);
if (statements.length > 0 && RELEASES.has(MANIFEST.version))
  throw new Error(`${MANIFEST.version} is released. Raise the version before changing the schema.`);

for (const folder of [MIGRATIONS, META])
  for (const name of readdirSync(folder)) if (name.startsWith(`${prefix}_`)) rmSync(join(folder, name));
if (statements.length > 0) {
  const tag = `${prefix}_v${MANIFEST.version.replaceAll('.', '_')}`;
  entries.push({ ...last, idx: last.idx + 1, when: last.when + 1000, tag });
  writeFileSync(join(MIGRATIONS, `${tag}.sql`), `${statements.join('\n--> statement-breakpoint\n')}\n`);
  write(join(META, `${prefix}_snapshot.json`), wanted);
}
write(JOURNAL, { version: '7', dialect: 'sqlite', entries });
console.log(`The unreleased migration has ${statements.length} statements.`);
