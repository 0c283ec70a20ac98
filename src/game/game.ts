import { type Database, rowsWritten, withShortLockWait } from '../db/database.js';
import { sqliteCode } from '../db/files.js';
import { isFirstSighting } from '../db/players.js';
import { Refusal, refuse } from '../engine/refusal.js';
import { UnknownId, type World } from '../engine/world.js';
import { myGame, nav } from '../screens/controls.js';
import type { Screen } from '../screens/screen.js';
import { PoolLimit } from '../workers/worker-process.js';
import type { Command } from './command.js';
import { kindOf } from './command.js';
import { Context } from './context.js';
import { execute, provideHeroFor } from './execute.js';
import { commandsByName, type Feature } from './feature.js';
import { noteForm, withFormAgain } from './forms.js';
import { Postponed } from './heavy-work.js';
import { Library } from './library.js';
import { describeError, type Log } from './log.js';
import { stopControl } from './members/dm-choice.js';
import { MOST_SUGGESTIONS, TYPED_LENGTH } from './options/options.js';
import { presentScreen, withWaiting, withWayOn } from './present.js';
import { RateLimit } from './rate-limit.js';
import { inChannel } from './refusals/channels.js';
import { refuseShowing } from './refusals/refusal-with-screen.js';
import { refusalScreen } from './refusals/remedies.js';
import { ensureAdmitted } from './refusals/switches.js';
import { bareRefusal, replyTo, stampOf } from './reply.js';
import type { Reply, Request, Suggestion } from './request.js';
import { isStale } from './request.js';
import type { Services } from './server-context.js';
import { isStorageFailure, STORAGE, Troubles } from './troubles.js';

interface GameOptions {
  readonly db: Database;
  readonly log: Log;
  readonly features: readonly Feature[];
  readonly frontEnd: Services['frontEnd'];
  readonly commandsPerMinute?: number;
  readonly dmsOptIn?: boolean;
  readonly worlds?: readonly World[];
  readonly clock?: () => number;
}

/** Nothing, if the request has been answered before. */
export type RequestOutcome = Reply | Postponed | undefined;
/** What a front end does while heavy work is under way. */
type Meanwhile = (work: Promise<unknown>, isBrief: boolean) => Promise<void>;

/** Autocomplete asks again at every few keystrokes. */
const SUGGESTIONS_PER_COMMAND = 5;

/**
 * Waiting for a lock blocks everyone, so after one long wait the next are short, until a request gets through.
 * Background work can always come back later.
 */
const LOCK_WAIT_MS = { first: 1000, again: 10, background: 50 };

const isLocked = (error: unknown): boolean => /^SQLITE_(BUSY|LOCKED)/.test(sqliteCode(error) ?? '');

/** Throws again whatever is no refusal. */
function asRefusal(error: unknown): Refusal {
  if (error instanceof UnknownId) return new Refusal('world-changed', { id: error.id });
  if (error instanceof Refusal) return error;
  throw error;
}

/** The dispatcher: each request is one synchronous transaction, so there are no locks, queues or races. */
export class Game {
  readonly services: Services;
  readonly clock: () => number;
  /** Settles when a worker has done with the database. Until then, requests are postponed. */
  pause: Promise<unknown> | undefined;
  private readonly limit: RateLimit;
  private readonly suggestionLimit: RateLimit;
  private readonly transaction: { immediate<T>(work: () => T): T };
  private lockWait = 0;

  constructor({ db, log, features, frontEnd, commandsPerMinute = 0, dmsOptIn, worlds, clock = Date.now }: GameOptions) {
    this.services = {
      db,
      log,
      troubles: new Troubles(log),
      library: new Library(db, worlds),
      features,
      commands: commandsByName(features),
      frontEnd,
      dmsOptIn,
      onlineSince: clock(),
    };
    let latest = clock();
    this.clock = () => {
      const now = clock();
      if (now < latest) this.services.onlineSince = now;
      latest = now;
      return now;
    };
    this.limit = new RateLimit(commandsPerMinute);
    this.suggestionLimit = new RateLimit(commandsPerMinute * SUGGESTIONS_PER_COMMAND);
    this.transaction = db.$client.transaction((work: () => unknown) => work()) as Game['transaction'];
    this.waitForLocks(LOCK_WAIT_MS.first);
  }

