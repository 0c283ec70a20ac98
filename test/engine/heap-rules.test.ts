import { describe, expect, it } from 'vitest';
import { weekdayOf } from '../../src/engine/calendar.js';
import { lastChance } from '../../src/engine/heap/coach.js';
import { dailyPuzzle, WEEKS_APART } from '../../src/engine/heap/daily.js';
import {
  legalMoves,
  newHeapGame,
  newPuzzle,
  playedMoves,
  positionOf,
  resign,
  takeFromHeap,
  winnerOf,
} from '../../src/engine/heap/heap.js';
import { LADDER } from '../../src/engine/heap/ladder.js';
import { bestMove, penMoves } from '../../src/engine/heap/pen.js';
import { PUPILS } from '../../src/engine/heap/pupils.js';
import { winningMoves } from '../../src/engine/heap/rule-set.js';
import { RULE_SETS, RULES } from '../../src/engine/heap/rule-sets.js';
import { rowValue } from '../../src/engine/heap/rules/kayles.js';
import { gameAgainstPen, gameBetweenMembers, startKey, takesThought } from '../../src/engine/heap/starts.js';
import { mean, upTo } from '../../src/engine/numbers.js';
import { diceFor } from '../../src/engine/rolls.js';
import { PLAYERS, winRate } from './heap-opponents.js';

const FURTHER = RULES.slice(1);
const { nim, squares, fibonacci, wythoff } = RULE_SETS;

/** The rules written out again, apart from the engine's: every position that one move leads to. */
const swap = (heaps, index, ...others) => heaps.toSpliced(index, 1, ...others);
const fromOne = (heaps) =>
  heaps.flatMap((heap, index) => upTo(heap).map((count) => ({ heaps: swap(heaps, index, heap - count) })));
const NEXT = {
  set: ({ heaps, amounts }) =>
    heaps.flatMap((heap, index) =>
      amounts.filter((count) => count <= heap).map((count) => ({ heaps: swap(heaps, index, heap - count), amounts })),
    ),
  classic: ({ heaps: [heap], limit }) => upTo(Math.min(heap, limit)).map((count) => ({ heaps: [heap - count], limit })),
  nim: ({ heaps }) => fromOne(heaps),
  squares: ({ heaps: [heap] }) =>
    upTo(14)
      .filter((root) => root * root <= heap)
      .map((root) => ({ heaps: [heap - root * root] })),
  fibonacci: ({ heaps: [heap], limit = heap - 1 }) =>
    upTo(Math.min(heap, limit)).map((count) => ({ heaps: [heap - count], limit: 2 * count })),
  wythoff: ({ heaps }) => [
    ...fromOne(heaps),
    ...upTo(Math.min(...heaps)).map((count) => ({ heaps: heaps.map((heap) => heap - count) })),
  ],
  kayles: ({ heaps }) =>
    heaps.flatMap((row, index) =>
      [1, 2].flatMap((count) =>
        upTo(row - count + 1).map((pin) => ({
          heaps: swap(heaps, index, pin - 1, row - count - pin + 1).filter(Boolean),
        })),
      ),
    ),
};

function searcher(rules) {
  const known = new Map();
  const isLost = (position) => {
    const key = `${position.heaps.toSorted()}/${position.limit}/${position.amounts}`;
    if (!known.has(key)) {
      const next = NEXT[rules](position);
      known.set(key, next.length === 0 ? !['classic', 'nim'].includes(rules) : !next.some(isLost));
    }
    return known.get(key);
  };
  return isLost;
}

const tuples = (length, most) =>
  length === 0 ? [[]] : tuples(length - 1, most).flatMap((rest) => upTo(most).map((heap) => [heap, ...rest]));
const ascending = (all) => all.filter((heaps) => heaps.every((heap, index) => index === 0 || heap >= heaps[index - 1]));
const STARTS = {
  nim: [...tuples(1, 9), ...tuples(2, 9), ...tuples(3, 9), ...ascending(tuples(4, 7)), ...ascending(tuples(5, 5))],
  squares: tuples(1, 200),
  fibonacci: tuples(1, 200).slice(1),
  wythoff: tuples(2, 42),
  kayles: [...tuples(1, 25), ...tuples(2, 12), ...ascending(tuples(3, 8)), ...ascending(tuples(5, 5))],
};

