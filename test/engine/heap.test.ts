import { describe, expect, it } from 'vitest';
import { lastChance } from '../../src/engine/heap/coach.js';
import { newHeapGame, playedMoves, takeFromHeap, winnerOf } from '../../src/engine/heap/heap.js';
import { penMoves } from '../../src/engine/heap/pen.js';
import { gameAgainstPen } from '../../src/engine/heap/starts.js';
import { diceFor } from '../../src/engine/rolls.js';

const range = (most) => Array.from({ length: most }, (_, index) => index + 1);
const opened = (heap, limit) => penMoves(newHeapGame('classic', { heaps: [heap], limit }));
const playOut = (heap, limit, takes) =>
  takes.reduce((game, count) => penMoves(takeFromHeap(game, count)), opened(heap, limit));

describe('PEN', () => {
  it('agrees with a brute-force solver for every heap up to 200 and limit up to 20', () => {
    for (const limit of range(20)) {
      // Facing an empty heap is a win, because the other player took the last one.
      const wins = [true];
      for (const heap of range(200)) {
        const winning = range(Math.min(limit, heap)).filter((count) => !wins[heap - count]);
        wins[heap] = winning.length > 0;
        expect([heap, limit, ...opened(heap, limit).takes.map(({ count }) => count)]).toEqual([
          heap,
          limit,
          winning[0] ?? 1,
        ]);
      }
    }
  });

  it('runs 11, 9, 6, 5, 2, 1 with a heap of 11 and a limit of 3, and wins', () => {
    const game = playOut(11, 3, [3, 3, 1]);
    expect(playedMoves(game).flatMap(({ before }) => before.heaps)).toEqual([11, 9, 6, 5, 2, 1]);
    expect(winnerOf(game)).toBe(0);
  });

  it('loses by taking the last one', () => {
    expect(winnerOf(playOut(5, 3, [3]))).toBe(1);
  });
});

describe('MAN', () => {
  it.each([0, -1, 4, 1.5, Number.NaN])('empties the heap and loses by taking %s', (count) => {
    const game = playOut(11, 3, [count]);
    expect([game.forfeit, winnerOf(game)]).toEqual([1, 0]);
  });

  it('cannot take more than is left', () => {
    expect(playOut(11, 3, [3, 3, 2]).forfeit).toBe(1);
  });

  it('can always win a start that they did not choose', () => {
    for (const seed of range(100)) {
      const dice = diceFor(seed, 'heap', 0);
      for (const wish of [{}, { limit: (seed % 20) + 1 }, { heap: 13 }]) {
        const {
          heaps: [heap],
          limit,
        } = gameAgainstPen(dice, wish).start;
        expect(heap % (limit + 1)).toBe(1);
        expect(heap).toBeLessThanOrEqual(200);
      }
    }
  });

  it('is told of the move that lost the game', () => {
    expect(lastChance(playOut(9, 3, [1, 3, 1]), 1)).toMatchObject({
      position: { heaps: [8] },
      played: { move: { count: 1 } },
      better: { count: 3 },
    });
  });
});
