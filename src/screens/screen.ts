import type { AnyCommand } from '../features/list.js';
import type { Picture, Portrait } from '../pictures/picture.js';

type ControlArg = string | number | boolean | undefined;
export type ControlArgs = Readonly<Record<string, ControlArg>>;

type OptionsByName = { [Each in AnyCommand as Each['name']]: Each['options'] };
export type CommandName = keyof OptionsByName;

/** A button gives an option its value, or the text that names it, such as a member's id or a date. */
type ArgFor<Option> = Option extends { read(...given: never[]): infer Value }
  ? Extract<Value, ControlArg> | string
  : never;

/** What a button can say to a command. It may leave out whatever a form or a refusal will ask for. */
export type ArgsOf<Name extends CommandName> = keyof OptionsByName[Name] extends never
  ? Record<string, never>
  : { readonly [Key in keyof OptionsByName[Name]]?: ArgFor<OptionsByName[Name][Key]> };

/** A command with arguments that fit it. */
export type Call = { [Name in CommandName]: { readonly command: Name; readonly args?: ArgsOf<Name> } }[CommandName];

/** A button, or an entry in a menu: a command with its arguments filled in. */
export interface Control {
  readonly label: string;
  readonly command: CommandName;
  readonly args?: ControlArgs;
  /** In place of the command's own. It is empty for none. */
  readonly emoji?: string;
  /** A second line, where there is room for one. */
  readonly detail?: string;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
  /** The number that it stands for, which a terminal gives it if no earlier control has passed that. */
  readonly number?: number;
  /** It can be done another way too, so it gives way when more buttons are added to its screen. */
  readonly spare?: boolean;
}

export interface Menu {
  readonly placeholder: string;
  readonly options: readonly Control[];
}

export type Row = readonly Control[] | Menu;

export interface Field {
  readonly name: string;
  readonly text: string;
  readonly inline?: boolean;
}

/** Asks for the value of one option, in at most `most` characters. */
export interface Question {
  readonly label: string;
  readonly option: string;
  readonly most: number;
  /** The answer that stands unless it is changed. */
  readonly preset?: string;
  /** Left empty, it gives its option no value. */
  readonly isOptional?: boolean;
}

/** Asks up to five questions, then runs a command with the answers. */
export interface Form {
  readonly title: string;
  readonly questions: readonly [Question, ...Question[]];
  readonly control: Control;
}

/** An answer, in terms that any front end can draw. Its texts are plain, but for the marks of `i18n/markup`. */
export interface Screen {
  /** A remark above the rest, such as a refusal's cause. */
  readonly note?: string;
  readonly title?: string;
  readonly text?: string;
  readonly fields?: readonly Field[];
  readonly footer?: string;
  readonly colour?: number;
  readonly rows?: readonly Row[];
  readonly picture?: {
    readonly subject: Picture;
    readonly alt: string;
    /** What is left to say where the picture is shown. It takes the place of the screen's own words. */
    readonly beside?: Pick<Screen, 'text' | 'fields' | 'footer'>;
  };
  /** A small picture beside the title. */
  readonly portrait?: {
    readonly subject: Portrait;
    readonly alt: string;
    /** They were met before this move, so a new message goes without the face. */
    readonly isFamiliar?: boolean;
  };
  readonly file?: { readonly name: string; readonly bytes: Buffer };
  readonly form?: Form;
  /** Seen only by whoever asked. It is `false` for what the channel should see even if the player plays in private. */
  readonly private?: boolean;
  /** For several players: it must be in the channel, and anyone may press its buttons. */
  readonly shared?: boolean;
  /** Only one message shows the thing with this key. The one that showed it before shows `moved` instead. */
  readonly live?: {
    readonly key: string;
    readonly moved: Screen;
    /** What takes the place of a private menu whose pick led here, while the shared message moves on. */
    readonly picked?: Screen;
  };
  /** The version of what it shows, which its buttons carry. Without one, those that are moves carry the hero's. */
  readonly stamp?: string;
  /** Starts something new, so it gets a message of its own even when a button asked for it. */
  readonly fresh?: boolean;
  /** The one user who is to be notified. */
  readonly ping?: string;
  /** What to run once a wait is over, for a front end that can sit through it. */
  readonly wait?: { readonly until: number; readonly control: Control };
  /** What to show in its place once a message's DM has been tried. */
  readonly receipt?: { readonly message: number; readonly control: Control };
}

export function isMenu(row: Row): row is Menu {
  return 'options' in row;
}

export function controlsOf(screen: Screen): Control[] {
  return (screen.rows ?? []).flatMap((row) => (isMenu(row) ? row.options : row));
}

export const MOST_BUTTONS = 10;
/** The most entries that Discord shows in a menu. */
export const MENU_LENGTH = 25;

/**
 * A screen's rows with a few more buttons under them, as many as the limit allows once spare ones have given way.
 * They join the last row where they fit, since Discord shows five rows of five.
 */
export function withLastRow({ rows = [] }: Pick<Screen, 'rows'>, wanted: readonly Control[]): Row[] {
  const buttons = rows.flatMap((row) => (isMenu(row) ? [] : row));
  const spares = buttons.filter(({ spare }) => spare);
  const room = MOST_BUTTONS - buttons.length;
  const last = wanted.slice(0, Math.max(0, room + spares.length));
  const dropped = spares.slice(0, Math.max(0, last.length - room));
  const filled = rows
    .map((row) => (isMenu(row) ? row : row.filter((button) => !dropped.includes(button))))
    .filter((row) => (isMenu(row) ? row.options : row).length > 0);
  const final = filled.at(-1) ?? [];
  if (last.length === 0) return filled;
  const isShared = !isMenu(final) && (filled.length >= 5 || final.length + last.length <= 5);
  return isShared
    ? [...filled.slice(0, -1), [...final, ...last].slice(0, 5)]
    : [...filled.slice(0, 4), last.slice(0, 5)];
}

/** The highlighted controls, which are the likely moves, and then the rest. */
export function likelyFirst(controls: readonly Control[]): Control[] {
  return [...controls.filter(({ style }) => style), ...controls.filter(({ style }) => !style)];
}

/** Whether two controls do the same thing. */
export function isSame(a: Control, b: Control): boolean {
  const agreeOn = (args: ControlArgs = {}): boolean =>
    Object.keys(args).every((name) => a.args?.[name] === b.args?.[name]);
  return a.command === b.command && agreeOn(a.args) && agreeOn(b.args);
}

/** Leaves out the parts that a condition switched off. */
export function only<const T>(...parts: (T | false | null | undefined | '' | 0)[]): T[] {
  return parts.filter((part): part is T => Boolean(part));
}

export function lines(...parts: (string | false | null | undefined | 0)[]): string {
  return only(...parts).join('\n');
}

export function paragraphs(...parts: (string | false | null | undefined | 0)[]): string {
  return only(...parts).join('\n\n');
}

/** The same screen with nothing highlighted, for when its likely moves would be refused. */
export function unhighlighted(screen: Screen): Screen {
  const plain = (row: Row): Row => (isMenu(row) ? row : row.map((button) => ({ ...button, style: undefined })));
  return { ...screen, rows: screen.rows?.map(plain) };
}