/** Every set of amounts up to 7 on a few heaps, and some wide ones on many. */
const SET_STARTS = [
  ...upTo(126).flatMap((bits) => {
    const amounts = upTo(7).filter((amount) => bits & (1 << (amount - 1)));
    return [...tuples(1, 40), ...ascending(tuples(2, 8))].map((heaps) => ({ heaps, amounts }));
  }),
  ...[
    [1, 3, 4],
    [2, 5, 6, 9, 11, 12],
    [3, 50, 199],
  ].flatMap((amounts) =>
    [...tuples(1, 200), ...ascending(tuples(3, 13)), ...ascending(tuples(4, 8))].map((heaps) => ({ heaps, amounts })),
  ),
].filter((start) => NEXT.set(start).length > 0);

describe.each(FURTHER)('PEN under the rules of %s', (rules) => {
  const ruleSet = RULE_SETS[rules];
  const isLost = searcher(rules);
  const keys = (positions) =>
    positions
      .map(({ heaps, limit }) => `${heaps}/${limit}`)
      .sort()
      .join(' ');

  it('agrees with an exhaustive search on the moves, the winning moves, and who wins', () => {
    const wrong = (STARTS[rules]?.map((heaps) => ({ heaps })) ?? SET_STARTS).filter((start) => {
      const next = NEXT[rules](start);
      const led = (moves) => keys(moves.map((move) => ruleSet.after(start, move)));
      const played = positionOf(penMoves(newHeapGame(rules, start)));
      return (
        led(ruleSet.moves(start)) !== keys(next) ||
        led(winningMoves(ruleSet, start)) !== keys(next.filter(isLost)) ||
        ruleSet.isLost(start) !== isLost(start) ||
        isLost(played) === isLost(start)
      );
    });
    expect(wrong).toEqual([]);
  });

  const dealt = upTo(60).map((seed) => gameAgainstPen(diceFor(seed, 'heap', 0), { rules }));
  const winsOf = (choose, games = dealt) =>
    games.filter((start) => {
      let game = penMoves(start);
      while (winnerOf(game) === null) {
        const { count, from } = choose(legalMoves(game), game);
        game = penMoves(takeFromHeap(game, count, from));
      }
      return winnerOf(game) === 1;
    }).length / games.length;

  it('deals varied starts, which the right moves always win', () => {
    expect(new Set(dealt.map(startKey)).size).toBeGreaterThan(3);
    expect(winsOf((_, game) => bestMove(ruleSet, positionOf(game)))).toBe(1);
  });

  it('never loses a dealt start to taking the most or the least, and seldom to chance', () => {
    const dice = diceFor(1, rules, 0);
    const habit = (pick) => (moves) =>
      dice.pick(moves.filter(({ count }) => count === pick(...moves.map((move) => move.count))));
    expect([winsOf(habit(Math.max)), winsOf(habit(Math.min))]).toEqual([0, 0]);
    expect(
      winsOf(
        dice.pick,
        upTo(5).flatMap(() => dealt),
      ),
    ).toBeLessThan(0.1);
  });

  it('leaves the fewest winning answers from a lost position, short of a win on the spot', () => {
    const answers = (position) => NEXT[rules](position).filter(isLost);
    const endsAtOnce = (position) =>
      answers(position).some((left) =>
        rules === 'nim' ? left.heaps.reduce((sum, heap) => sum + heap) === 1 : NEXT[rules](left).length === 0,
      );
    for (const game of dealt.filter(({ start }) => Math.max(...start.heaps) < 100).slice(0, 10)) {
      const { after } = playedMoves(penMoves(game))[0];
      const open = NEXT[rules](game.start).filter((position) => !endsAtOnce(position));
      expect([endsAtOnce(after), answers(after).length]).toEqual([
        false,
        Math.min(...open.map((position) => answers(position).length)),
      ]);
    }
  });
});

describe('the published tables', () => {
  it('of Nim: three heaps below 8 are lost if their XOR is 0, but single stones if they are odd in number', () => {
    const lost = ascending(tuples(3, 7)).filter((heaps) => nim.isLost({ heaps }));
    expect(lost.map((heaps) => heaps.join('')).sort()).toEqual([
      '111',
      '123',
      '145',
      '167',
      '246',
      '257',
      '347',
      '356',
    ]);
  });

  it('of squares: OEIS A030193', () => {
    expect([0, ...upTo(100)].filter((heap) => squares.isLost({ heaps: [heap] }))).toEqual([
      0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95,
    ]);
  });

  it('of Fibonacci: OEIS A139764, the least winning take', () => {
    expect(upTo(21).map((heap) => upTo(heap).find((limit) => !fibonacci.isLost({ heaps: [heap], limit })))).toEqual([
      1, 2, 3, 1, 5, 1, 2, 8, 1, 2, 3, 1, 13, 1, 2, 3, 1, 5, 1, 2, 21,
    ]);
  });

  it('of Wythoff: OEIS A001950, the larger heap of each lost pair', () => {
    const lost = upTo(41).flatMap((larger) =>
      upTo(larger)
        .filter((smaller) => wythoff.isLost({ heaps: [smaller, larger] }))
        .map((smaller) => [smaller, larger]),
    );
    expect(lost).toEqual(
      [2, 5, 7, 10, 13, 15, 18, 20, 23, 26, 28, 31, 34, 36, 39, 41].map((larger, index) => [
        larger - index - 1,
        larger,
      ]),
    );
  });

  it('of Kayles: OEIS A002186, the value of each row', () => {
    expect([0, ...upTo(27)].map(rowValue)).toEqual([
      0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7, 4, 1, 2, 8,
    ]);
  });
});

