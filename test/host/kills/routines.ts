import assert from 'node:assert/strict';

/** Members who type the same few commands for ever, each of which enters gold in a ledger exactly once. */
class Routine {
  answered = 0;
  lastAnswer = '';

  constructor(
    readonly steps,
    readonly reasons: string[],
  ) {}

  async move() {
    const [member, command, options] = this.steps[this.answered % this.steps.length];
    this.lastAnswer = (await member.command(command, options)).text;
    this.answered += 1;
  }

  /** At most one move, the last, is in doubt. Returns 1 if it was kept. */
  async verify(rows) {
    const names = this.steps.map(([member]) => member.name);
    const [{ kept }] = rows(
      `select count(*) as kept from ledger join heroes on heroes.id = hero_id
        where asset = 'gold' and name in ('${names.join("','")}') and reason in ('${this.reasons.join("','")}')`,
    );
    const unanswered = kept - this.answered;
    assert(unanswered >= 0, `${names[0]} lost ${-unanswered} acknowledged moves, or was refused: ${this.lastAnswer}`);
    assert(unanswered <= 1, `${names[0]} has moves that happened twice`);
    this.answered = kept;
    return unanswered;
  }
}

export function shopping(member, friend) {
  const potion = { item: 'healing-potion' };
  const steps = [
    [member, 'buy', potion],
    [member, 'give', { player: friend, gold: 1 }],
    [member, 'sell', potion],
  ];
  return new Routine(steps, ['buy', 'give', 'sell']);
}

/** One crafts what the other orders. Each pair needs an item of its own. */
export function crafting(crafter, buyer, item: string) {
  const steps = [
    [crafter, 'craft', { recipe: item }],
    [buyer, 'market order', { item, price: 5 }],
    [crafter, 'market sell', { item, price: 5 }],
  ];
  return new Routine(steps, ['craft', 'order', 'market-sale']);
}
