import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { HeroChange } from '../db/custody.js';
import type { Database } from '../db/database.js';
import type { Hero } from '../db/heroes.js';
import type { TallyName } from '../engine/achievements/tallies.js';
import type { World } from '../engine/world.js';
import type { CommandName, Control } from '../screens/screen.js';
import type { Wording } from '../screens/view.js';
import type { ActivityKind } from './activities/kind.js';
import type { Command } from './command.js';
import type { Context } from './context.js';
import type { Job } from './jobs.js';
import type { Owner } from './members/tallies.js';
import type { NewsLine, TodayLine } from './news-lines.js';
import type { Remedy } from './refusals/remedies.js';
import type { ServerContext } from './server-context.js';

/** The groups of commands in `/help` and the reference, in order. */
export const TOPICS = [
  'hero',
  'explore',
  'fight',
  'town',
  'daily',
  'goods',
  'together',
  'history',
  'heap',
  'self',
  'admin',
] as const;
export type Topic = (typeof TOPICS)[number];

/** The parts of the More screen: `first` is its row of buttons, and each of the others a menu. */
export type ShortcutGroup = 'first' | 'play' | 'hero' | 'server' | 'game';

/** A command's name stands for its own button. Whatever is false is left out. */
type Shortcuts = Partial<Record<ShortcutGroup, readonly (CommandName | Control | false | undefined)[]>>;

/** Something that needs an admin's hand. Each admin is told of it once or, with `isDaily`, once a day. */
export interface Warning {
  /** The name of the claim that notes it as told. */
  readonly id: string;
  readonly text: string;
  readonly isDaily?: boolean;
  readonly button?: CommandName;
}

/** What the game asks of every feature. What one feature needs of another, it imports. */
interface Hooks {
  /** What to offer with each of its refusals, by cause. */
  readonly remedies?: Readonly<Record<string, Remedy>>;
  /** Its ways in from the More screen. The player may have no hero. */
  shortcuts?(context: Context): Shortcuts;
  /** The ways back to whatever waits for the player, since its message may be long out of sight. */
  waiting?(context: Context): Control[];
  /** Its line or lines in `/today`. The player may have no hero. */
  today?(context: Context): TodayLine | TodayLine[] | undefined;
  /** Its lines about one past day. They are worded when they are read, so a renamed or erased player leaves them. */
  news?(context: ServerContext, wording: Wording, day: number): NewsLine[];
  /** The channel in which the bot posts for it. Buttons work there, in private, even if the game is played elsewhere. */
  postsIn?(context: Context): string | undefined;
  warnings?(context: Context): Warning[];
  /** Follows every change to a hero, in its transaction. */
  afterChange?(context: ServerContext, hero: Hero, change: HeroChange): void;
  /** Follows every change to a player's tally, in its transaction. */
  afterTally?(context: ServerContext, owner: Owner, name: TallyName): void;
  /** The ids that its rows use and that a new version of a world lacks. */
  missingIds?(context: ServerContext, world: World): string[];
  /** Pays for or gives back whatever it holds that the next version of a world lacks. The old version is still in force. */
  letGo?(context: ServerContext, next: World): void;
  /** Drops what has served its purpose. It runs at the start and then hourly. */
  cleanUp?(db: Database, now: number): void;
}

/** One system of the game. It needs only a topic and commands. */
export interface Feature<Commands extends readonly Command[] = readonly Command[]> extends Hooks {
  /** Where its commands are listed. Those for admins go under `admin` whatever this says. */
  readonly topic: Topic;
  readonly commands: Commands;
  /** Its commands need no hero. For any other, a world without races first gives the player one. */
  readonly heroless?: boolean;
  /** The export, erasing and a world's reset reach their rows by the columns that name a player, a hero or a world. */
  readonly tables?: readonly SQLiteTable[];
  readonly activities?: readonly ActivityKind[];
  readonly jobs?: readonly Job[];
}

export function commandsByTopic(features: readonly Feature[], wanted: Topic): Command[] {
  return features.flatMap(({ topic, commands }) =>
    commands.filter(({ admin, hidden }) => !hidden && (admin ? 'admin' : topic) === wanted),
  );
}

export function commandsByName(features: readonly Feature[]): ReadonlyMap<string, Command> {
  return new Map(features.flatMap(({ commands }) => commands.map((definition) => [definition.name, definition])));
}