it('every puzzle of the ladder can be won, and can be lost', () => {
  expect(LADDER.length).toBeGreaterThanOrEqual(40);
  for (const { rules, position } of LADDER)
    expect(new Set(NEXT[rules](position).map(searcher(rules))), `${rules} ${position.heaps}`).toEqual(
      new Set([true, false]),
    );
});

describe('the daily puzzle', () => {
  const days = upTo(7 * WEEKS_APART + 21).map((day) => 20_800 + day);
  const puzzles = days.map((day) => dailyPuzzle(diceFor(day, 'heap', 0), day, 7));

  it('is a set on six days of seven, and has one way to win', () => {
    const searchers = Object.fromEntries(FURTHER.map((rules) => [rules, searcher(rules)]));
    expect(puzzles.slice(0, 21).filter(({ rules }) => rules === 'set')).toHaveLength(18);
    for (const game of puzzles.slice(0, 21)) {
      const ways = NEXT[game.rules](game.start).filter(searchers[game.rules]);
      expect(new Set(ways.map(({ heaps }) => heaps.toSorted().join())).size).toBe(1);
    }
  });

  it('repeats no position within a year', () => {
    const keys = puzzles.map(startKey);
    expect(keys.filter((key, day) => keys.slice(Math.max(0, day - 366), day).includes(key))).toEqual([]);
  });

  it('yields to luck less often towards the weekend', () => {
    const luck = (game) => {
      if (winnerOf(game) !== null) return winnerOf(game);
      const right = winningMoves(RULE_SETS.set, positionOf(game));
      const after = right.map(({ count, from }) => luck(penMoves(takeFromHeap(game, count, from))));
      return (mean(after) * right.length) / legalMoves(game).length;
    };
    const [early, middle, weekend] = [
      [0, 1],
      [3, 4],
      [5, 6],
    ].map((weekdays) =>
      mean(
        puzzles
          .slice(0, 140)
          .filter((_, index) => weekdays.includes(weekdayOf(days[index])))
          .map(luck),
      ),
    );
    expect([early > middle, middle > weekend]).toEqual([true, true]);
  });
});

it.each(RULES)('deals a hundred starts of %s, or every one that can be won by thinking alone', (rules) => {
  const all = { squares: tuples(1, 200), fibonacci: tuples(1, 200).slice(1), wythoff: ascending(tuples(2, 200)) }[
    rules
  ];
  const fair = all?.filter(
    (heaps) => RULE_SETS[rules].isLost({ heaps }) && takesThought(newHeapGame(rules, { heaps })),
  );
  for (const [deal, wanted] of [
    [gameAgainstPen, fair?.length ?? 100],
    [gameBetweenMembers, 100],
  ]) {
    const seen = new Set();
    for (let seed = 0; seen.size < wanted && seed < 2000; seed++)
      seen.add(startKey(deal(diceFor(seed, 'heap', 0), { rules })));
    expect(seen.size).toBe(wanted);
  }
});

it('has pupils from one who loses to chance to one who seldom does, whose flaws are worth knowing', () => {
  const rate = (player, pupil) => mean(['classic', 'set'].map((rules) => winRate(PLAYERS[player], pupil, rules, 60)));
  expect([rate('random', 'blot') > 40, rate('random', 'quill') < 20]).toEqual([true, true]);
  for (const pupil of PUPILS) expect(rate('knowing', pupil), pupil).toBeGreaterThan(rate('thinking', pupil));
});

it('the coach teaches the smallest part in Fibonacci, although a larger take wins too', () => {
  const game = resign(newPuzzle('fibonacci', { heaps: [17] }), 1);
  expect([bestMove(fibonacci, game.start).count, lastChance(game, 1).better.count]).toEqual([4, 1]);
});
