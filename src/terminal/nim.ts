import { randomInt } from 'node:crypto';
import { type HeapGame, positionOf, ruleSetOf, seatToMove, takeFromHeap, winnerOf } from '../engine/heap/heap.js';
import { readAmounts, readFrom, readHeaps } from '../engine/heap/notation.js';
import { penMoves } from '../engine/heap/pen.js';
import { hasOneHeap } from '../engine/heap/rule-set.js';
import { gameAgainstPen, type Wish } from '../engine/heap/starts.js';
import { Refusal } from '../engine/refusal.js';
import { diceFor } from '../engine/rolls.js';
import { drawHeaps } from '../features/heap/drawing.js';
import { pupilTalk } from '../features/heap/pupils.js';
import { computerAndMan, heapLog, heapPrompt, heapVerdict, rulesText } from '../features/heap/wording.js';
import { toNumber } from '../game/options/options.js';
import type { Translator } from '../i18n/catalogue.js';
import { cleanLine, clip, unmarked } from '../i18n/markup.js';
import { lines } from '../screens/screen.js';
import { pipedLines } from './input.js';

/** A line is a count and, where there can be several heaps, which one: `2 from 1`, `2 1` or `2 both`. */
function takeTyped(game: HeapGame, line: string): HeapGame {
  const [, count = line, from] = (ruleSetOf(game).heaps.most > 1 && /^(\d+)[ ,]+(.+)$/.exec(line)) || [];
  return takeFromHeap(game, toNumber(count), from === undefined ? undefined : readFrom(from));
}

/** The heap game on standard input and output. Running out of input is an illegal move like any other. */
export async function playHeap(
  t: Translator,
  options: Omit<Wish, 'heaps'> & { heaps?: string[]; takes?: string[] },
): Promise<void> {
  const { heaps, takes } = options;
  const wish = {
    ...options,
    heaps: heaps && readHeaps(heaps.join(' ')),
    amounts: takes && readAmounts(takes.join(' ')),
  };
  let game = gameAgainstPen(diceFor(randomInt(2 ** 32), 'heap', 0), wish);
  const [rules, names] = [game.rules, computerAndMan(t, game)];
  const input = pipedLines(process.stdin);
  const say = (text: string): void => console.log(unmarked(text));
  // A pipe is told only what it did not choose, and cannot see in the log.
  if (process.stdin.isTTY || (rules === 'classic' && wish.limit === undefined) || (rules === 'set' && !takes))
    say(lines(rulesText(t, game), !hasOneHeap(ruleSetOf(game), game.start) && t(`heap-from-${rules}`)));
  while (winnerOf(game) === null) {
    if (seatToMove(game) === 0) {
      game = penMoves(game);
      say(lines(heapLog(game, names).at(-1), winnerOf(game) === null && pupilTalk(t, game)));
      continue;
    }
    if (process.stdin.isTTY && rules !== 'classic') say(drawHeaps(rules, positionOf(game)));
    process.stdout.write(heapPrompt(game, names));
    const { value, done } = await input.next();
    const typed = done ? '' : cleanLine(value);
    // A terminal has already shown the move and its newline; a pipe has not.
    if (done || !process.stdin.isTTY) say(clip(typed, 40));
    try {
      game = takeTyped(game, typed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(t(error.code));
    }
  }
  if (game.forfeit !== null) say('Heap=0');
  say(lines(heapVerdict(t, game, names), pupilTalk(t, game)));
  await input.return(undefined);
}
