import type { Amount } from '../../engine/battle/powers.js';
import { tally } from '../../engine/game-state.js';
import { COUNT_CAP } from '../../engine/goods/goods.js';
import { excerpt } from '../fault.js';
import { isId, toId } from '../ids.js';
import { convert, either, type JsonSchema, list, named, orElse, type Reader, sketched } from './reader.js';
import { isMapping, type Spot } from './reading.js';

export const MOST = 1_000_000;

/** Files are read with every scalar as a string, but an editor sees `1984` as a number and `true` as a boolean. */
export const ANY_SCALAR: JsonSchema = { type: ['string', 'number', 'boolean'] };

/** A single value. `standIn` takes the place of a list or a map. */
export function scalar<T>(
  sketch: string,
  json: JsonSchema,
  standIn: T,
  parse: (text: string, at: Spot) => T,
): Reader<T> {
  return {
    read(value, at) {
      if (typeof value === 'string') return parse(value.trim(), at);
      at.misshapen(value);
      return standIn;
    },
    json: () => json,
    sketch: () => sketch,
  };
}

function parseNumber(text: string): number {
  const isWhole = /^[+-]?(\d+|\d{1,3}([\s_]\d{3})+)(\.0{1,2})?$/.test(text);
  return isWhole ? Number(text.replace(/[\s_]/g, '')) : Number.NaN;
}

function withoutPercent(text: string): string {
  return text.endsWith('%') ? text.slice(0, -1).trimEnd() : text;
}

function number(least: number, most: number, pattern: string, trim = (text: string): string => text): Reader<number> {
  const json = {
    anyOf: [
      { type: 'integer', minimum: least, maximum: most },
      { type: 'string', pattern },
    ],
  };
  const figure = (value: number): string =>
    String(value)
      .replace(/\B(?=(\d{3})+$)/g, ',')
      .replace('-', '−');
  const range =
    most < MOST ? `${figure(least)} to ${figure(most)}` : least === 0 ? 'number' : `number from ${figure(least)}`;
  const reader = scalar(trim === withoutPercent ? `${range}%` : range, json, least, (text, at) => {
    const value = parseNumber(trim(text));
    if (value >= least && value <= most) return value;
    at.report('fault-number', { value: excerpt(text), least, most });
    return least;
  });
  return { ...reader, isNumber: true };
}

export function whole(least: number, most = MOST): Reader<number> {
  return number(least, most, '^[+-]?[0-9][0-9 _/]*$');
}

/** In these patterns for editors, slashes stand between the values of a relic's grades. */
const SHARE = '^[0-9][0-9/]* ?%?$';
const SIGNED_SHARE = SHARE.replace('^', '^[+-]?');

export function percent(most = 1000, least = 1): Reader<number> {
  return number(least, most, least < 0 ? SIGNED_SHARE : SHARE, withoutPercent);
}

export const NO_AMOUNT: Amount = { flat: 0, percent: 0 };

export const amount: Reader<Amount> = named(
  'amount',
  scalar('amount', { type: ['integer', 'string'], pattern: SHARE }, NO_AMOUNT, (text, at) => {
    const value = parseNumber(withoutPercent(text));
    if (!(value >= 0 && value <= MOST)) at.report('fault-amount', { value: excerpt(text) });
    return text.endsWith('%') ? { flat: 0, percent: value } : { flat: value, percent: 0 };
  }),
);

export const yesNo: Reader<boolean> = orElse(
  scalar('yes or no', { enum: ['yes', 'no', true, false] }, false, (text, at) => {
    if (/^(true|yes|on)$/i.test(text)) return true;
    if (!/^(false|no|off)$/i.test(text)) at.report('fault-yes-no', { value: excerpt(text) });
    return false;
  }),
  false,
);

export function oneOf<const T extends string>(choices: readonly [T, ...T[]]): Reader<T> {
  return scalar(choices.map((choice) => `\`${choice}\``).join(', '), { enum: choices }, choices[0], (text, at) => {
    const choice = choices.find((known) => known.toLowerCase() === text.toLowerCase());
    if (choice !== undefined) return choice;
    const facts = { value: excerpt(text), known: choices.join(', ') };
    at.report('fault-choice', facts, at.reading.speller.closest(text, choices));
    return choices[0];
  });
}

const VIOLET = 0x8e6bd1;

export const colour: Reader<number> = orElse(
  scalar('colour', { type: 'string', pattern: '^#?[0-9a-fA-F]{6}$' }, VIOLET, (text, at) => {
    if (!/^#?[0-9a-f]{6}$/i.test(text)) at.report('fault-colour');
    return Number.parseInt(text.slice(-6), 16);
  }),
  VIOLET,
);

/** An id where it is given its meaning. Even a faulty one is declared, so that its uses are not faults as well. */
export function declaration(section: string): Reader<string> {
  return scalar(section === 'flags' ? 'flag' : 'id', ANY_SCALAR, '', (id, at) => {
    const mended = toId(id);
    if (id in Object.prototype) at.report('fault-reserved', { id });
    else if (!isId(id)) at.report('fault-id', { value: excerpt(id) }, mended || undefined);
    at.reading.declare(section, id);
    return id;
  });
}

/** The id of something declared in a section. It is looked up once the whole world has been read. */
export function ref(section: string): Reader<string> {
  return scalar(section === 'flags' ? 'flag' : `id of ${section}`, ANY_SCALAR, '', (id, at) => {
    at.refer(section, id);
    return id;
  });
}

export const count: Reader<number> = whole(1, COUNT_CAP);

const countedItems: Reader<Record<string, number>> = {
  read(value, at) {
    const given = Object.entries(isMapping(value) ? value : {});
    for (const [id] of given) at.child(id).refer('items', id);
    return Object.fromEntries(given.map(([id, times]) => [id, orElse(count, 1).read(times, at.child(id))]));
  },
  json: (glossary) => ({ type: 'object', additionalProperties: count.json(glossary) }),
  sketch: () => 'item counts',
};

const listedItems = convert(list(ref('items')), (ids) => {
  const items: Record<string, number> = {};
  for (const id of ids) tally(items, id, 1);
  return items;
});

/** Items with counts, as a map, a list of ids or a single id. */
export const counts: Reader<Record<string, number>> = sketched(
  countedItems.sketch(),
  named('counts', either(listedItems, countedItems)),
);
