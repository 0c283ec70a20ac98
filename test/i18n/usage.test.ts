import { expect, test } from 'vitest';
import { COMMANDS, OFFERED } from '../../src/features/list.js';
import { visibleOptions } from '../../src/game/command.js';
import { keyOf } from '../../src/screens/controls.js';
import { filesUnder, messagesOf } from './messages.js';

const english = messagesOf('en');
const source = [...filesUnder('src', '.ts').values()].join('\n');
const found = (pattern) => Array.from(source.matchAll(pattern), ([, text]) => text);

/** A key comes first in a call, in an arm of a choice, or after other arguments. A fault's is known anywhere. */
const KEY_ARGUMENTS = [
  /\b(?:t|refuse|new Refusal)\(\s*'([^']+)'/g,
  /\b(?:t|refuse|new Refusal)\([^,'()]+\?\s*'([^']+)'/g,
  /\b(?:t|refuse|new Refusal)\([^,'()]+\?\s*'[^']+'\s*:\s*'([^']+)'/g,
  /\b(?:refuseShowing|fail|complain|report)\((?:[^'(){}=[]|\([^'()]*\))*'([^']+)'/g,
  /\bmissing: '([^']+)'/g,
  /'(fault-[\w-]+)'/g,
];

/** These prefixes are completed from the list of commands, so their keys can be checked one by one. */
const FROM_COMMANDS = ['command-', 'option-', 'button-'];

function keysOfCommands() {
  return [
    ...[...COMMANDS.keys()].map((name) => `button-${keyOf(name)}`),
    ...OFFERED.flatMap((command) => [
      ...command.name.split(' ').map((_, index, words) => `command-${words.slice(0, index + 1).join('-')}`),
      ...visibleOptions(command).flatMap(([option]) => [`option-${option}`, `option-${keyOf(command.name)}-${option}`]),
    ]),
  ];
}

test('every literal key in the source exists in English', () => {
  const keys = KEY_ARGUMENTS.flatMap(found);
  expect(keys).toEqual(expect.arrayContaining(['gold', 'undo-sealed', 'fault-range', 'fault-no-files', 'guard-down']));
  expect(keys.filter((key) => !english.has(key))).toEqual([]);
});

test('every English key is used', () => {
  const used = new Set([...found(/'([\w-]+)'/g), ...keysOfCommands()]);
  const prefixes = found(/`([a-z][a-z-]*-)\$\{/g).filter((prefix) => !FROM_COMMANDS.includes(prefix));
  const unused = [...english.keys()].filter(
    (key) => !used.has(key) && !prefixes.some((start) => key.startsWith(start)),
  );
  expect(unused).toEqual([]);
});
