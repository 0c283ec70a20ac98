import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Kennel } from '../../db/companions.js';
import type { Hero } from '../../db/heroes.js';
import { activities, participants } from '../../db/schema/activities.js';
import { NO_WORLD } from '../../db/schema/honours.js';
import type { Side } from '../../engine/battle/fighter.js';
import type { ActivityStatus } from '../../engine/deadlines.js';
import { deadlineOf, OFFER_MS, statusAt, TURN_MS } from '../../engine/deadlines.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { time } from '../../i18n/markup.js';
import type { Screen } from '../../screens/screen.js';
import { unhighlighted } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import type { Context } from '../context.js';
import { kennelsIn } from '../members/kennels.js';
import { refuseShowing } from '../refusals/refusal-with-screen.js';
import { isStale } from '../request.js';
import type { ServerContext } from '../server-context.js';
import type { Activity, Participant } from './store.js';
import { activitiesWhere, hasParticipant, isLive, storeActivity } from './store.js';

/** A match that one player offers and another accepts. The challenger has seat 0. */
interface Challenge<State> {
  /** The notice that tells a challenger of an acceptance. */
  readonly accepted: string;
  seatToMove(activity: Activity<State>): number | undefined;
  begin(context: Context, activity: Activity<State>): Activity<State>;
  /** Ends it against the seat that has let its time run out, where the other can claim that. */
  timeOut?(context: Context, activity: Activity<State>, loser: Side): Activity<State>;
}

const WORDS = { gone: 'match-gone', notYours: 'match-not-yours', over: 'match-moved-on', stale: 'match-moved-on' };

/** All that is particular to a kind of activity. */
export interface ActivityRules<State> {
  /** As it is stored. */
  readonly kind: string;
  readonly emoji: string;
  /** It is between players, and needs neither heroes nor a world. */
  readonly isHeroless?: boolean;
  /** Anyone may look at it, and it goes on when one of its participants is gone. */
  readonly isGroup?: boolean;
  /** It goes on beside a player's other games: they can be in several, and their own screens do not lead back to it. */
  readonly isAside?: boolean;
  /** How long it stays on offer, and how long it waits for a move, where those are not the usual times. */
  readonly offerMs?: number;
  readonly turnMs?: number;
  /** The keys of the button that leads back to it, and of its refusals. */
  readonly words: { readonly show: string; readonly underWay: string } & Partial<typeof WORDS>;
  readonly challenge?: Challenge<State>;
  screen(context: Context, activity: Activity<State>): Screen;
  /** A participant's hero is being deleted, or their player is banned. Nobody may be left waiting on them. */
  leave?(context: Context, activity: Activity<State>, who: Participant): void;
  /** The ids that it uses and that a new version of its world lacks. */
  missingIds?(world: World, activity: Activity<State>): string[];
  /** Ends it with no winner, where more is due than to withdraw it. */
  callOff?(context: ServerContext, activity: Activity<State>): void;
}

type Changes<State> = Partial<State> | Partial<Activity>;

/** What a screen knows of any activity. */
export interface ActivityView<State> extends Wording {
  readonly activity: Activity<State>;
  readonly status: ActivityStatus;
  readonly deadline: number;
  /** By seat: the heroes' names or, where there are no heroes, the players'. */
  readonly names: readonly string[];
  /** By seat, where there is a fight. */
  readonly kennels?: readonly Kennel[];
}

/** The one lifecycle of whatever is open between members, for one kind of it. */
export class ActivityKind<State extends object = object> {
  constructor(readonly rules: ActivityRules<State>) {}

  where({ db, server }: ServerContext, ...fits: (SQL | undefined)[]): Activity<State>[] {
    const isOurs = and(eq(activities.kind, this.rules.kind), sql`+${activities.serverId} = ${server.id}`);
    return activitiesWhere(db, isOurs, ...fits) as Activity<State>[];
  }

  /** The one that a player is in. Merely being invited does not count, or anyone could keep anyone busy. */
  current(context: Context, playerId = context.player.id): Activity<State> | undefined {
    if (this.rules.isAside) return undefined;
    const isIn = hasParticipant(eq(participants.playerId, playerId), eq(participants.presence, 'joined'));
    return this.where(context, isIn, isLive(context.now), eq(activities.world, this.worldOf(context)))[0];
  }

  ensureFree(context: Context): void {
    const current = this.current(context);
    if (current) this.refuseOver(this.rules.words.underWay, current);
  }

