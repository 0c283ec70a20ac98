import { existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import picocolors from 'picocolors';
import { COMMANDS } from '../features/list.js';
import type { Reply } from '../game/request.js';
import { cleanLine } from '../i18n/markup.js';
import { controlsOf, type Form, only, type Question, type Screen } from '../screens/screen.js';
import { complete } from './completion.js';
import { Drawing, type Surface } from './drawing.js';
import { pipedLines } from './input.js';
import type { Table } from './table.js';

const WIDEST = 100;

export function outputSurface(): Surface {
  const { isTTY, columns } = process.stdout;
  const colour = isTTY
    ? !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    : Boolean(Number(process.env.FORCE_COLOR));
  return { colour, width: isTTY ? Math.min(columns || 80, WIDEST) - 1 : undefined };
}

/** Whether a screen asks for something that only a button can say. A pipe lists buttons only then. */
function needsButtons(screen: Screen): boolean {
  return controlsOf(screen).some(({ command, args = {} }) => {
    const definition = COMMANDS.get(command);
    if (['more', 'act', 'fight act', 'handle', 'improvise', 'map'].includes(command)) return false;
    return (
      definition?.hidden ||
      Object.entries(args).some(([name, value]) => value !== undefined && definition?.options[name]?.hidden)
    );
  });
}

/** Saves an attachment beside the player, under a name that is not taken. */
function keep(table: Table, { name, bytes }: NonNullable<Screen['file']>): string {
  let path = name;
  for (let copy = 2; existsSync(path); copy++) path = name.replace('.', `-${copy}.`);
  try {
    writeFileSync(path, bytes, { flag: 'wx', mode: 0o600 });
    return table.t('file-saved', { path });
  } catch {
    return table.t('file-unwritable', { path });
  }
}

const promptOf = ({ label, preset }: Question): string => (preset === undefined ? label : `${label} [${preset}]`);

/** A form of several questions lists them first, since a pipe has no prompt. */
function formHeading({ title, questions }: Form): string {
  return questions.length > 1 ? `${title}: ${questions.map(promptOf).join(' · ')}` : `${title}:`;
}

async function show(table: Table, reply: Reply, isInteractive: boolean): Promise<void> {
  const { screen, refusal } = reply;
  const drawing = new Drawing(table.t, outputSurface(), table.game.clock());
  if (screen.file && !isInteractive && !refusal) {
    console.log(screen.file.bytes.toString());
    return;
  }
  const parts = only(
    drawing.screen(screen, refusal !== undefined),
    screen.form && formHeading(screen.form),
    screen.file && isInteractive && keep(table, screen.file),
    !screen.wait && (isInteractive || needsButtons(screen)) && drawing.controls(screen.rows ?? []),
  );
  console.log(isInteractive ? `\n${parts.join('\n')}\n` : parts.join('\n'));
  if (!screen.wait) return;
  await sleep(Math.max(0, screen.wait.until - table.game.clock()) + 5);
  await show(table, await table.press(screen.wait.control, reply), isInteractive);
}

/** Returns false once the player leaves. */
async function obey(table: Table, line: string, isInteractive: boolean): Promise<boolean> {
  const text = cleanLine(line);
  if (!table.form && /^\/?(quit|q)$/i.test(text)) return false;
  if (!table.form && (text === '' || text.startsWith('#'))) return true;
  const reply = await table.enter(line);
  const isMidForm = table.form && !reply.screen.form;
  if (!isMidForm) await show(table, reply, isInteractive);
  return true;
}

export async function playPiped(table: Table, afterLine: () => void): Promise<void> {
  for await (const line of pipedLines(process.stdin)) {
    if (!(await obey(table, line, false))) return;
    afterLine();
  }
}

export async function playInteractive(table: Table, afterLine: () => void): Promise<void> {
  const paint = picocolors.createColors(outputSurface().colour);
  const completer = (line: string): [string[], string] => complete(table, line);
  console.log(`${paint.bold(paint.magenta('A R C A N U M'))}\n${paint.dim(table.t('terminal-welcome'))}`);
  await show(table, await table.enter('look'), true);
  const keyboard = createInterface({ input: process.stdin, output: process.stdout, completer, historySize: 200 });
  const prompt = (): void => {
    keyboard.setPrompt(paint.bold(`${table.form ? promptOf(table.form.questions[0]) : table.user.name} › `));
    keyboard.prompt(true);
  };
  let isOpen = true;
  keyboard.once('close', () => {
    isOpen = false;
  });
  prompt();
  for await (const line of keyboard) {
    if (!(await obey(table, line, true))) break;
    afterLine();
    if (isOpen) prompt();
  }
  keyboard.close();
  console.log(paint.dim(`\n${table.t('terminal-goodbye')}`));
}
