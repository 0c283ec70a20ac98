import type { Action, Verb } from '../../engine/places/geography.js';
import { when } from './conditions.js';
import { fields, section } from './fields.js';
import { convert, list, MOST_IN_LIST, optional, orElse, type Reader } from './reader.js';
import { name, text, word } from './texts.js';
import { counts, declaration, MOST, ref, whole } from './values.js';

const MOST_OBJECTS = 2;

const action = {
  objects: convert(list(ref('objects')), (ids, at) => {
    if (ids.length > MOST_OBJECTS) at.report('fault-objects');
    return ids;
  }),
  label: name,
  when,
  once: optional(declaration('flags')),
  effects: fields('action-effects', {
    set: list(declaration('flags')),
    clear: list(ref('flags')),
    give: counts,
    remove: counts,
    gold: orElse(whole(-MOST), 0),
    experience: orElse(whole(0), 0),
    teleport: optional(ref('places')),
  }),
  say: text(),
};

/** `once` is a flag that the action sets, and that stops it from happening again. */
function spellOut({ once, ...action }: Action & { once: string | undefined }): Action {
  if (once === undefined) return action;
  return {
    ...action,
    when: { all: action.when ? [action.when] : [], not: { flag: [once] } },
    effects: { ...action.effects, set: [...action.effects.set, once] },
  };
}

export const placeAction: Reader<Action> = convert(fields('action', { verb: ref('verbs'), ...action }), spellOut);

const verb = fields('verb', {
  name,
  synonyms: list(word),
  otherwise: optional(text()),
  actions: list(fields('verb-action', action)),
});

export const verbs: Reader<Map<string, Verb>> = convert(section('verbs', verb), (drafts, at) => {
  const bound = [...drafts.values()].map(
    (draft): Verb => ({ ...draft, actions: draft.actions.map((action) => spellOut({ ...action, verb: draft.id })) }),
  );
  // All of these are tried in every place, so together they count as one list.
  at.child('actions').limit(bound.flatMap(({ actions }) => actions).length, MOST_IN_LIST);
  return new Map(bound.map((each) => [each.id, each]));
});
