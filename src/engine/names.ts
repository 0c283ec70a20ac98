import type { Text } from './world.js';

/** Anything that a player can name: by its id, or by any of its names. */
export interface Nameable {
  readonly id: string;
  readonly names: readonly string[];
  /** It yields to anything else that fits as well. */
  readonly isDetail?: boolean;
}

/** Of a world's items, only this many are searched by name when they are not at hand. The rest go by their ids. */
export const MOST_SEARCHED = 10_000;

type Match<T> = { readonly found: T } | { readonly ambiguous: T[] } | { readonly near: T[] };

/** The words of a name, without case, accents, apostrophes or punctuation. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`ʼ]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** A name as it is compared. One made only of symbols is compared as it stands. */
export function fold(text: string): string {
  return wordsOf(text).join('') || text.trim();
}

interface Spellings {
  readonly id: string;
  /** The id and every name, folded. */
  readonly whole: ReadonlySet<string>;
  /** The words of each name. */
  readonly names: readonly (readonly string[])[];
  /** Those of all its names together. */
  readonly words: ReadonlySet<string>;
}

/** By the list of names itself, so a list that lasts, as `namesOf` gives, is folded once. */
const folded = new WeakMap<readonly string[], Spellings>();
const listed = new WeakMap<Text, readonly string[]>();

/** A name in every language of its world. */
export function namesOf(name: Text): readonly string[] {
  const names = listed.get(name) ?? [...new Set(Object.values(name))];
  listed.set(name, names);
  return names;
}

function spellings(thing: Nameable): Spellings {
  const known = folded.get(thing.names);
  if (known?.id === thing.id) return known;
  const names = thing.names.map(wordsOf);
  const whole = new Set([fold(thing.id)]);
  const words = new Set<string>();
  for (const [index, name] of names.entries()) {
    whole.add(name.join('') || fold(thing.names[index] ?? ''));
    for (const word of name) words.add(word);
  }
  const fresh = { id: thing.id, whole, names, words };
  folded.set(thing.names, fresh);
  return fresh;
}

/** The distinct words of all of a thing's names. */
export function wordsIn(thing: Nameable): ReadonlySet<string> {
  return spellings(thing).words;
}

/** Does now what the first search for a name would have to. */
export function foldAhead(id: string, name: Text): void {
  spellings({ id, names: namesOf(name) });
}

/** Signs count here, so that "Axe+" is not "Axe". */
export function isCalled({ names }: Nameable, typed: string): boolean {
  return names.some((name) => name.toLowerCase() === typed.trim().toLowerCase());
}

export function foremost<T extends Nameable>(things: T[]): T[] {
  return things.every(({ isDetail }) => isDetail) ? things : things.filter(({ isDetail }) => !isDetail);
}

export function exactMatches<T extends Nameable>(things: readonly T[], typed: string): T[] {
  const byId = things.find(({ id }) => id === typed);
  if (byId) return [byId];
  const wanted = fold(typed);
  const alike = things.filter((thing) => spellings(thing).whole.has(wanted));
  const literal = alike.length > 1 ? alike.filter((thing) => isCalled(thing, typed)) : [];
  return literal.length > 0 ? literal : alike;
}

/** The things whose name contains what was typed so far, those that begin with it first. */
export function partialMatches<T extends Nameable>(things: readonly T[], typed: string): T[] {
  const wanted = fold(typed);
  if (wanted === '') return [...things];
  const starting: T[] = [];
  const containing: T[] = [];
  for (const thing of things) {
    const names = [...spellings(thing).whole];
    if (names.some((name) => name.startsWith(wanted))) starting.push(thing);
    else if (names.some((name) => name.includes(wanted))) containing.push(thing);
  }
  return [...starting, ...containing];
}

/** Whether two words differ only in the order of two neighbouring letters, which is one slip and not two. */
function isSwapOf(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at + 1 < a.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** The edit distance, or anything above `most` if it is greater. Only a band round the diagonal can stay within it. */
function editDistance(a: string, b: string, most: number): number {
  const beyond = most + 1;
  if (Math.abs(a.length - b.length) > most) return beyond;
  if (isSwapOf(a, b)) return 1;
  const row = new Array<number>(b.length + 1);
  for (let j = 0; j <= b.length; j++) row[j] = j;
  for (let i = 1; i <= a.length; i++) {
    const from = Math.max(1, i - most);
    let diagonal = row[from - 1] ?? 0;
    let left = from === 1 ? i : beyond;
    let least = left;
    row[from - 1] = left;
    for (let j = from; j <= Math.min(b.length, i + most); j++) {
      const above = row[j] ?? 0;
      left = Math.min(diagonal + (a.charCodeAt(i - 1) === b.charCodeAt(j - 1) ? 0 : 1), above + 1, left + 1);
      least = Math.min(least, left);
      diagonal = above;
      row[j] = left;
    }
    if (least > most) return beyond;
  }
  return row[b.length] ?? 0;
}

/** The slips that a player is likely to have made in a word. With more, "door" would pass for "hook". */
const likelySlips = (length: number): number => (length > 5 ? possibleSlips(length) : Math.floor(length / 4));

/** An author's unknown key or id is surely a slip, so a remoter guess is worth making. */
export const possibleSlips = (length: number): number => Math.ceil(length / 3);

export function isSlipFor(word: string, typed: string): boolean {
  const [meant, given] = [fold(word), fold(typed)];
  const most = Math.min(2, Math.floor(given.length / 4));
  return meant[0] === given[0] && meant !== given && editDistance(meant, given, most) <= most;
}

/** Up to three things that a slip of the fingers could have meant, likeliest first. It is the dearest search here. */
export function nearMatches<T extends Nameable>(things: readonly T[], typed: string, slipsIn = likelySlips): T[] {
  const wanted = fold(typed);
  const tolerance = Math.min(3, slipsIn(wanted.length));
  const distanceTo = (thing: Nameable): number => {
    const { whole, words } = spellings(thing);
    let best = tolerance + 1;
    for (const form of whole) {
      const isPart = wanted.length >= 3 && (tolerance > 0 ? form.includes(wanted) : form.startsWith(wanted));
      best = Math.min(best, isPart ? Math.min(1, tolerance) : editDistance(form, wanted, best - 1));
    }
    for (const word of words)
      if (word.length > 3) best = Math.min(best, Math.max(1, editDistance(word, wanted, best - 1)));
    return best;
  };
  return things
    .map((thing) => ({ thing, distance: distanceTo(thing) }))
    .filter(({ distance }) => distance <= tolerance)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map(({ thing }) => thing);
}

/** What the words fit: a whole name, or else whole words of one, as "sword" for "Iron Sword". */
export function matches<T extends Nameable>(things: readonly T[], typed: string): T[] {
  const exact = exactMatches(things, typed);
  const wanted = [...new Set(wordsOf(typed))];
  if (exact.some(({ isDetail }) => !isDetail) || wanted.length === 0) return foremost(exact);
  const partial = things.filter((thing) => {
    const { words, names } = spellings(thing);
    return wanted.every((word) => words.has(word)) && names.some((name) => wanted.every((word) => name.includes(word)));
  });
  return exact.length > 0 && partial.every(({ isDetail }) => isDetail) ? exact : foremost(partial);
}

/** Finds what was meant, or else what might have been. */
export function match<T extends Nameable>(things: readonly T[], typed: string): Match<T> {
  const found = matches(things, typed);
  const [first] = found;
  if (first === undefined) return { near: nearMatches(things, typed) };
  return found.every(({ id }) => id === first.id) ? { found: first } : { ambiguous: found };
}
