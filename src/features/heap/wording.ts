import { lastChance } from '../../engine/heap/coach.js';
import {
  type HeapGame,
  otherSeat,
  playedMoves,
  positionOf,
  ruleSetOf,
  seatToMove,
  winnerOf,
} from '../../engine/heap/heap.js';
import { writeHeaps, writeMove } from '../../engine/heap/notation.js';
import { hasOneHeap, type Move, stonesIn } from '../../engine/heap/rule-set.js';
import type { Rules } from '../../engine/heap/rule-sets.js';
import type { Translator } from '../../i18n/catalogue.js';
import { lines } from '../../screens/screen.js';

export type Seats = readonly [string, string];

export function computerAndMan(t: Translator, { pupil }: HeapGame): Seats {
  return [pupil ? t(`pupil-name-${pupil}`) : 'PEN', 'MAN'];
}

export const RULES_EMOJI: Readonly<Record<Rules, string>> = {
  classic: '🪨',
  nim: '🧮',
  squares: '🔲',
  fibonacci: '🐚',
  wythoff: '⚖️',
  kayles: '🎳',
  set: '🎲',
};

export function rulesName(t: Translator, rules: Rules): string {
  return t(`heap-name-${rules}`);
}

/** The rules as they stand for the next move. */
export function rulesText(t: Translator, game: HeapGame): string {
  const position = positionOf(game);
  const limit = game.start.limit ?? position.limit;
  const amounts = t.either((position.amounts ?? []).map(String));
  return t(`heap-rules-${game.rules}`, { limit: limit ?? 0, amounts, heaps: position.heaps.length });
}

export function heapPrompt(game: HeapGame, names: Seats): string {
  return `Heap=${writeHeaps(positionOf(game))} ${names[seatToMove(game)]}>>`;
}

/** At an open table, `movers` names whoever made each of MAN's moves. */
export function heapLog(game: HeapGame, names: Seats, movers: readonly string[] = []): string[] {
  return playedMoves(game).map(({ seat, before, move }, index) => {
    const name = (seat === 1 && movers[Math.floor(index / 2)]) || names[seat];
    return `Heap=${writeHeaps(before)} ${name}>>${writeMove(ruleSetOf(game), before, move)}`;
  });
}

/** The last line of a finished game's log. */
export function heapEnd(game: HeapGame): string {
  const position = positionOf(game);
  return `Heap=${(game.forfeit === null || game.resigned) && stonesIn(position) > 0 ? writeHeaps(position) : 0}`;
}

/** The pins that a move of Kayles knocks down. */
export function pinsOf({ count, from }: Move): string {
  return count === 1 ? String(from) : `${from}+${from + 1}`;
}

/** A move as the object of a sentence: "2", "2 from heap 1", "pins 4+5". */
export function moveText(t: Translator, game: HeapGame, move: Move): string {
  if (game.rules === 'kayles') return t('heap-move-pins', { count: move.count, pins: pinsOf(move) });
  return hasOneHeap(ruleSetOf(game), game.start) ? String(move.count) : t('heap-move-stones', { ...move });
}

export function resultText(t: Translator, game: HeapGame, names: Seats): string {
  const winner = winnerOf(game) ?? 0;
  const facts = { winner: names[winner], loser: names[otherSeat(winner)] };
  if (game.forfeit === null) return t(stonesIn(positionOf(game)) > 0 ? 'heap-stuck' : 'heap-won', facts);
  return t(game.resigned ? 'heap-resigned' : 'heap-forfeit', facts);
}

/** Who won and, where the loser let it slip, the move that did it. */
export function heapVerdict(t: Translator, game: HeapGame, names: Seats): string {
  const result = resultText(t, game, names);
  if (game.forfeit !== null) return result;
  const loser = otherSeat(winnerOf(game) ?? 0);
  const chance = lastChance(game, loser);
  if (!chance?.played) return lines(result, loser === 1 && names[1] === 'MAN' && t('heap-hopeless'));
  const slip = t(hasOneHeap(ruleSetOf(game), game.start) ? 'heap-slip' : 'heap-slip-among', {
    name: names[loser],
    heap: writeHeaps(chance.position),
    taken: moveText(t, game, chance.played.move),
    better: moveText(t, game, chance.better),
    left: writeHeaps(chance.left),
  });
  return lines(result, slip);
}

/** As in `1:07`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
