#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { PUPILS } from './engine/heap/pupils.js';
import { MOST_HEAP, MOST_LIMIT } from './engine/heap/rule-set.js';
import { RULES } from './engine/heap/rule-sets.js';
import { MANIFEST } from './game/manifest.js';
import { complaintAbout } from './host/complaint.js';
import type { PlayOptions } from './host/local.js';
import { readSettings, setupGuide } from './host/settings.js';
import { LANGUAGES, languageOf, translator } from './i18n/catalogue.js';
import { LANGUAGE_CODE, languageCode } from './i18n/languages.js';
import { keepHeapSmall } from './workers/memory.js';

// Each command imports what it needs when it runs, so that none waits for discord.js but the bot.

const LINGER_MS = 100;

const systemLocale = process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG;
const t = translator(languageOf(systemLocale));

function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(t('bad-amount', { least, most }));
  };
}

function language(text: string): string {
  const known = languageOf(text);
  if (!known) throw new InvalidArgumentError(t('cli-languages', { languages: LANGUAGES.join(', ') }));
  return known;
}

function anyLanguage(text: string): string {
  if (!LANGUAGE_CODE.test(languageCode(text))) throw new InvalidArgumentError(t('fault-language-code'));
  return languageCode(text);
}

function discordId(text: string, complaint: string): string {
  if (/^\d{15,20}$/.test(text)) return text;
  throw new InvalidArgumentError(complaint);
}

const userId = (text: string): string => discordId(text, t('cli-user-id'));
const channelId = (text: string): string => discordId(text, t('cli-bad-channel-id'));

function succeedIf(isWell: boolean): void {
  if (!isWell) process.exitCode = 1;
}

async function start(): Promise<void> {
  const settings = readSettings();
  keepHeapSmall();
  try {
    succeedIf(await (await import('./host/serve.js')).serve(t, settings));
  } finally {
    // discord.js may still be waiting to reconnect or to retry, and a bot that has stopped must not linger.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}

async function play(options: PlayOptions): Promise<void> {
  await (await import('./host/local.js')).playLocally(readSettings(), options, systemLocale);
}

const program = new Command('arcanum').description(t('cli-arcanum')).version(MANIFEST.version).helpCommand(true);
const subcommand = (parent: Command, usage: string, key: string): Command =>
  parent.command(usage).description(t(`cli-${key}`));

program.argument('[command]').action(async (unknown?: string) => {
  if (unknown !== undefined) program.error(t('cli-unknown', { name: unknown }));
  if (readSettings().DISCORD_TOKEN) return start();
  console.error(`${t('no-token-note', { guide: setupGuide() })}\n`);
  return play({});
});
subcommand(program, 'start', 'start').action(start);
subcommand(program, 'play', 'play')
  .option('--world <id or path>', t('cli-play-world'))
  .option('--as <name>', t('cli-play-as'))
  .option('--language <code>', t('cli-language'), language)
  .option('--db <path>', t('cli-play-db'))
  .action(play);
subcommand(program, 'nim', 'nim')
  .option('--heap <size>', t('option-heap'), whole(1, MOST_HEAP))
  .option('--limit <most>', t('option-limit'), whole(1, MOST_LIMIT))
  .addOption(new Option('--rules <name>', t('option-nim-start-rules')).choices(RULES))
  .option('--heaps <sizes...>', t('option-nim-start-heaps'))
  .option('--takes <amounts...>', t('option-nim-start-takes'))
  .addOption(new Option('--pupil <name>', t('option-nim-start-pupil')).choices(PUPILS))
  .action(async (options) => (await import('./terminal/nim.js')).playHeap(t, options));
subcommand(program, 'demo', 'demo')
  .option('--language <code>', t('cli-language'), language)
  .action(async (options) => (await import('./host/local.js')).showDemo(options.language ?? t.language));

const world = subcommand(program, 'world', 'world');
const worldTools = (): Promise<typeof import('./host/world-tools.js')> => import('./host/world-tools.js');
subcommand(world, 'check <path>', 'world-check').action(async (path) => (await worldTools()).checkWorld(t, path));
subcommand(world, 'new <path>', 'world-new').action(async (path) => (await worldTools()).newWorld(t, path));
subcommand(world, 'translate <world>', 'world-translate')
  .requiredOption('--language <code>', t('cli-translate-language'), anyLanguage)
  .action(async (name, options) => (await worldTools()).translateWorld(t, name, options.language));
subcommand(world, 'pack <world>', 'world-pack').action(async (name) => (await worldTools()).packWorld(name));
subcommand(world, 'simulate <world>', 'world-simulate')
  .option('--seed <number>', t('cli-simulate-seed'), whole(0, 2 ** 32 - 1), 1)
  .option('--fights', t('cli-simulate-fights'), false)
  .option('--builds', t('cli-simulate-builds'), false)
  .option('--season', t('cli-simulate-season'), false)
  .option('--descent', t('cli-simulate-descent'), false)
  .option('--front', t('cli-simulate-front'), false)
  .option('--days <number>', t('cli-simulate-days'), whole(1, 10_000), 100)
  .action(async (name, options) => succeedIf(await (await worldTools()).simulateWorld(t, name, options)));

const upkeep = (): Promise<typeof import('./host/upkeep.js')> => import('./host/upkeep.js');
subcommand(program, 'doctor', 'doctor')
  .option('--remove-old-commands', t('cli-remove-old-commands'))
  .option('--live <channel-id>', t('cli-live'), channelId)
  .action(async (options) => succeedIf(await (await import('./host/doctor.js')).doctor(t, options)));
subcommand(program, 'audit', 'audit').action(async () => succeedIf((await upkeep()).auditDatabase(t, readSettings())));
subcommand(program, 'backup <path>', 'backup').action(async (path) =>
  (await upkeep()).backUpDatabase(t, readSettings(), path),
);
subcommand(program, 'restore <path>', 'restore').action(async (path) =>
  (await upkeep()).restoreDatabase(t, readSettings(), path),
);
const erasing = (): Promise<typeof import('./host/erasing.js')> => import('./host/erasing.js');
subcommand(program, 'erase', 'erase')
  .argument('<user-id>', t('cli-user-id'), userId)
  .option('--yes', t('cli-erase-yes'), false)
  .action(async (id, { yes }) => (await erasing()).eraseAccount(t, readSettings(), id, yes));
subcommand(program, 'export', 'export')
  .argument('<user-id>', t('cli-user-id'), userId)
  .action(async (id) => (await erasing()).exportAccount(readSettings(), id));

// A reader such as `head` may close the pipe early, and that is no fault.
process.stdout.on('error', (error) => process.exit(Object(error).code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(complaintAbout(t, error));
  process.exitCode = 1;
}
