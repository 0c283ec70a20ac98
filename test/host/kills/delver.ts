import assert from 'node:assert/strict';
import { decodeClick } from '../../../src/discord/custom-id.js';
import { DAY_MS, dayOf, weekOf } from '../../../src/engine/calendar.js';
import { sum } from '../../../src/engine/numbers.js';
import { dateOf } from '../../../src/features/descent/days.js';

const buttonFor = (screen, command: string) =>
  screen.buttons.find(({ custom_id: id, disabled }) => !disabled && id?.includes(command));

/** A finished hero who chooses finds, supplies the front and plays the daily Descent, badly. */
export class Delver {
  /** Of the moves in a run, and the choices of a find. */
  sent = 0;
  answered = 0;
  /** The game drops old rows, so these are remembered from one check to the next. */
  readonly runs = new Map();
  readonly deeds = new Map();
  private last;
  private screen;
  private errands = [];

  constructor(
    readonly member,
    private readonly now: () => number,
  ) {}

  async move() {
    const { member, screen } = this;
    const button =
      screen &&
      (buttonFor(screen, 'descent choose') ?? buttonFor(screen, 'descent act') ?? buttonFor(screen, 'relic take'));
    const supplies = screen?.selects.flatMap(({ options }) => options).find(({ value }) => /war supply/.test(value));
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
    if (supplies) await member.choose(screen, supplies.value);
    if (this.errands.length === 0)
      this.errands = [0, 1, 2].flatMap((ago) => [
        ['war'],
        ['relic find'],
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
      .map(({ payout, find }) => ({ ...JSON.parse(payout), find }));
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
      `select id, day, version, finished, payout, run ->> 'hasBeatenGuardian' as find from descents where ${this.isMine}`,
    ))
      this.runs.set(run.id, { ...run, find: run.find ?? this.runs.get(run.id)?.find });
    return sum([...this.runs.values()].map(({ version }) => version)) + this.ledger(rows, 'find').length;
  }

  private verifyRewards(rows) {
    const { payouts, runs } = this;
    const same = (actual, expected, what) => assert.deepEqual(actual, expected, `${this.member.name}: ${what}`);
    const tally = (name) => rows(`select value from tallies where ${this.isMine} and name = ?`, name)[0]?.value ?? 0;
    same(new Set([...runs.values()].map(({ day }) => day)).size, runs.size, 'one run a day');
    same(tally('descents'), payouts.length, 'each run ends once');
    const paid = this.ledger(rows, 'descent').filter(({ asset }) => asset === 'gold');
    same(sum(paid.map(({ amount }) => amount)), sum(payouts.map(({ gold }) => gold)), 'each run pays once');

    for (const deed of rows(
      `select week, kind, subject, points >= target as held from deeds join fronts on fronts.id = front_id
        where ${this.isMine}`,
    ))
      this.deeds.set(`${deed.week} ${deed.kind} ${deed.subject}`, deed);
    const deeds = [...this.deeds.values()];
    const supplied = deeds.filter(({ kind }) => kind === 'supplies');
    same(this.ledger(rows, 'supplies').length, supplied.length, 'each delivery counts once');
    const held = new Set(deeds.filter(({ held, week }) => held && week < weekOf(this.now())).map(({ week }) => week));
    same(tally('fronts-held'), held.size, 'each front that held is settled once');

    const bosses = rows(`select 1 from claims where ${this.isMine} and what like 'find:%:boss:%'`).length;
    const finds = rows(`select 1 from finds where ${this.isMine}`).length + this.ledger(rows, 'find').length;
    same(finds, bosses + held.size + payouts.filter(({ find }) => find).length, 'each find is had once');
  }
}
