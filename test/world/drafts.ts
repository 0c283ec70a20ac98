import { readFileSync } from 'node:fs';
import { translator } from '../../src/i18n/catalogue.js';
import { describeFault, WorldError } from '../../src/world/fault.js';
import { loadSources } from '../../src/world/load.js';

export function read(path: string) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

export const LIGHTHOUSE = read('docs/examples/lighthouse.yml');

/** A world of one hall, whose keys can follow at an indent of four. */
export const HALL = 'start: hall\nplaces:\n  hall:\n';

export function times(count: number, write: (index: number) => string, between = '') {
  return Array.from({ length: count }, (_, index) => write(index)).join(between);
}

/** Loads one file, or a folder given as texts by name. */
export function load(files) {
  const named = typeof files === 'string' || files instanceof Uint8Array ? { 'world.yml': files } : files;
  const sources = Object.entries<string>(named).map(([file, text]) => ({ file, bytes: Buffer.from(text) }));
  return loadSources(sources, 'draft');
}

/** What the check says, having made sure that each fault can be put into words. */
export function check(files) {
  try {
    return { ...load(files), faults: [], messages: [] };
  } catch (error) {
    if (!(error instanceof WorldError)) throw error;
    const messages = error.faults.map((fault) => describeFault(translator('en'), fault));
    return { faults: error.faults, counts: error.counts, messages };
  }
}

/** Each fault as "line cause", and what it suggests. */
export function faultsIn(files) {
  return check(files).faults.map(({ file, line, code, suggestion }) => {
    const where = file === 'world.yml' ? line : `${file}:${line}`;
    return `${where} ${code.replace('fault-', '')}${suggestion ? ` → ${suggestion}` : ''}`;
  });
}

/** The fenced blocks of one kind on a page of the docs. */
export const blocksIn = (page: string, kind: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);
