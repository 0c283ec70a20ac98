import { tally } from './game-state.js';
import type { Turn } from './turn.js';

export interface Dice {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
}

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Dice that depend only on the seed, their purpose and how many such rolls came before, so undo cannot reroll. */
export function diceFor(seed: number, purpose: string, earlier: number): Dice {
  let state = scramble(seed);
  for (const letter of `${purpose}#${earlier}`) state = scramble(state + (letter.codePointAt(0) ?? 0));
  const between = (least: number, most: number): number => {
    state = (state + 0x9e3779b9) >>> 0;
    return least + Math.floor((scramble(state) / 2 ** 32) * (most - least + 1));
  };
  return {
    between,
    pick: <T>(choices: readonly T[]): T => {
      const choice = choices[between(0, choices.length - 1)];
      if (choice === undefined) throw new Error('There is nothing to pick from');
      return choice;
    },
  };
}

export function shuffled<T>(dice: Dice, things: readonly T[]): T[] {
  const result: T[] = [];
  for (const thing of things) result.splice(dice.between(0, result.length), 0, thing);
  return result;
}

export function roll(turn: Turn, purpose: string): Dice {
  const { rolls } = turn.state.progress;
  const dice = diceFor(turn.seed, purpose, rolls[purpose] ?? 0);
  tally(rolls, purpose, 1);
  return dice;
}
