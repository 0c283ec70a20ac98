import { type Translator, translator } from '../i18n/catalogue.js';
import { keyOf } from '../screens/controls.js';
import type { Screen } from '../screens/screen.js';
import type { Context } from './context.js';
import type { Option } from './options/options.js';
import type { Arguments } from './request.js';

export type Options = Readonly<Record<string, Option<unknown>>>;
type Values<O extends Options> = { [Name in keyof O]: O[Name] extends Option<infer Value> ? Value : never };

/**
 * - `view` writes nothing, and fails if it does.
 * - `move` changes the player's hero, and its button works only on the version that it was made for.
 * - `act` changes something else, which has its own way to tell a stale button.
 */
type CommandKind = 'view' | 'move' | 'act';

/** One definition serves slash registration, the terminal's parser and completion, help and the reference. */
export interface Command<Name extends string = string, O extends Options = Options> {
  readonly name: Name;
  /** What its buttons show. */
  readonly emoji?: string;
  /** It may depend on what is asked: a bare `look` only shows, but looking at something can be a move. */
  readonly kind: CommandKind | ((args: Arguments) => CommandKind);
  readonly options: O;
  /** Reached only through buttons. */
  readonly hidden?: boolean;
  readonly admin?: boolean;
  /** Works in any channel, even where an admin has limited the game to some. */
  readonly anywhere?: boolean;
  /** Works even for someone who is banned or has left the server, as their rights over their data and their DMs do. */
  readonly forAnyone?: boolean;
  run(context: Context, values: Values<O>): Screen;
}

/** Give `run` its return type. Buttons take their types from the commands, so it cannot be inferred from one. */
export function command<const Name extends string, O extends Options>(definition: Command<Name, O>): Command<Name, O> {
  return definition;
}

export function describeCommand(t: Translator, name: string): string {
  return t(`command-${keyOf(name)}`);
}

export function describeOption(t: Translator, name: string, option: string): string {
  const own = `option-${keyOf(name)}-${option}`;
  return t(translator().has(own) ? own : `option-${option}`);
}

export function visibleOptions({ options }: Command): [string, Option<unknown>][] {
  return Object.entries(options).filter(([, option]) => !option.hidden);
}

/** As in `buy item count?`. */
export function usageOf(definition: Command): string {
  const options = visibleOptions(definition).map(([name, { required }]) => (required ? name : `${name}?`));
  return [definition.name, ...options].join(' ');
}

export function kindOf({ kind }: Command, args: Arguments = {}): CommandKind {
  return typeof kind === 'string' ? kind : kind(args);
}
