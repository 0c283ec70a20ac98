import { COUNT_CAP, GOLD_CAP } from '../../engine/goods/goods.js';
import { fold, MOST_SEARCHED, namesOf } from '../../engine/names.js';
import type { Thing } from '../../engine/places/geography.js';
import { objectsAtHand } from '../../engine/places/surroundings.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { find, type Item, type Named } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import type { Wording } from '../../screens/view.js';
import type { Context } from '../context.js';
import { type Candidate, integer, type Option, optional, thing } from './options.js';

const withSynonyms = new WeakMap<Thing, readonly string[]>();

/** The list lasts as long as the thing, so that it is folded once. */
function namesAndSynonyms(named: Thing): readonly string[] {
  if (!named.synonyms?.length) return namesOf(named.name);
  const names = withSynonyms.get(named) ?? [...namesOf(named.name), ...named.synonyms];
  withSynonyms.set(named, names);
  return names;
}

/** A world's thing as something to name, in any of the world's languages. `detail` follows its name in a list. */
export function candidate({ t }: Wording, named: Thing, detail?: () => string): Candidate {
  const { id, name, isDetail } = named;
  const label = (): string => (detail ? `${t.text(name)} · ${detail()}` : t.text(name));
  return { id, names: namesAndSynonyms(named), isDetail, label };
}

export function candidates(wording: Wording, things: Iterable<Named>): Candidate[] {
  return Array.from(things, (named) => candidate(wording, named));
}

export function candidatesById(
  wording: Wording,
  things: ReadonlyMap<string, Named>,
  ids: Iterable<string>,
): Candidate[] {
  return Array.from(ids, (id) => candidate(wording, find(things, id)));
}

/** A world's items, as far as a request can name them. Never search `world.items` whole: there may be 100,000. */
export function searchableItems(context: Context, { items } = context.world): Item[] {
  const found = new Set(Object.values(context.request.args).flatMap((given) => items.get(String(given)) ?? []));
  const first: Item[] = [];
  for (const item of items.values()) {
    if (first.length === MOST_SEARCHED) break;
    first.push(item);
    found.delete(item);
  }
  return [...first, ...found];
}

export function everyItem(context: Context): Candidate[] {
  return candidates(context, searchableItems(context));
}

export function atHand(context: Context): Candidate[] {
  return candidates(context, objectsAtHand(context.world, context.state));
}

export function carried(context: Context, fits: (item: Item) => boolean = () => true): Candidate[] {
  return Object.entries(context.state.player.inventory).flatMap(([id, count]) => {
    const item = find(context.world.items, id);
    return fits(item) ? [candidate(context, item, () => `×${count}`)] : [];
  });
}

/** An item in the bag. The suggestions are those that fit; any other is let through for the rules to refuse. */
export function bagItem(fits?: (item: Item, context: Context) => boolean, missing = 'not-carried'): Option<string> {
  return thing({
    here: (context) => carried(context, fits && ((item) => fits(item, context))),
    elsewhere: everyItem,
    missing,
  });
}

/** Wraps a list of things that wait until a fight ends, so that the fight is the cause given. */
export function atPeace(list: (context: Context) => readonly Candidate[]): (context: Context) => readonly Candidate[] {
  return (context) => {
    ensurePeace(context.state);
    return list(context);
  };
}

export const looseItem = bagItem(({ kind }) => kind !== 'quest');
export const count = optional(integer(1, COUNT_CAP));
export const gold = optional(integer(1, GOLD_CAP));

export function isNamesake(a: Named, b: Named): boolean {
  const names = Object.values(a.name).map(fold);
  return a.id !== b.id && Object.values(b.name).some((name) => names.includes(fold(name)));
}

/** A world that shares its name with another is told from it by its id. */
export function worldLabel(t: Translator, world: Named, all: readonly Named[]): string {
  return all.some((other) => isNamesake(other, world)) ? `${t.text(world.name)} (${world.id})` : t.text(world.name);
}

export function worldCandidates(wording: Wording, all: readonly Named[]): Candidate[] {
  return all.map((world) => ({ ...candidate(wording, world), label: () => worldLabel(wording.t, world, all) }));
}

export const anyWorld = thing({
  here: (context) => worldCandidates(context, context.services.library.list(context.server.id)),
  missing: 'no-such-world',
});

export const openWorld = thing({
  here: (context) => worldCandidates(context, context.openWorlds),
  elsewhere: (context) => worldCandidates(context, context.services.library.list(context.server.id)),
  missing: 'no-such-world',
});

export const raceOption = thing({
  here: ({ t, world }) => {
    if (world.races.size === 0) refuse('no-races');
    return [...world.races.values()].map(({ id, name, class: calling }) => ({
      id,
      names: [...Object.values(name), ...Object.values(calling)],
      label: () => t('race-and-class', { race: name, class: calling }),
    }));
  },
  missing: 'no-such-race',
});
