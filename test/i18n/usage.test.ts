import { expect, test } from 'vitest';
import { MEMBER_MENU } from '../../src/discord/member-menu.js';
import { TIERS } from '../../src/engine/fights/raid.js';
import { LADDER } from '../../src/engine/heap/ladder.js';
import { COMMANDS, OFFERED } from '../../src/features/list.js';
import { BOARDS } from '../../src/features/top/index.js';
import { visibleOptions } from '../../src/game/command.js';
import { keyOf } from '../../src/screens/controls.js';
import { PLAIN_VERBS, STOCK_VERBS } from '../../src/world/words.js';
import { filesUnder, messagesOf } from './messages.js';
import { ANY, SourceStrings } from './source-strings.js';

const english = messagesOf('en');
const text = [...filesUnder('src', '.ts').values()].join('\n');
const found = (pattern) => Array.from(text.matchAll(pattern), ([, key]) => key);
const source = new SourceStrings('tsconfig.json');

/** A key comes first in a call, in an arm of a choice, or after other arguments. A fault's is known anywhere. */
const KEY_ARGUMENTS = [
  /\b(?:t|refuse|new Refusal)\(\s*'([^']+)'/g,
  /\b(?:t|refuse|new Refusal)\([^,'()]+\?\s*'([^']+)'/g,
  /\b(?:t|refuse|new Refusal)\([^,'()]+\?\s*'[^']+'\s*:\s*'([^']+)'/g,
  /\b(?:refuseShowing|fail|complain|report)\((?:[^'(){}=[]|\([^'()]*\))*'([^']+)'/g,
  /\bmissing: '([^']+)'/g,
  /'(fault-[\w-]+)'/g,
];

const isKnown = (value) => !value.includes(ANY);
const boards = () => BOARDS.map(({ id }) => id);

/** A command has a button if `nav` is given its name, or if the name is written where any command's would do. */
function commandsWithButtons() {
  const takesAny = (node) => new Set(source.acceptedAt(node)).size >= COMMANDS.size;
  const isCall = (node) => node.parent.name?.text === 'command';
  const isForNav = (node) =>
    ['nav', 'navRow'].some((name) => source.isArgumentOf(node, name)) || (takesAny(node) && !isCall(node));
  return source.literals.filter((node) => COMMANDS.has(node.text) && isForNav(node)).map((node) => keyOf(node.text));
}

/**
 * How a template ends, where the compiler cannot tell, because the part is computed or comes back from the database.
 * Each entry reads the source's own list, or what the source passes to the function that stores the part.
 */
const ENDINGS: Record<string, () => (string | number)[]> = {
  'board-': boards,
  'button-': commandsWithButtons,
  'command-': () =>
    OFFERED.flatMap(({ name }) => name.split(' ').map((_, index, words) => words.slice(0, index + 1).join('-'))),
  'find-from-': () => source.passedTo('grantFind', 'key').map((key) => key.split(':')[0]),
  // The other titles are a world's, and it words them itself.
  'honour-': () => source.passedTo('grantTitle', 'title').filter(isKnown),
  'lesson-': () => LADDER.map(({ rules, step }) => `${rules}-${step}`),
  'member-menu-': () => MEMBER_MENU.map(keyOf),
  'option-': () =>
    OFFERED.flatMap((command) =>
      visibleOptions(command).map(([option]) => {
        const own = `${keyOf(command.name)}-${option}`;
        return english.has(`option-${own}`) ? own : option;
      }),
    ),
  'reason-': () => source.passedTo('entry', 'reason'),
  'score-': boards,
  'tier-': () => [...TIERS],
  'words-': () => [...STOCK_VERBS],
};

/** Keys that the types allow and the code never asks for, each with the reason. */
const NEVER_ASKED = {
  'addition-asks-monster': 'a monster has no power',
  'addition-asks-power': 'power is worded by the kind of item',
  'asset-item': 'an item is shown by its name',
  'challenge-over': 'a match that has begun has its own screen',
  'challenge-playing': 'a match that has begun has its own screen',
  'intent-does-steady': 'steadiness is set without an event',
  'heap-from-classic': 'the game has one heap',
  'heap-from-fibonacci': 'the game has one heap',
  'heap-from-squares': 'the game has one heap',
  'trade-is-playing': 'a table is on offer until it is over',
  'lobby-over': 'a raid that has begun has its own screen',
  'lobby-playing': 'a raid that has begun has its own screen',
  'log-status-steady': 'steadiness is set without an event',
  'words-#bones': 'a door is no verb',
  'words-commander': 'a hold is no verb',
  'words-stragglers': 'a hold is no verb',
  'words-cover': 'a leaving is no verb',
  'words-mark': 'a leaving is no verb',
  'market-is-swap': 'only a listing and an order are mistaken for each other',
};

/** A key with an unknown part stays as it is unless `ENDINGS` completes it, and so English is found to lack it. */
function completed(key: string): string[] {
  const prefix = !isKnown(key) && Object.keys(ENDINGS).find((start) => key.startsWith(start));
  return prefix ? ENDINGS[prefix]().map((ending) => prefix + ending) : [key];
}

/** Every key that the source can hand to a translator, with a place where it does. */
function keysAskedFor(): Map<string, string> {
  const translations = [...source.callsOf('t'), ...source.callsOf('translator()')]
    .filter((call) => !source.isInside(call, 'choice'))
    .map((call) => [call, source.valuesOf(call.arguments[0])]);
  // Inside `choice`, every prefix would seem to meet every value.
  const choices = source.callsOf('choice').map((call) => {
    const [prefix] = source.valuesOf(call.arguments[0]);
    return [call, source.typeArgumentOf(call).map((value) => `${prefix}-${value}`)];
  });
  const asked = new Map([...translations, ...choices].flatMap(([call, keys]) => keys.map((key) => [key, call])));
  // A key of which nothing is known comes from no template, so the checks of literals answer for it.
  asked.delete(ANY);
  return new Map([...asked].flatMap(([key, call]) => completed(key).map((each) => [each, source.placeOf(call)])));
}

/** The keys that the source looks for with `t.has`, and can do without. */
function optionalKeys(): string[] {
  const checks = source.callsOf('has').filter(({ expression }) => /(^|\.)t\.has$/.test(expression.getText()));
  return checks.flatMap((call) => source.valuesOf(call.arguments[0])).flatMap(completed);
}

const asked = keysAskedFor();

test('every literal key in the source exists in English', () => {
  const keys = KEY_ARGUMENTS.flatMap(found);
  expect(keys).toEqual(expect.arrayContaining(['gold', 'undo-sealed', 'fault-range', 'fault-no-files', 'guard-down']));
  expect(keys.filter((key) => !english.has(key))).toEqual([]);
});

test('every key that the source can build exists in English', () => {
  const excused = new Set([...optionalKeys(), ...Object.keys(NEVER_ASKED)]);
  const lacking = [...asked].filter(([key]) => !english.has(key) && !excused.has(key));
  const advice = `Word each key. For a ${ANY}, narrow that part to a union, or say in ENDINGS where it comes from`;
  expect(Object.fromEntries(lacking), advice).toEqual({});
});

test('no key is excused without need', () => {
  expect(Object.keys(NEVER_ASKED).filter((key) => english.has(key) || !asked.has(key))).toEqual([]);
});

test('every English key is used', () => {
  const used = new Set([
    ...asked.keys(),
    ...PLAIN_VERBS.map((verb) => `plain-${verb}`),
    ...source.literals.map((node) => node.text),
  ]);
  expect([...english.keys()].filter((key) => !used.has(key))).toEqual([]);
});
