import { randomInt } from 'node:crypto';
import { fairStart, newHeapGame, penMoves, takeFromHeap, winnerOf } from '../engine/heap/heap.js';
import { diceFor } from '../engine/rolls.js';
import { heapLog, heapPrompt, heapVerdict, PEN_AND_MAN } from '../features/heap/screens.js';
import { toNumber } from '../game/options.js';
import type { Translator } from '../i18n/catalogue.js';
import { cleanLine, clip, unmarked } from '../i18n/markup.js';
import { pipedLines } from './input.js';

/** The heap game on standard input and output. Running out of input is an illegal move like any other. */
export async function playHeap(t: Translator, heap?: number, limit?: number): Promise<void> {
  const start = fairStart(diceFor(randomInt(2 ** 32), 'heap', 0), heap, limit);
  const input = pipedLines(process.stdin);
  let game = newHeapGame(start.heap, start.limit);
  if (process.stdin.isTTY || limit === undefined) console.log(t('heap-rules', { limit: start.limit }));
  while (winnerOf(game) === null) {
    game = penMoves(game);
    console.log(heapLog(game, PEN_AND_MAN).at(-1));
    if (winnerOf(game) !== null) break;
    process.stdout.write(heapPrompt(game, PEN_AND_MAN));
    const { value, done } = await input.next();
    const typed = done ? '' : cleanLine(value);
    // A terminal has already shown the move and its newline; a pipe has not.
    if (done || !process.stdin.isTTY) console.log(clip(typed, 40));
    game = takeFromHeap(game, toNumber(typed));
  }
  if (game.forfeit !== null) console.log('Heap=0');
  console.log(unmarked(heapVerdict(t, game, PEN_AND_MAN)));
  await input.return(undefined);
}
