import { playersOn } from '../db/players.js';
import { OFFERED } from '../features/list.js';
import { visibleOptions } from '../game/command.js';
import { findCommand } from './parser.js';
import { TERMINAL_SERVER } from './people.js';
import type { Table } from './table.js';
import { splitWords } from './words.js';

/** Everything that a command's options could name now, in the player's language. */
function namesFor(table: Table, line: string): string[] {
  const players = (): string[] => playersOn(table.game.services.db, TERMINAL_SERVER.id).map(({ name }) => name);
  if (/^as\s/i.test(line)) return players();
  const { command } = findCommand(splitWords(line)) ?? {};
  if (!command) return [];
  return visibleOptions(command).flatMap(([name, { type }]) => {
    if (type === 'person') return players();
    if (type === 'boolean') return [name];
    return table.game
      .suggest(table.request(command.name), name, '', Number.POSITIVE_INFINITY)
      .map(({ label, value }) => {
        const [title = label] = label.split(' · ');
        return /^[#🔒]/u.test(title) ? value : title;
      });
  });
}

/** Completes a command's name, or else the longest end of the line that begins the name of something. */
export function complete(table: Table, typed: string): [completions: string[], replaced: string] {
  const line = typed.replace(/^\s*\//, '');
  const startingWith = (names: readonly string[], start: string): string[] =>
    [...new Set(names)]
      .filter((name) => name.toLowerCase().startsWith(start.toLowerCase()))
      .map((name) => start + name.slice(start.length));

  const commands = startingWith([...OFFERED.map(({ name }) => `${name} `), 'as ', 'quit'], line).filter(
    (name) => name !== line,
  );
  if (commands.length > 0) return [commands, line];
  const names = namesFor(table, line);
  const words = splitWords(line);
  const named = findCommand(words)?.length ?? 1;
  const starts = [
    ...words.slice(named).map(({ start, text }) => start + text.indexOf(':') + 1),
    ...(line.endsWith(' ') ? [line.length] : []),
  ];
  for (const start of starts) {
    const found = startingWith(names, line.slice(start));
    if (found.length > 0) return [found, line.slice(start)];
  }
  return [[], line];
}
