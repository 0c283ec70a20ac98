import { rowsWritten } from '../db/database.js';
import type { Translator } from '../i18n/catalogue.js';
import { buttonsOrMenu } from '../screens/controls.js';
import { type CommandName, type Control, MENU_LENGTH, type Row, type Screen } from '../screens/screen.js';
import { logged } from './admin-log.js';
import { type Command, kindOf, usageOf } from './command.js';
import type { Context } from './context.js';
import { valueBehind } from './options/labels.js';
import { type Candidate, UnclearName } from './options/options.js';
import { RefusalWithScreen, refuseShowing } from './refusals/refusal-with-screen.js';
import type { Arguments } from './request.js';

/** The same request again, with an unclear name put right. */
function retry({ name }: Command, args: Arguments, option: string, candidate: Candidate): Control {
  const plain = Object.entries(args).map(([key, value]) => [
    key,
    typeof value === 'object' && 'id' in value ? value.id : value,
  ]);
  return {
    label: candidate.label(),
    command: name as CommandName,
    args: { ...Object.fromEntries(plain), [option]: candidate.id },
  };
}

function which(t: Translator, controls: readonly Control[]): Row {
  return buttonsOrMenu(t('menu-which'), controls.slice(0, MENU_LENGTH));
}

function offerCandidates(
  definition: Command,
  args: Arguments,
  option: string,
  unclear: UnclearName,
): RefusalWithScreen {
  const controls = unclear.candidates
    .slice(0, MENU_LENGTH)
    .map((candidate) => retry(definition, args, option, candidate));
  return new RefusalWithScreen(unclear.code, unclear.facts, ({ t, world }) => ({
    note: world.replies.has(unclear.code)
      ? ''
      : t('did-you-mean', {
          names: controls
            .slice(0, 5)
            .map(({ label }) => label)
            .join('; '),
        }),
    rows: [which(t, controls)],
  }));
}

/** Gives the player a hero, if the command needs one and the world has no races to choose from. */
export function provideHeroFor(context: Context, definition: Command): void {
  const feature = context.services.features.find(({ commands }) => commands.includes(definition));
  if (!definition.admin && !feature?.heroless) context.provideHero();
}

/** Checks the arguments against the command's options, and runs it. */
export function execute(context: Context, definition: Command, args: Arguments): Screen {
  provideHeroFor(context, definition);
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(definition.options)) {
    const given = args[name];
    if (given === undefined && option.required) {
      const choices = option.most === undefined ? (option.suggest?.(context, '') ?? []) : [];
      const controls = choices.map((candidate) => retry(definition, args, name, candidate));
      refuseShowing('option-missing', { option: name, usage: usageOf(definition) }, ({ t }) => ({
        rows: [which(t, controls)],
      }));
    }
    try {
      values[name] = given === undefined ? undefined : option.read(context, valueBehind(context, option, given));
    } catch (error) {
      throw error instanceof UnclearName && error.candidates.length > 0
        ? offerCandidates(definition, args, name, error)
        : error;
    }
  }
  const run = (): Screen => definition.run(context, values);
  if (kindOf(definition, args) === 'view') return withoutWriting(context, definition, run);
  return definition.admin ? logged(context, definition.name, values, run) : run();
}

function withoutWriting(context: Context, { name }: Command, show: () => Screen): Screen {
  const before = rowsWritten(context.db);
  context.isViewing = true;
  const screen = show();
  context.isViewing = false;
  if (rowsWritten(context.db) !== before) throw new Error(`The view "${name}" wrote to the database`);
  return screen;
}
