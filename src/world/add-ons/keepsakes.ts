import { stringify } from 'yaml';
import type { WorldData } from '../check.js';
import { isMapping } from '../schema/reading.js';
import { OWN_KEYS } from './graft.js';
import { type AddOnFile, parseAddOn } from './join.js';

const KEPT = ['items', 'spells'];

/** The ids that an add-on's data names in each section, each as `section/id`. */
export function idsIn(data: WorldData): string[] {
  return Object.entries(data).flatMap(([key, section]) =>
    Object.keys(isMapping(section) ? section : {}).map((id) => `${key}/${id}`),
  );
}

/**
 * An add-on with nothing but some items and spells of another, which nobody sells or drops. `lost` is all that goes
 * with the other, each as `section/id`. What speaks of any of that is left out, as it could not do without it.
 */
export function keepsakesOf(addOn: AddOnFile, held: readonly string[], lost: readonly string[]): AddOnFile | undefined {
  const { data } = parseAddOn(addOn);
  const isKept = (section: string, id: string): boolean =>
    lost.includes(`${section}/${id}`) && (held.includes(id) || section === 'spells');
  const gone = lost.flatMap((path) => {
    const [section = '', id = ''] = path.split('/');
    return KEPT.includes(section) && isKept(section, id) ? [] : JSON.stringify(id);
  });
  const sections = KEPT.map((section) => {
    const entries = Object.entries(Object(data[section])).filter(
      ([id, entry]) => isKept(section, id) && !gone.some((other) => JSON.stringify(entry).includes(other)),
    );
    return [section, Object.fromEntries(entries)] as const;
  });
  if (!sections.some(([, entries]) => held.some((id) => id in entries))) return undefined;
  const head = Object.entries(data).filter(([key]) => [...OWN_KEYS, 'extends', 'languages'].includes(key));
  return { ...addOn, bytes: Buffer.from(stringify(Object.fromEntries([...head, ...sections]))) };
}
