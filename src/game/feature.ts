import type { EscrowHolder } from '../db/audit.js';
import type { Database } from '../db/database.js';
import type { Hero } from '../db/heroes.js';
import type { Rows } from '../db/queries.js';
import type { Collected } from '../engine/achievements/career.js';
import type { Step } from '../engine/play.js';
import type { Goods, World } from '../engine/world.js';
import type { Banner, CardFrame, HeroCard } from '../pictures/picture.js';
import type { CommandName, Control } from '../screens/screen.js';
import type { Wording } from '../screens/view.js';
import type { Command } from './command.js';
import type { Context } from './context.js';
import type { Job } from './jobs.js';
import type { Board } from './members/boards.js';
import type { NewsLine, TodayLine } from './news/lines.js';
import type { Remedy } from './refusals/remedies.js';
import type { Effort } from './rewards/efforts.js';
import type { Owner } from './rewards/tallies.js';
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
export type Shortcuts = Partial<Record<ShortcutGroup, readonly (CommandName | Control | false | undefined)[]>>;

/** Goods that have left a hero's bag and are still theirs. */
export interface Holding {
  readonly goods: Goods;
  giveBack(): void;
}

/** A line above whatever screen of their own a player is shown next. */
export interface Note {
  /** It is about something that needs an admin's hand, and is for them alone. */
  readonly admin?: boolean;
  /** Gives the line, if there is one, and marks it as told. */
  take(context: Context): string | undefined;
}

/** What a feature adds to screens that are not its own. */
interface ScreenHooks {
  readonly notes?: readonly Note[];
  /** What to offer with each of its refusals, by cause. */
  readonly remedies?: Readonly<Record<string, Remedy>>;
  readonly boards?: readonly Board[];
  /** Its ways in from the More screen. The player may have no hero. */
  shortcuts?(context: Context): Shortcuts;
  /** The way back to whatever waits for the player, since its message may be long out of sight. */
  waiting?(context: Context): Control | undefined;
  /** Its line in `/today`. The player may have no hero. */
  today?(context: Context): TodayLine | undefined;
  /** Its lines about one past day. They are worded when they are read, so a renamed or erased player leaves them. */
  news?(context: ServerContext, wording: Wording, day: number): NewsLine[];
  /** What a hero has earned for their card: a frame, or one more figure. */
  card?(context: Context, hero: Hero): { frame?: CardFrame; stat?: HeroCard['stats'][number] };
  /** The state of the war, for the map: its flags, and the same in words. */
  banners?(context: Context): { flags: Banner[]; text: string } | undefined;
}

/** What a feature does when something happens elsewhere. Each runs in the transaction of what it follows. */
interface EventHooks {
  /** Follows each of a hero's own moves. */
  afterMove?(context: ServerContext, hero: Hero, step: Step): void;
  /** Follows each change to one of a player's tallies. */
  afterTally?(context: ServerContext, owner: Owner): void;
  /** Follows a daily run or a raid win. Returns what that added to the week's front. */
  afterEffort?(context: ServerContext, effort: Effort): number;
  /** Leaves nobody waiting on a hero who is about to be deleted. Rows that refer to the hero go by themselves. */
  heroLeaves?(context: Context, hero: Hero): void;
  /** Leaves nobody waiting on, or dealing with, a hero whose player has been banned. */
  heroBanned?(context: Context, hero: Hero): void;
  /** Puts a hero's new name into whatever holds a copy of the old one. */
  heroRenamed?(context: ServerContext, hero: Hero): void;
  /** The player is about to be erased. It takes their words out of rows that will outlast them. */
  playerErased?(context: Context): void;
  /** The player has blocked somebody. */
  blocked?(context: Context, userId: string): void;
  /** A new version of a world has been stored. */
  worldReplaced?(context: Context, world: World): void;
}

/** What a feature knows that others need to, since none may import another. */
interface QueryHooks {
  /** The family that most of a player's finds come from. */
  veinOf?(context: ServerContext, owner: Required<Owner>): string | undefined;
  /** What a player's reliquary holds. */
  collected?(context: ServerContext, owner: Required<Owner>): Collected;
  /** The items that the player's collections still lack. */
  lacks?(context: Context): string[];
  /** The names of the other players who are looking for an item. */
  wantedBy?(context: Context, item: string): string[];
  /** One player's invitations to another that were called off since a given time. */
  calledOff?(from: number, to: number, since: number): Rows;
}

/** How a feature with tables of its own takes part in the audit, the export and the life of a world. */
interface StorageHooks extends EscrowHolder {
  /** Its rows about a player, for the export. Erasing reaches them by their foreign keys. */
  personalData?(playerId: number): Rows[];
  /** Fields that it adds to a hero's entry in the export. */
  heroExport?(context: ServerContext, hero: Hero): object;
  /** What it holds of a hero's goods, so that an admin's removal can reach them. */
  holdings?(context: Context, hero: Hero): Holding[];
  /** Its rows that go with a world and hang from no hero. */
  worldData?(serverId: string, world: string): Rows[];
  /** The ids that its rows use and that a new version of a world lacks. */
  missingIds?(context: ServerContext, world: World): string[];
  /** Drops what has served its purpose. It runs at the start and then hourly. */
  cleanUp?(db: Database, now: number): void;
}

/**
 * One system of the game. It needs only a topic and commands; the hooks are its part in whatever concerns all systems.
 * The game loops over the list of features, so no other file names a feature's tables.
 */
export interface Feature<Commands extends readonly Command[] = readonly Command[]>
  extends ScreenHooks,
    EventHooks,
    QueryHooks,
    StorageHooks {
  /** Where its commands are listed. Those for admins go under `admin` whatever this says. */
  readonly topic: Topic;
  readonly commands: Commands;
  /** Its commands need no hero. For any other, a world without races first gives the player one. */
  readonly heroless?: boolean;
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