  /** Answers a request, heavy work and all, or returns nothing if it has been answered before. It never throws. */
  async respond(request: Request): Promise<Reply | undefined> {
    return this.finish(request, this.handleTogether([request])[0]);
  }

  /** Like `respond`, for a request that is known to need no heavy work. */
  handle(request: Request): Reply | undefined {
    const [outcome] = this.handleTogether([request]);
    return outcome instanceof Postponed ? bareRefusal(request, 'workers-busy') : outcome;
  }

  /** Sees a postponed request through. It is played again only after `meanwhile`, and not at all if that fails. */
  async finish(request: Request, first: RequestOutcome, meanwhile?: Meanwhile): Promise<Reply | undefined> {
    const held: unknown[] = [];
    let outcome = first;
    while (outcome instanceof Postponed) {
      const work = Promise.allSettled([outcome.work()]);
      const [[done]] = await Promise.all([work, meanwhile?.(work, outcome.isBrief)]);
      if (done.status === 'rejected') return this.apologise(request, done.reason);
      held.push(done.value);
      outcome = this.handleAlone(request, this.clock());
    }
    return outcome;
  }

  /**
   * Plays each in turn, with one commit, and so one wait for the disk, for them all. A refusal rolls
   * back to its own savepoint. After any other failure none has happened, and each is then tried alone.
   */
  handleTogether(requests: readonly Request[]): RequestOutcome[] {
    const now = this.clock();
    const limited = requests.map((request) => this.tooFast(request, now));
    if (limited.filter((refusal) => !refusal).length > 1) {
      try {
        return this.transact(() => requests.map((request, index) => limited[index] ?? this.decide(request, now)));
      } catch (error) {
        if (isLocked(error)) this.waitForLocks(LOCK_WAIT_MS.again);
      }
    }
    return requests.map((request, index) => limited[index] ?? this.handleAlone(request, now));
  }

  /** Looks at the game as a player would, and keeps nothing that the look wrote. It may be `Postponed`. */
  peek<T>(request: Request, look: (context: Context) => T): T | undefined {
    const client = this.services.db.$client;
    try {
      this.ensureUnpaused();
      client.exec('begin');
      return look(new Context(this.services, request, this.clock()));
    } catch (error) {
      if (error instanceof Postponed) throw error;
      if (!(error instanceof Refusal)) this.services.log.warn({ error: describeError(error) }, 'Suggestions failed');
      return undefined;
    } finally {
      if (client.inTransaction) client.exec('rollback');
    }
  }

  suggest(request: Request, option: string, typed: string, most = MOST_SUGGESTIONS): Suggestion[] {
    const definition = this.services.commands.get(request.command);
    if (!definition || (definition.admin && !request.admin)) return [];
    if (this.suggestionLimit.secondsToWait(request.user.id, this.clock()) > 0) return [];
    const suggestions = this.peek(request, (context) => {
      ensureAdmitted(context, definition);
      provideHeroFor(context, definition);
      return definition.options[option]
        ?.suggest?.(context, typed.slice(0, TYPED_LENGTH))
        .slice(0, most)
        .map(({ id, label }) => ({ label: label(), value: id }));
    });
    return suggestions ?? [];
  }

  /** Lets a worker hold the database's lock, while requests wait for it instead of being turned away. */
  pauseFor<T>(work: Promise<T>): Promise<T> {
    this.pause = Promise.allSettled([work]);
    return work.finally(() => {
      this.pause = undefined;
    });
  }

  /** Does work that nobody waits for, and tells whether it was done. A failure is a trouble of that name. */
  inBackground(name: string, work: () => void): boolean {
    const { db, troubles } = this.services;
    if (this.pause) return false;
    try {
      withShortLockWait(db, LOCK_WAIT_MS.background, () => this.watchingWrites(work));
      troubles.end(name);
      return true;
    } catch (error) {
      troubles.warn(name, 'Housekeeping failed', error);
      return false;
    }
  }

