import assert from 'node:assert/strict';
import { decodeClick } from '../../../src/discord/custom-id.js';
import { DAY_MS, dayOf, weekOfDay } from '../../../src/engine/calendar.js';
import { sum } from '../../../src/engine/numbers.js';
import { dateOf } from '../../../src/features/descent/days.js';

const buttonFor = (screen, command: string) =>
  screen.buttons.find(({ custom_id: id, disabled }) => !disabled && id?.includes(command));

/** A finished hero who chooses finds, makes sorties and plays the daily Descent, badly. */
export class Delver {
  /** Of the moves in a run or a sortie, and the choices of a find. */
  sent = 0;
  answered = 0;
  /** The game drops old rows, so these are remembered from one check to the next. */
  readonly runs = new Map();
  readonly sorties = new Map();
  private last;
  private screen;
  private errands = [];

  constructor(
    readonly member,
    private readonly now: () => number,
  ) {}

  async move() {
    const { member, screen } = this;
    const moves = ['descent choose', 'descent act', 'relic take', 'sortie act'];
    const button = screen && moves.map((command) => buttonFor(screen, command)).find(Boolean);
    const onward = screen && buttonFor(screen, 'sortie leave');
    if (button) {
      const { args, stamp: version } = decodeClick(button.custom_id);
      // Runs are given up at all depths that count, so that many kills fall near a payment.
      const givesUp = Number(version) > 3 + ((Number(args.run) * 7) % 40);
      const shown = screen.snapshot();
      this.last = () => (givesUp ? member.command('descent abandon') : member.click(shown, button));
      this.sent += 1;
      this.screen = await this.last();
      this.answered += 1;
      return;
    }
    this.last = undefined;
    if (onward) {
      this.screen = await member.click(screen.snapshot(), onward);
      return;
    }
    if (this.errands.length === 0)
      this.errands = [0, 1, 2].flatMap((ago) => [
        ['relic find'],
        ['sortie', { hold: 'commander' }],
        ['descent daily', { race: 'orc', day: dateOf(dayOf(this.now() - ago * DAY_MS)) }],
      ]);
    this.screen = await member.command(...this.errands.shift());
  }

  /** Checks what was kept, then repeats the last move as a player would, after which it must be there exactly once. */
  async verify(rows) {
    const kept = this.movesKept(rows);
    assert(kept >= this.answered, `${this.member.name} lost ${this.answered - kept} acknowledged moves`);
    await this.last?.();
    assert.equal(this.movesKept(rows), this.sent, `${this.member.name} has a move that happened twice, or never`);
    this.verifyRewards(rows);
    const unanswered = kept - this.answered;
    Object.assign(this, { answered: this.sent, screen: undefined, last: undefined, errands: [] });
    return unanswered;
  }

  get payouts() {
    return [...this.runs.values()]
      .filter(({ finished }) => finished)
      .map(({ payout, depth, find }) => ({ ...JSON.parse(payout), depth, find }));
  }

  private get isMine() {
    return `player_id = (select id from players where user_id = '${this.member.id}')`;
  }

  private ledger(rows, reason: string) {
    return rows(
      `select asset, amount from ledger join heroes on heroes.id = hero_id where ${this.isMine} and reason = ?`,
      reason,
    );
  }

  private movesKept(rows) {
    for (const run of rows(
      `select id, day, version, depth, finished, payout, run ->> 'hasBeatenGuardian' as find from descents where ${this.isMine}`,
    ))
      this.runs.set(run.id, { ...run, find: run.find ?? this.runs.get(run.id)?.find });
    for (const sortie of rows(`select id, day, version, payout, given_back from sorties where ${this.isMine}`))
      this.sorties.set(sortie.id, sortie);
    const versions = [...this.runs.values(), ...this.sorties.values()].map(({ version }) => version);
    return sum(versions) + this.ledger(rows, 'find').length;
  }

  private verifyRewards(rows) {
    const { payouts, runs } = this;
    const same = (actual, expected, what) => assert.deepEqual(actual, expected, `${this.member.name}: ${what}`);
    const tally = (name) => rows(`select value from tallies where ${this.isMine} and name = ?`, name)[0]?.value ?? 0;
    same(new Set([...runs.values()].map(({ day }) => day)).size, runs.size, 'one run a day');
    same(tally('descents'), payouts.filter(({ depth }) => depth > 0).length, 'each run that clears a room counts once');
    const paid = this.ledger(rows, 'descent').filter(({ asset }) => asset === 'gold');
    same(sum(paid.map(({ amount }) => amount)), sum(payouts.map(({ gold }) => gold)), 'each run pays once');

    const ended = [...this.sorties.values()].filter((sortie) => sortie.payout && !sortie.given_back);
    const wages = this.ledger(rows, 'sortie').filter(({ asset }) => asset === 'gold');
    same(
      wages.map(({ amount }) => amount),
      ended.map(({ payout }) => JSON.parse(payout).gold),
      'each sortie pays once',
    );
    const weeks = ended.map(({ day }) => weekOfDay(day));
    const thirds = new Set(weeks.filter((week) => weeks.filter((other) => other === week).length >= 3)).size;

    const bosses = rows(`select 1 from claims where ${this.isMine} and what like 'find:%:boss:%'`).length;
    const finds = rows(`select 1 from finds where ${this.isMine}`).length + this.ledger(rows, 'find').length;
    same(
      finds,
      bosses + thirds + tally('fronts-held') + payouts.filter(({ find }) => find).length,
      'each find is had once',
    );
  }
}
