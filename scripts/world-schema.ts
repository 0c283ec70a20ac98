// The JSON Schema for editors, and the reference's tables of keys. Both come from the loader and world-keys.yml.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { DIRECTIONS } from '../src/engine/places/geography.js';
import { toId } from '../src/world/ids.js';
import { ESSENTIAL_REPLIES, REFUSALS, REPORTS, STOCK_REPLIES } from '../src/world/replies.js';
import type { Reader } from '../src/world/schema/reader.js';
import { Reading, Spot } from '../src/world/schema/reading.js';
import { jsonSchema } from '../src/world/schema/world.js';
import { isAmong, STOCK_VERBS } from '../src/world/words.js';

export const SCHEMA_FILE = new URL('../worlds/world.schema.json', import.meta.url);

type Meaning = string | [fallback: string, meaning: string];

interface Row {
  readonly key: string;
  readonly cells: readonly string[];
  readonly meaning: string;
  /** Its meaning follows from its name, so the reference lists it with its likes. */
  readonly isAlike: boolean;
}

function alikeMeaning(shape: string, key: string): string | undefined {
  if (shape === 'stock-replies' && key.startsWith('plain-')) return 'The default answer to this verb.';
  if (shape !== 'words') return undefined;
  if (DIRECTIONS.some((direction) => direction === key)) return 'Words for this direction.';
  return isAmong(STOCK_VERBS, key) ? 'Words for this verb.' : undefined;
}

/** What an id is of, where the loader's name for that is not a section's. */
const ID_KINDS: Record<string, string> = {
  holders: 'container or surface id',
  lids: 'container id',
  objects: 'item, person or scenery id',
  pattern: 'move id or `strike`',
  people: 'person id',
  families: 'family id',
  uses: 'spell id or `heal`',
  verbs: 'verb id or [built-in verb](#built-in-verbs)',
  withheld: 'relic or skill id',
};

function plainly(sketch: string): string {
  return sketch
    .replace(/id of (\w+)/g, (_, section: string) => ID_KINDS[section] ?? `${section.replace(/s$/, '')} id`)
    .replace(/`breakGuard`.*, or (?=\[effect\])/, '');
}

function defaultOf(reader: Reader<unknown>): string {
  if (!reader.isOptional) return 'required';
  const value = reader.read(undefined, new Spot(new Reading(['en'])));
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return value.toLocaleString('en') + (reader.sketch().endsWith('%') ? '%' : '');
  return typeof value === 'string' && value ? `\`${value}\`` : '';
}

function cellsOf(shape: string, key: string, reader: Reader<unknown>, fallback?: string): string[] {
  if (shape === 'words') return [];
  if (shape !== 'stock-replies') return [plainly(reader.sketch()), fallback ?? defaultOf(reader)];
  const unworded =
    key in ESSENTIAL_REPLIES
      ? 'required'
      : key in REPORTS
        ? 'left out'
        : key in REFUSALS
          ? '`nothing-happens`'
          : 'kept';
  return [(STOCK_REPLIES[key] ?? []).map((name) => `\`{${name}}\``).join(', '), unworded];
}

/** Throws unless the loader and world-keys.yml have exactly the same keys. */
function described(): { schema: unknown; tables: Map<string, Row[]> } {
  const file = readFileSync(new URL('world-keys.yml', import.meta.url), 'utf8');
  const unused: Record<string, Record<string, Meaning>> = parse(file, { schema: 'failsafe' });
  const tables = new Map<string, Row[]>();
  const schema = jsonSchema((shape, key, reader) => {
    const given = unused[shape]?.[key];
    const [fallback, meaning = alikeMeaning(shape, key)] = Array.isArray(given) ? given : [undefined, given];
    if (meaning === undefined) throw new Error(`world-keys.yml has no "${key}" under "${shape}"`);
    delete unused[shape]?.[key];
    const row = { key, cells: cellsOf(shape, key, reader, fallback), meaning, isAlike: given === undefined };
    tables.set(shape, [...(tables.get(shape) ?? []), row]);
    return meaning;
  });
  const surplus = Object.entries(unused).flatMap(([shape, keys]) => Object.keys(keys).map((key) => `${shape}.${key}`));
  if (surplus.length > 0) throw new Error(`The loader does not know: ${surplus.join(', ')}`);
  return { schema, tables };
}

export function schemaText(): string {
  return `${JSON.stringify(described().schema, null, 2)}\n`;
}

const HEADINGS: Record<string, string[]> = { 'stock-replies': ['Placeholders', 'If bare and unworded'], words: [] };

function tableOf(shape: string, rows: readonly Row[]): string {
  const keysByRest = new Map<string, string[]>();
  for (const { key, cells, meaning, isAlike } of rows) {
    const rest = JSON.stringify([isAlike ? '' : key, ...cells, meaning]);
    keysByRest.set(rest, [...(keysByRest.get(rest) ?? []), `\`${key}\``]);
  }
  const heading = ['Key', ...(HEADINGS[shape] ?? ['Value', 'Default']), 'Meaning'];
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`.replaceAll('|  |', '| |');
  const body = [...keysByRest].map(([rest, keys]) => line([keys.join(', '), ...JSON.parse(rest).slice(1)]));
  return [line(heading), `${'|---'.repeat(heading.length)}|\n`, ...body].join('');
}

/** The reference with each table of keys made anew. Throws if it has no table for some shape. */
export function withKeyTables(page: string): string {
  const { tables } = described();
  const parts = page.split(/^(?=#+ )/m).map((part) => {
    const shape = toId(/^#+ (.*)/.exec(part)?.[1] ?? '');
    return part.replace(/^\| Key \|.*\n(\|.*\n)+/m, () => {
      const table = tableOf(shape, tables.get(shape) ?? []);
      tables.delete(shape);
      return table;
    });
  });
  if (tables.size > 0) throw new Error(`The reference has no table under: ${[...tables.keys()].join(', ')}`);
  return parts.join('');
}
