import type { Action, Consequences, Counters, Result, Verb } from '../../engine/places/geography.js';
import { prose, when } from './conditions.js';
import { byRef, fields, section } from './fields.js';
import { convert, either, judge, list, MOST_IN_LIST, optional, orElse, type Reader } from './reader.js';
import { isMapping } from './reading.js';
import { name, text, typedWords } from './texts.js';
import { counts, declaration, MOST, ref, whole, yesNo } from './values.js';

const MOST_OBJECTS = 2;

const effects = fields('action-effects', {
  set: list(declaration('flags')),
  clear: list(ref('flags')),
  add: either(
    convert(list(declaration('counters')), (ids): Counters => Object.fromEntries(ids.map((id) => [id, 1]))),
    byRef(declaration('counters'), whole(-MOST)),
  ),
  reset: list(ref('counters')),
  give: counts,
  remove: counts,
  gold: orElse(whole(-MOST), 0),
  experience: orElse(whole(0), 0),
  teleport: optional(ref('places')),
  end: optional(ref('endings')),
});

const NO_EFFECTS: Consequences = {
  set: [],
  clear: [],
  add: {},
  reset: [],
  give: {},
  remove: {},
  gold: 0,
  experience: 0,
};

const wrong = either<Result>(
  convert(prose, (say) => ({ say, effects: NO_EFFECTS })),
  fields('wrong-answer', { say: { ...prose, isOptional: false }, effects }),
  (value) => isMapping(value) && ('say' in value || 'effects' in value),
);

/** The keys that actions and topics share. */
export const happening = {
  when,
  once: optional(declaration('flags')),
  secret: yesNo,
  answers: typedWords,
  wrong: optional(wrong),
  effects,
  say: prose,
  noReturn: yesNo,
};

export type Draft = Omit<Action, 'riddle'> & {
  readonly once: string | undefined;
  readonly answers: readonly string[];
  readonly wrong: Result | undefined;
};

/** `once` is a flag that the action sets, and that stops it from happening again. */
export function spellOut({ once, answers, wrong, ...draft }: Draft): Action {
  const action = answers.length > 0 && wrong ? { ...draft, riddle: { answers, wrong } } : draft;
  if (once === undefined) return action;
  return {
    ...action,
    when: { all: action.when ? [action.when] : [], not: { flag: [once] } },
    effects: { ...action.effects, set: [...action.effects.set, once] },
  };
}

/** Reports the keys that others make necessary. */
export function complete<T extends Pick<Draft, 'say' | 'effects' | 'answers' | 'wrong' | 'proceed'>>(
  reader: Reader<T>,
): Reader<T> {
  return judge(reader, (draft, at) => {
    const { say, proceed, answers } = draft;
    const need = (key: string): void => at.child(key).report('fault-missing', { key });
    if (say.length === 0 && !proceed && !draft.effects.end) need('say');
    if (answers.length > 0 && !draft.wrong) need('wrong');
    if (answers.length === 0 && draft.wrong) need('answers');
    return draft;
  });
}

function objectsFrom(section: string): Reader<string[]> {
  return convert(list(ref(section)), (ids, at) => {
    if (ids.length > MOST_OBJECTS) at.report('fault-objects');
    return ids;
  });
}

function actionOn(section: string): Reader<Action> {
  const keys = {
    verb: ref('verbs'),
    objects: objectsFrom(section),
    label: name,
    proceed: yesNo,
    inDark: yesNo,
    ...happening,
  };
  return convert(complete(fields('action', keys)), spellOut);
}

const [onThings, onWays] = [actionOn('objects'), actionOn('ways')];

/** The object of `go` is a place. */
export const placeAction: Reader<Action> = {
  ...onThings,
  read: (value, at) => (isMapping(value) && value.verb === 'go' ? onWays : onThings).read(value, at),
};

const verb = fields('verb', {
  name,
  synonyms: typedWords,
  otherwise: optional(text()),
  actions: list(complete(fields('verb-action', { objects: objectsFrom('objects'), label: name, ...happening }))),
});

export const verbs: Reader<Map<string, Verb>> = convert(section('verbs', verb), (drafts, at) => {
  const bound = [...drafts.values()].map(
    (draft): Verb => ({ ...draft, actions: draft.actions.map((action) => spellOut({ ...action, verb: draft.id })) }),
  );
  // All of these are tried in every place, so together they count as one list.
  at.child('actions').limit(bound.flatMap(({ actions }) => actions).length, MOST_IN_LIST);
  return new Map(bound.map((each) => [each.id, each]));
});