  /** Puts one on offer. The player who does so has the first seat. */
  offer(context: Context, state: State, ...others: Omit<Participant, 'seat'>[]): Activity<State> {
    const { db, server, player, now } = context;
    const { kind, isHeroless, offerMs = OFFER_MS } = this.rules;
    for (const { userId, name } of others.map(({ playerId }) => context.playerWithId(playerId)))
      context.ensureNotBlocking(userId, name);
    const own = { playerId: player.id, heroId: isHeroless ? null : context.hero.id, presence: 'joined' } as const;
    const seats = [own, ...others].map((who, seat) => ({ ...who, seat }));
    const row = {
      id: 0,
      serverId: server.id,
      world: this.worldOf(context),
      kind,
      version: 0,
      at: now,
      waitMs: offerMs,
    };
    return storeActivity(db, { ...state, ...row, status: 'offered', participants: seats });
  }

  /** Stores a change that leaves its buttons and its deadline as they are. */
  update({ db }: ServerContext, activity: Activity<State>, changes: Changes<State>): Activity<State> {
    return storeActivity(db, { ...activity, ...changes }, activity);
  }

  /** Stores a move, which makes its buttons stale and begins the wait for the next. */
  advance(context: ServerContext, activity: Activity<State>, status: Activity['status'], changes: Changes<State> = {}) {
    const progress = { status, version: activity.version + 1, at: context.now, waitMs: this.rules.turnMs ?? TURN_MS };
    return this.update(context, activity, { ...changes, ...progress });
  }

  /** The one that a button names, if it is in one of some statuses. The rest of the request is played in its world. */
  find(context: Context, id: number, ...statuses: ActivityStatus[]): Activity<State> {
    const words = { ...WORDS, ...this.rules.words };
    const activity = this.where(context, eq(activities.id, id))[0] ?? refuse(words.gone);
    if (!this.rules.isGroup) this.seatIn(context, activity);
    if (!this.rules.isHeroless) context.enter(activity.world);
    if (statuses.length > 0 && !statuses.includes(statusAt(activity, context.now)))
      this.refuseOver(words.over, activity);
    return activity;
  }

  /** One that the player is playing, for a button that counts only on the version that it was drawn for. */
  findFresh(context: Context, id: number): Activity<State> {
    const activity = this.find(context, id, 'playing');
    this.seatIn(context, activity);
    this.ensureFresh(context, activity);
    return activity;
  }

  ensureFresh(context: Context, activity: Activity<State>): void {
    if (isStale(context, String(activity.version))) this.refuseOver(this.rules.words.stale ?? WORDS.stale, activity);
  }

  seatIn({ player }: Context, activity: Activity<State>): number {
    const own = activity.participants.find(({ playerId, presence }) => playerId === player.id && presence !== 'left');
    return own?.seat ?? refuse(this.rules.words.notYours ?? WORDS.notYours);
  }

  /** Refuses, and shows the activity as it stands. */
  refuseOver(code: string, activity: Activity<State>): never {
    return refuseShowing(code, {}, (context) => this.show(context, activity));
  }

  show(context: Context, activity: Activity<State>, screen = this.rules.screen(context, activity)): Screen {
    // The player may be in another by now, and then a rematch would be refused.
    const isPast = activity.status === 'over' && this.current(context) !== undefined;
    return { ...(isPast ? unhighlighted(screen) : screen), stamp: String(activity.version) };
  }

  viewOf(context: Context, activity: Activity<State>): ActivityView<State> {
    const { t, isTerminal, now } = context;
    const names: string[] = [];
    for (const { seat, playerId, heroId } of activity.participants)
      names[seat] =
        heroId === null ? context.playerWithId(playerId).name : context.heroWithId(heroId).state.player.name;
    const world = this.rules.isHeroless ? context.world : context.worldWithId(activity.world);
    return {
      t,
      world,
      isTerminal,
      activity,
      names,
      kennels: 'bout' in activity ? kennelsIn(context, activity) : undefined,
      status: statusAt(activity, now),
      deadline: deadlineOf(activity, context),
    };
  }

  private worldOf(context: Context): string {
    return this.rules.isHeroless ? NO_WORLD : context.world.id;
  }
}

/** The two heroes of a trade or a duel, by seat. */
export function pairIn(context: ServerContext, { participants: [first, second] }: Activity): [Hero, Hero] {
  return [context.heroWithId(first?.heroId ?? 0), context.heroWithId(second?.heroId ?? 0)];
}

export function ensureOverdue(context: Context, activity: Activity): void {
  const due = deadlineOf(activity, context);
  if (context.now < due) refuse('too-early', { when: time(due) });
}