  private ensureUnpaused(): void {
    const { pause } = this;
    if (pause) throw new Postponed(() => pause, true);
  }

  private watchingWrites<T>(work: () => T): T {
    const { db, troubles } = this.services;
    if (!troubles.has(STORAGE)) return work();
    const before = rowsWritten(db);
    const result = work();
    if (rowsWritten(db) !== before) troubles.end(STORAGE);
    return result;
  }

  private tooFast(request: Request, now: number): Reply | undefined {
    const seconds = this.limit.secondsToWait(request.user.id, now);
    return seconds > 0 ? bareRefusal(request, 'too-fast', { seconds, most: this.limit.perMinute }) : undefined;
  }

  private handleAlone(request: Request, now: number): RequestOutcome {
    try {
      return this.transact(() => this.decide(request, now));
    } catch (error) {
      return error instanceof Postponed ? error : this.apologise(request, error);
    }
  }

  private transact<T>(work: () => T): T {
    this.ensureUnpaused();
    const result = this.watchingWrites(() => this.transaction.immediate(work));
    this.waitForLocks(LOCK_WAIT_MS.first);
    return result;
  }

  /** A refused request is remembered too, or a repeat of it could succeed later, after the player was told no. */
  private decide(request: Request, now: number): Reply | undefined {
    const { db, commands } = this.services;
    const definition = commands.get(request.command);
    const isView = definition !== undefined && kindOf(definition, request.args) === 'view';
    if (request.id !== undefined && !isView && !isFirstSighting(db, request.id, now)) return undefined;
    try {
      // Inside a transaction, another is a savepoint.
      return this.transaction.immediate(() => {
        const context = new Context(this.services, request, now);
        const admitted = this.admit(context, definition);
        const screen = inChannel(context, admitted, () => this.play(context, admitted));
        return replyTo(context, withWayOn(context, noteForm(context, screen)));
      });
    } catch (error) {
      const refusal = asRefusal(error);
      const context = new Context(this.services, request, now);
      const reply = replyTo(context, withFormAgain(context, refusalScreen(context, refusal)));
      context.forgetNewcomer();
      return { ...reply, refusal: refusal.code };
    }
  }

  private admit(context: Context, definition: Command | undefined): Command {
    const { request } = context;
    if (!definition || (definition.hidden && !request.click)) refuse('no-such-command');
    if (definition.admin && !request.admin) refuse('admins-only');
    ensureAdmitted(context, definition);
    return definition;
  }

  private play(context: Context, definition: Command): Screen {
    const { request } = context;
    const { click } = request;
    if (click?.isOutdated)
      refuseShowing('outdated', {}, (fresh) =>
        definition.anywhere
          ? { rows: [[stopControl(fresh.t), nav(fresh.t, 'inbox')]] }
          : withWaiting(fresh, presentScreen(fresh)),
      );
    if (click?.owner && click.owner !== request.user.id) {
      refuseShowing('not-yours', {}, ({ t }) => ({ rows: [[myGame(t)]] }));
    }
    if (click && definition.kind === 'move' && isStale(context, stampOf(context)))
      refuseShowing('stale', {}, presentScreen);
    return execute(context, definition, request.args);
  }

  private apologise(request: Request, error: unknown): Reply {
    if (error instanceof Refusal) return bareRefusal(request, error.code, error.facts);
    const { log, troubles } = this.services;
    if (isLocked(error) || isStorageFailure(error)) {
      if (isLocked(error)) this.waitForLocks(LOCK_WAIT_MS.again);
      troubles.unwritable(error);
      return bareRefusal(request, isLocked(error) ? 'storage-busy' : 'storage-failed');
    }
    log.error(
      { command: request.command, error: describeError(error, Object.values(request.args)) },
      'A command failed',
    );
    return bareRefusal(request, error instanceof PoolLimit ? 'workers-busy' : 'unexpected');
  }

  private waitForLocks(milliseconds: number): void {
    if (this.lockWait !== milliseconds) this.services.db.$client.pragma(`busy_timeout = ${milliseconds}`);
    this.lockWait = milliseconds;
  }
}
