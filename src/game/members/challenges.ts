import type { Database } from '../../db/database.js';
import { type MatchRow, type MatchTable, updateMatch } from '../../db/matches.js';
import { otherSide, type Side } from '../../engine/battle/fighter.js';
import { claimableAt, type MatchProgress, matchStatus } from '../../engine/deadlines.js';
import { refuse } from '../../engine/refusal.js';
import { time } from '../../i18n/markup.js';
import type { Screen } from '../../screens/screen.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';
import { type Command, type CommandKind, command } from '../command.js';
import type { Context } from '../context.js';
import { serial } from '../options/options.js';
import { refuseShowing } from '../refusals/refusal-with-screen.js';
import { notify } from './notices.js';

/**
 * A match between two players that one offers and the other accepts. The challenger is side 0. Expiry, the answers,
 * stale buttons and claiming a win from an absent opponent are the same for every kind.
 */
export interface Contest<Row extends MatchRow, Group> {
  /** The group of its commands, and the option by which their buttons name a row. */
  readonly group: Group;
  readonly option: string;
  readonly table: MatchTable;
  /** The refusal for a player who is in one already, and the notice that tells a challenger of an acceptance. */
  readonly words: { readonly underWay: string; readonly accepted: string };
  find(db: Database, id: number): Row | undefined;
  /** The player's one match. Merely being challenged does not count, or anyone could keep anyone busy. */
  current(context: Context): Row | undefined;
  /** The players by side. The computer is `null`. */
  players(context: Context, row: Row): readonly [number, number | null];
  /** The world that it is played in, if it has one. */
  world?(context: Context, row: Row): string;
  sideToMove(row: Row): Side | undefined;
  begin(context: Context, row: Row): Row;
  /** Ends it against a side that has let its time run out. */
  timeOut(context: Context, row: Row, loser: Side): Row;
  screen(context: Context, row: Row): Screen;
}

type Verb = 'show' | 'accept' | 'decline' | 'claim';

/** Accepting only edits the challenge, which a challenger who has waited this long may no longer be watching. */
const AWAY_MS = 30_000;

export function ensureOverdue(context: Context, match: MatchProgress, wait?: number): void {
  const due = claimableAt(match, context, wait);
  if (context.now < due) refuse('too-early', { when: time(due) });
}

/** The one lifecycle of challenges, for one kind of them. */
export class Challenges<Row extends MatchRow, Group extends string> {
  constructor(private readonly contest: Contest<Row, Group>) {}

  /** Refuses, and shows the match as it stands. */
  refuseOver(code: string, row: Row): never {
    return refuseShowing(code, {}, (context) => this.contest.screen(context, row));
  }

  ensureFree(context: Context): void {
    const current = this.contest.current(context);
    if (current) this.refuseOver(this.contest.words.underWay, current);
  }

  /** The match that a button names, with the player's side of it. With a status, it must be in that one. */
  open(context: Context, id: number, status?: MatchProgress['status']): { row: Row; side: Side } {
    const { find, players, world } = this.contest;
    const row = find(context.db, id) ?? refuse('match-gone');
    const side = players(context, row).indexOf(context.player.id);
    if (side !== 0 && side !== 1) refuse('match-not-yours');
    if (world) context.enter(world(context, row));
    if (status && matchStatus(row, context.now) !== status) this.refuseOver('match-moved-on', row);
    return { row, side };
  }

  withdraw(context: Context, row: Row): Row {
    return updateMatch(context.db, this.contest.table, row, { status: 'withdrawn', at: context.now });
  }

  /** The buttons that every kind has: `show`, `accept`, `decline` and `claim`. */
  commands(): Command<`${Group} ${Verb}`, Record<string, typeof serial>>[] {
    const { group, option, screen } = this.contest;
    const button = (verb: Verb, kind: CommandKind, run: (context: Context, id: number) => Screen) =>
      command({
        name: `${group} ${verb}`,
        kind,
        hidden: true,
        options: { [option]: serial },
        run: (context, values) => run(context, Number(values[option])),
      });
    return [
      button('show', 'view', (context, id) => ({ ...screen(context, this.open(context, id).row), fresh: true })),
      button('accept', 'act', (context, id) => screen(context, this.accept(context, id))),
      button('decline', 'act', (context, id) =>
        screen(context, this.withdraw(context, this.open(context, id, 'offered').row)),
      ),
      button('claim', 'act', (context, id) => screen(context, this.claim(context, id))),
    ];
  }

  private accept(context: Context, id: number): Row {
    const { players, world, words, begin } = this.contest;
    const { row, side } = this.open(context, id, 'offered');
    if (side === 0) refuse('own-challenge');
    this.ensureFree(context);
    const [playerId] = players(context, row);
    context.ensureApproachable({ id: context.playerWithId(playerId).userId });
    if (context.now - row.at >= AWAY_MS)
      notify(context, { playerId, world: world?.(context, row) ?? DEFAULT_WORLD }, words.accepted);
    return begin(context, row);
  }

  private claim(context: Context, id: number): Row {
    const { row, side } = this.open(context, id, 'playing');
    if (this.contest.sideToMove(row) === side) refuse('your-turn');
    ensureOverdue(context, row);
    return this.contest.timeOut(context, row, otherSide(side));
  }
}
