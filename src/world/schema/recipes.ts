import type { Recipe } from '../../engine/world.js';
import { byId, fields } from './fields.js';
import { convert, optional, orElse, type Reader } from './reader.js';
import { counts, ref, whole } from './values.js';

const recipe = fields('recipe', {
  needs: counts,
  gold: orElse(whole(0), 0),
  count: orElse(whole(1, 100), 1),
  race: optional(ref('races')),
});

export const recipes: Reader<Map<string, Recipe>> = convert(byId('recipes', recipe), (all, at) => {
  for (const id of all.keys()) at.child(id).refer('items', id);
  return new Map([...all].map(([id, { needs, gold, ...rest }]) => [id, { ...rest, id, cost: { gold, items: needs } }]));
});
