import type { Screen } from '../screens/screen.js';
import type { Finding, SetUp } from './findings.js';

/** Somebody named in a command. A button knows only their id. */
export interface Person {
  readonly id: string;
  readonly name?: string;
  readonly bot?: boolean;
}

export interface Upload {
  readonly name: string;
  readonly size: number;
  /** Fetches the file, and fails if it turns out to be longer than `most` bytes. */
  read(most: number): Promise<Uint8Array>;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  /** The refusal that says why the bot may not give it at this member's word, if it may not. */
  readonly obstacle: string | undefined;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly canPost: boolean;
}

export type Argument = string | number | boolean | Person | Upload | Role;
export type Arguments = Readonly<Record<string, Argument | undefined>>;

/** What a screen's buttons remember: whose they are, and which version of things they were made for. */
export interface ButtonOrigin {
  /** Nobody owns a shared screen. */
  readonly owner: string | null;
  readonly stamp: string;
}

/** A slash command, a click or a typed line. */
export interface Request {
  /** Where a request can be delivered twice, its id makes the second do nothing. It is a whole number. */
  readonly id?: string;
  /** Its name and its bot are known only where the bot is a member. */
  readonly server: { readonly id: string; readonly name?: string; readonly botId?: string };
  /** The channel, and its parent if it is a thread. There is none in a DM or the terminal. */
  readonly channels?: readonly string[];
  /** The channels among the arguments in which the bot cannot post. */
  readonly unpostable?: readonly string[];
  /** The server's text channels, the one that this came from first. */
  readonly listChannels?: () => Channel[];
  /** Tries out the answers to this very request, and looks over the server. */
  readonly tryDiscord?: (setUp: SetUp) => Promise<Finding[]>;
  /** Names what one of the server's roles can do beyond an ordinary member, if anything. */
  readonly powerOfRole?: (role: string) => string | undefined;
  readonly user: { readonly id: string; readonly name?: string | undefined; readonly handle: string };
  readonly locale?: string;
  readonly admin: boolean;
  /** It comes from a DM, and the user is no longer on its server. */
  readonly hasLeft?: boolean;
  /** Its answer is never shown, so it must use up no notice. */
  readonly isUnseen?: boolean;
  readonly command: string;
  readonly args: Arguments;
  /** A button that another release made is outdated, and says nothing but where it was pressed. */
  readonly click?: ButtonOrigin & { readonly isOutdated?: true };
}

export interface Reply extends ButtonOrigin {
  readonly screen: Screen;
  readonly language: string;
  /** The cause of a refusal. A refused request has changed nothing. */
  readonly refusal?: string;
}

export interface Suggestion {
  readonly label: string;
  readonly value: string;
}

/** The one check for a stale button: whether it was drawn for another version of its hero, run or activity. */
export function isStale({ request: { click } }: { readonly request: Request }, stamp: string): boolean {
  return click !== undefined && click.stamp !== stamp;
}
