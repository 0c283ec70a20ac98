// The generated parts of the docs, as text. `docs.ts` writes them, and a test checks that they are current.

import { IN_MEMORY } from '../src/db/database.js';
import { FEATURES } from '../src/features/list.js';
import { describeCommand, describeOption, usageOf, visibleOptions } from '../src/game/command.js';
import { commandsByTopic, TOPICS } from '../src/game/feature.js';
import { Game } from '../src/game/game.js';
import type { Option } from '../src/game/options/options.js';
import { translator } from '../src/i18n/catalogue.js';
import { Drawing } from '../src/terminal/drawing.js';
import { Table } from '../src/terminal/table.js';
import { openDatabase } from '../src/upgrades/index.js';
import { withKeyTables } from './world-schema.js';

const t = translator();

function boundsOf({ type, least, most }: Option<unknown>): string {
  if (type === 'boolean') return ' (yes or no)';
  return type === 'integer' && least !== undefined && most !== undefined
    ? ` (${t.number(least)}–${t.number(most)})`
    : '';
}

function withCommands(page: string): string {
  const sections = TOPICS.map((topic) => {
    const rows = commandsByTopic(FEATURES, topic).map((command) => {
      const options = visibleOptions(command).map(
        ([name, option]) => `\`${name}\`: ${describeOption(t, command.name, name)}${boundsOf(option)}`,
      );
      return `| \`/${usageOf(command)}\` | ${describeCommand(t, command.name)} | ${options.join('<br>')} |`;
    });
    return [`## ${t(`topic-${topic}`)}`, '', '| Command | Does | Options |', '|---|---|---|', ...rows].join('\n');
  });
  const intro = [
    '<!-- Down to the rules, this is made by `npm run docs` from the command definitions. -->',
    '# Commands',
    '`?` marks an optional option. An option that names a thing has autocomplete, and also takes its id, or its name in any of the world’s languages, whatever the case, accents or spacing. The same commands work in the [terminal](terminal.md). [The rules](#rules) follow them.',
  ];
  return `${[...intro, ...sections].join('\n\n')}\n\n${page.slice(page.indexOf('# Rules\n'))}`;
}

export function newGame(): Game {
  return new Game({
    features: FEATURES,
    db: openDatabase(IN_MEMORY),
    log: console,
    frontEnd: 'terminal',
    clock: () => 0,
  });
}

/** Two rounds of the first fight, as the terminal draws them. */
export async function transcript(): Promise<string> {
  const table = new Table(newGame(), { as: 'Ann' });
  const drawing = new Drawing(t, { colour: false, width: 90 }, 0);
  for (const line of ['hero create human', 'buy iron sword', 'equip iron sword', 'go burnt mill', 'engarde'])
    await table.enter(line);
  const shown = [];
  for (const line of ['attack', 'cast smite']) {
    const { screen } = await table.enter(line);
    shown.push(`Ann › ${line}\n${drawing.screen(screen)}\n${drawing.controls(screen.rows ?? [])}`);
  }
  return shown.join('\n\n').replace(/ +$/gm, '');
}

async function withTranscript(page: string): Promise<string> {
  const block = `<!-- transcript -->\n\`\`\`text\n${await transcript()}\n\`\`\`\n<!-- /transcript -->`;
  return page.replace(/<!-- transcript -->.*<!-- \/transcript -->/s, () => block);
}

/** Each page with a generated part, and what makes that part anew. */
export const GENERATED: Record<string, (page: string) => string | Promise<string>> = {
  'docs/commands.md': withCommands,
  'docs/terminal.md': withTranscript,
  'docs/world-reference.md': withKeyTables,
};
