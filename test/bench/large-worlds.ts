import { stringify } from 'yaml';
import { worldPath } from '../../src/world/bundled.js';
import { loadSources } from '../../src/world/load.js';
import { MOST_LANGUAGES } from '../../src/world/schema/world.js';
import { MOST_BYTES, readSources } from '../../src/world/sources.js';
import { poFilesOf } from '../../src/world/translations/po-file.js';

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const LANGUAGES = ['en', ...range(MOST_LANGUAGES - 1).map((index) => `x${LETTERS[index % 26]}${LETTERS[index % 7]}`)];
const THINGS = range(1000).map((index) => `t${index}`);

function world(id: string, items: string[], languages = ['en']): string {
  return `id: ${id}
languages: [${languages}]
start: hall
bagLimit: 9999
races: { human: { class: Knight, health: 100, offence: 10 } }
people: { trader: { sells: [${THINGS}], buys: [thing] } }
places:
  hall: { town: yes, people: trader, items: [${THINGS}] }
items:
${items.map((item) => `  ${item}\n`).join('')}`;
}

/** Worlds that an upload's limits only just allow. Each has a hall with a thousand things, as many as a list may hold. */
export const LARGE_WORLDS: Record<string, (id: string) => string> = {
  /** The most names to compare. */
  polyglot: (id) =>
    world(
      id,
      THINGS.map((thing) => {
        const names = LANGUAGES.map((code) => `${code}: Старый ${code} медный ${thing} чан`);
        return `${thing}: { price: 1, name: { ${names.join(', ')} } }`;
      }),
      LANGUAGES,
    ),
  /** The most definitions. */
  sprawl: (id) =>
    world(
      id,
      range(95_000).map((index) => `t${index}:`),
    ),
};

/** Arcanum in three languages, with its places and monsters over again under new ids, as near to 2 MB as they go, with one id misspelt. */
export function faultyWorld(): Buffer {
  const path = worldPath('arcanum');
  const data = loadSources(
    readSources(path),
    'arcanum',
    '.',
    poFilesOf(path).filter(({ language }) => ['ru', 'bg'].includes(language)),
  ).data;
  const { places, monsters } = structuredClone(data);
  const copies = range(20).flatMap((copy) =>
    Object.entries({ places, monsters }).flatMap(([section, all]) =>
      Object.entries(all).map(([id, body]) => ({ section, id: `${id}-${copy}`, body })),
    ),
  );
  const text = (value) => stringify(value, { schema: 'failsafe', lineWidth: 120, aliasDuplicateObjects: false });
  Object.assign(data, { id: 'faulty', start: { ...data.start, place: 'hearthfort' } });
  let size = Buffer.byteLength(text(data));
  for (const { section, id, body } of copies) {
    size += Buffer.byteLength(text({ [section]: { [id]: body } }));
    if (size <= MOST_BYTES) data[section][id] = body;
  }
  return Buffer.from(text(data));
}
