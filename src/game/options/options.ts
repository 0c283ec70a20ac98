import { exactMatches, match, type Nameable, partialMatches } from '../../engine/names.js';
import { type Facts, Refusal, refuse } from '../../engine/refusal.js';
import { inEveryLanguage } from '../../i18n/catalogue.js';
import { cleanLine, cleanText, clip } from '../../i18n/markup.js';
import type { Context } from '../context.js';
import type { Argument, Person, Role, Upload } from '../request.js';

/** Something that an option can name. Its label is made only if it is shown. */
export interface Candidate extends Nameable {
  label(): string;
}

export interface Option<Value> {
  readonly type: 'text' | 'integer' | 'boolean' | 'person' | 'file' | 'channel' | 'role';
  readonly required: boolean;
  /** Filled in by buttons only, and not offered to players. */
  readonly hidden?: boolean;
  /** Bounds of a number, or of a text's length. */
  readonly least?: number;
  readonly most?: number;
  /** The things that it can name now, narrowed by what has been typed. */
  suggest?(context: Context, typed: string): readonly Candidate[];
  /** Where `suggest` leaves out what would be refused, the whole list, which is quicker to make. */
  suggestAll?(context: Context, typed: string): readonly Candidate[];
  /** Checks what was given. Nothing is trusted, whatever a front end has checked already. */
  read(context: Context, given: Argument): Value;
}

/** A name that fits nothing, or several things. The refusal offers the likeliest. */
export class UnclearName extends Refusal {
  constructor(
    code: string,
    facts: Facts,
    readonly candidates: readonly Candidate[],
  ) {
    super(code, facts);
  }
}

export const TYPED_LENGTH = 100;
/** The most that Discord shows of a suggestion. */
export const LABEL_LENGTH = 100;
export const MOST_SUGGESTIONS = 25;

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return { ...option, required: false };
}

export function hidden<Value>(option: Option<Value>): Option<Value | undefined> {
  return { ...option, required: false, hidden: true };
}

export function toNumber(given: Argument): number {
  return typeof given === 'number' ? given : /^[+-]?\d+$/.test(String(given).trim()) ? Number(given) : Number.NaN;
}

export function integer(least: number, most: number): Option<number> {
  const read = (_: Context, given: Argument): number => {
    const value = toNumber(given);
    return Number.isInteger(value) && value >= least && value <= most ? value : refuse('bad-amount', { least, most });
  };
  return { type: 'integer', required: true, least, most, read };
}

/** A row's id, a version or a position, as buttons carry them. */
export const serial = integer(0, Number.MAX_SAFE_INTEGER);
export const page = hidden(serial);

export function toBoolean(given: Argument): boolean | undefined {
  if (/^(true|yes|on|да|sí|si|sim)$/i.test(String(given))) return true;
  return /^(false|no|off|нет|не|não|nao)$/i.test(String(given)) ? false : undefined;
}

export const yesNo: Option<boolean> = {
  type: 'boolean',
  required: true,
  read: (_, given) => toBoolean(given) ?? refuse('bad-yes-no'),
};

function words(most: number, clean: (text: string) => string): Option<string> {
  const read = (_: Context, given: Argument): string => {
    const raw = String(given);
    const cleaned = raw.length > most * 4 ? raw : clean(raw);
    // Discord counts characters, and an emoji is one.
    const length = cleaned.length > most * 4 ? cleaned.length : [...cleaned].length;
    if (length > most) refuse('text-too-long', { length, most });
    return /[^\s\p{Cf}\p{M}\u115f\u1160\u2800\u3164\uffa0]/u.test(cleaned) ? cleaned : refuse('text-blank');
  };
  return { type: 'text', required: true, least: 1, most, read };
}

export const line = (most: number): Option<string> => words(most, cleanLine);
export const text = (most: number): Option<string> => words(most, cleanText);

export const person: Option<Person> = {
  type: 'person',
  required: true,
  read: (_, given) => (typeof given === 'object' && 'id' in given ? given : { id: String(given) }),
};

export const channel: Option<string> = { type: 'channel', required: true, read: (_, given) => String(given) };

export const discordRole: Option<Role> = {
  type: 'role',
  required: true,
  read({ request }, given) {
    if (typeof given !== 'object' || !('obstacle' in given)) refuse('role-needs-discord');
    const name = cleanLine(given.name);
    if (given.obstacle) refuse(given.obstacle, { role: name, power: request.powerOfRole?.(given.id) ?? '' });
    return { ...given, name };
  },
};

export const file: Option<Upload> = {
  type: 'file',
  required: true,
  read: (_, given) => (typeof given === 'object' && 'read' in given ? given : refuse('bad-file')),
};

export interface Things {
  /** What can be meant here and now. */
  here(context: Context): readonly Candidate[];
  /** What else exists. Naming one of these exactly gets through, so that the rules can say what is wrong with it. */
  elsewhere?(context: Context): readonly Candidate[];
  /** The refusal for a name that fits nothing. */
  readonly missing: string;
}

export function resolve(context: Context, things: Things, given: Argument): string {
  const here = things.here(context);
  const typed = clip(cleanLine(String(given).slice(0, 1000)), TYPED_LENGTH);
  const [exact, another] = exactMatches(here, typed);
  if (exact && !another && !exact.isDetail) return exact.id;
  if (!exact) {
    const [other] = exactMatches(things.elsewhere?.(context) ?? [], typed);
    if (other) return other.id;
  }
  const result = match(here, typed);
  if ('found' in result) return result.found.id;
  if ('ambiguous' in result) throw new UnclearName('ambiguous', { name: typed }, result.ambiguous);
  throw new UnclearName(things.missing, { name: typed }, result.near);
}

/** Names a thing by its id or any of its names, and gives its id. */
export function thing(things: Things): Option<string> {
  return {
    type: 'text',
    required: true,
    suggest: (context, typed) => partialMatches(things.here(context), typed),
    read: (context, given) => resolve(context, things, given),
  };
}

/** One of a fixed set, each worded in the catalogue as `prefix-value`. */
export function choice<const Value extends string>(
  prefix: string,
  values: readonly Value[] | ((context: Context) => readonly Value[]),
): Option<Value> {
  const valuesIn = typeof values === 'function' ? values : () => values;
  const candidates = (context: Context): Candidate[] =>
    valuesIn(context).map((id) => ({
      id,
      names: [context.t(`${prefix}-${id}`)],
      label: () => context.t(`${prefix}-${id}`),
    }));
  const translated = (context: Context): Candidate[] =>
    candidates(context).map((each) => ({
      ...each,
      names: inEveryLanguage(`${prefix}-${each.id}`),
    }));
  const option = thing({ here: candidates, elsewhere: translated, missing: 'bad-choice' });
  const read = (context: Context, given: Argument): Value => {
    try {
      return option.read(context, given) as Value;
    } catch (error) {
      if (!(error instanceof UnclearName)) throw error;
      throw new UnclearName('bad-choice', { ...error.facts, choices: valuesIn(context).join(', ') }, error.candidates);
    }
  };
  return { ...option, read };
}
