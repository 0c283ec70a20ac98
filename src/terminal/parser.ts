import { COMMANDS, OFFERED } from '../features/list.js';
import { type Command, visibleOptions } from '../game/command.js';
import { bestReading } from './reading.js';
import { spanOf, splitWords, type Word } from './words.js';

/** What a bare group means, where that is not its first command, and what else players call a command. */
const DEFAULTS = new Map([
  ['cast', 'attack'],
  ['en garde', 'engarde'],
  ['stats', 'hero show'],
  ['hero', 'hero show'],
  ['admin', 'admin settings'],
  ['admin world', 'world list'],
]);

interface Parsed {
  readonly command: Command;
  readonly args: Readonly<Record<string, string>>;
  /** Words that no option could take. */
  readonly surplus: string;
}

/** The command that a line begins with, and how many of its words name it. */
export function findCommand(words: readonly Word[]): { command: Command; length: number } | undefined {
  const lower = words.slice(0, 3).map(({ text }) => text.toLowerCase());
  for (let length = lower.length; length > 0; length--) {
    const name = lower.slice(0, length).join(' ');
    const command =
      OFFERED.find((offered) => offered.name === (DEFAULTS.get(name) ?? name)) ??
      OFFERED.find((offered) => offered.name.startsWith(`${name} `));
    if (command) return { command, length };
  }
  return undefined;
}

/** People also write "gold 5", "5 gold" and "undo off" for `gold:5` and `undo:off`. */
function spellOutNames(command: Command, line: string): string {
  const { player, gold, stake, price } = command.options;
  const money = gold ? 'gold' : stake ? 'stake' : price && 'price';
  // "give a potion to Bob" names the receiver last.
  let result = player && gold ? line.replace(/^([^:]+) to (\S[^:]*)$/i, '"$2" $1') : line;
  if (money) result = result.replace(/(?<!\S)(\d\S*) gold$/i, `${money}:$1`);
  for (const [name, { type }] of visibleOptions(command)) {
    const value = type === 'integer' ? '[+-]?\\d\\S*' : type === 'boolean' && 'on|off|yes|no|true|false';
    if (value) result = result.replace(new RegExp(`(?<!\\S)${name} (${value})(?!\\S)`, 'i'), `${name}:$1`);
  }
  return result;
}

/** Takes out `name:value` arguments, where a text runs on to the next name. A message's own words are never names. */
function takeNamed(command: Command, line: string): { named: Record<string, string>; rest: string } {
  const options = new Map(visibleOptions(command));
  const marks = [...line.matchAll(/(?<!\S)([a-z-]+):/gi)].filter(([, name = '']) => options.has(name.toLowerCase()));
  const named: Record<string, string> = {};
  const [first] = marks;
  if (!first || (options.has('text') && first.index > 0 && !/^text:\S/i.test(line.slice(first.index))))
    return { named, rest: line };
  let rest = line.slice(0, first.index);
  for (const [index, mark] of marks.entries()) {
    const name = mark[1]?.toLowerCase() ?? '';
    const tail = line.slice(mark.index + mark[0].length, name === 'text' ? undefined : marks[index + 1]?.index);
    const isOneWord = ['integer', 'boolean'].includes(options.get(name)?.type ?? '');
    const taken = splitWords(tail).slice(0, isOneWord ? 1 : undefined);
    named[name] = spanOf(tail, taken);
    rest += tail.slice(taken.at(-1)?.end);
    if (name === 'text') break;
  }
  return { named, rest };
}

/**
 * The line as typed, then without the "to" of "go to the mill", then with the count of "buy 2 potions" at its end,
 * then without the "on" of "use key on door" or the "for" of "swap pelt for tusk".
 */
function phrasings({ options }: Command, line: string): string[] {
  const [first] = Object.values(options);
  const isNameFirst = first?.suggest !== undefined && first.most === undefined;
  const bare = isNameFirst ? line.replace(/^(?:(?:to|at|up|with|the) )+/i, '') : line;
  const reordered = options.count ? bare.replace(/(?<!\S)(\d+) (\D.*)$/, '$2 $1') : bare;
  const unjoined = bare.replace(/ (?:on|at|with|for)(?: the)? /i, ' ');
  // With two names to fill, the "the" of "use the well" would be taken for the first.
  return options.target || options.get ? [bare, reordered, unjoined] : [bare, line, reordered];
}

/** Reads a typed line as a command with positional or named arguments. */
export function parseLine(
  typed: string,
  recognises: (command: Command, option: string, words: string) => boolean,
): Parsed | undefined {
  const line = typed.replace(/^\//, '');
  const words = splitWords(line);
  const found = findCommand(words);
  if (!found) return undefined;
  const { length } = found;
  // A group's main screen takes no name, so "trade Bob" means to open a trade.
  const isOpening = found.command.name === 'trade show' && length === 1 && words.length > 1;
  const command = (isOpening && COMMANDS.get('trade open')) || found.command;
  const { named, rest } = takeNamed(command, spellOutNames(command, line.slice(words[length - 1]?.end).trim()));
  const open = visibleOptions(command).filter(([name]) => !(name in named));
  const { args, surplus } = bestReading(phrasings(command, rest.trim()), open, (option, name) =>
    recognises(command, option, name),
  );
  const { count, ...others } = args;
  // A number with no item before it can only be gold.
  const isGold = count !== undefined && command.options.gold && !(args.item ?? named.item ?? args.gold ?? named.gold);
  return { command, args: { ...(isGold ? { ...others, gold: count } : args), ...named }, surplus };
}
