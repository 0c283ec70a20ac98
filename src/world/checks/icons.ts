import { nearMatches, possibleSlips } from '../../engine/names.js';
import { iconSet, isIcon } from '../../pictures/icon-set.js';
import { excerpt, type Finding } from '../fault.js';
import type { Reading } from '../schema/reading.js';

/** Each search reads thousands of names. */
const MOST_SEARCHES = 10;
const MOST_NAMED = 3;

export function unknownIcons({ icons }: Reading): Finding[] {
  const unknown = icons.filter(({ name }) => !isIcon(name));
  const known = unknown.length > 0 ? Object.keys(iconSet().icons).map((id) => ({ id, names: [] })) : [];
  return unknown.map(({ name, path }, index) => {
    const near = index < MOST_SEARCHES ? nearMatches(known, name, possibleSlips).slice(0, MOST_NAMED) : [];
    const suggestion = near.map(({ id }) => id).join(', ') || undefined;
    return { path, code: 'fault-icon', facts: { name: excerpt(name) }, suggestion };
  });
}
