import { type HeapGame, legalMoves, positionOf, ruleSetOf } from '../../engine/heap/heap.js';
import { writeHeaps } from '../../engine/heap/notation.js';
import { hasOneHeap, type Move } from '../../engine/heap/rule-set.js';
import { chunks } from '../../engine/numbers.js';
import type { Translator } from '../../i18n/catalogue.js';
import { type Control, MENU_LENGTH, type Row } from '../../screens/screen.js';
import type { HeapRow } from './store.js';
import { pinsOf } from './wording.js';

/** Discord shows five rows, and the last is for the ways out. */
const ROOM = { rows: 4, buttons: 20, menu: MENU_LENGTH };

/** Moves of one kind: from one heap, from both, or of so many pins. */
interface Part {
  readonly name: string;
  readonly moves: readonly Move[];
}

/** The legal moves by kind, in parts of at most a given size. */
function partsOf(t: Translator, game: HeapGame, size: number): Part[] {
  const isKayles = game.rules === 'kayles';
  const kindOf = (move: Move): number => (isKayles ? move.count : move.from);
  const legal = legalMoves(game);
  return [...new Set(legal.map(kindOf))].flatMap((kind) => {
    const name = isKayles
      ? t('heap-part-pins', { count: kind })
      : t(hasOneHeap(ruleSetOf(game), game.start) ? 'heap-part-take' : 'heap-part-heap', { from: kind });
    const parts = chunks(
      legal.filter((move) => kindOf(move) === kind),
      size,
    );
    return parts.map((moves) => ({
      name: parts.length > 1 ? `${name}: ${moves[0]?.count}–${moves.at(-1)?.count}` : name,
      moves,
    }));
  });
}

function moveControl({ id, game }: HeapRow, label: string, move: Move): Control {
  const from = hasOneHeap(ruleSetOf(game), game.start) ? undefined : move.from;
  return {
    command: 'nim move',
    emoji: '',
    label,
    number: move.count,
    args: { game: id, count: move.count, from },
  };
}

function buttons(row: HeapRow, moves: readonly Move[]): Row[] {
  const controls = moves.map((move): Control => ({ ...moveControl(row, String(move.count), move), style: 'primary' }));
  return chunks(controls, 5);
}

function menu(row: HeapRow, { name, moves }: Part): Row {
  const position = positionOf(row.game);
  const options = moves.map((move) => {
    const taken = row.game.rules === 'kayles' ? `#${pinsOf(move)}` : `−${move.count}`;
    return moveControl(row, `${taken} → ${writeHeaps(ruleSetOf(row.game).after(position, move))}`, move);
  });
  return { placeholder: name, options };
}

/**
 * Every legal move within two clicks: a button each while they fit, then a row or a menu for each heap, and past that a choice
 * of a part, whose buttons come up when it is `picked`.
 */
export function moveRows(t: Translator, row: HeapRow, picked?: number): { rows: Row[]; picked?: string } {
  const { id, game } = row;
  const parts = partsOf(t, game, ROOM.buttons);
  const [first] = parts;
  if (first && parts.length === 1 && game.rules !== 'kayles') return { rows: buttons(row, first.moves) };
  const isFew = game.rules === 'set' && parts.every(({ moves }) => moves.length <= 5);
  const labelled = (move: Move): Control => moveControl(row, `#${move.from} −${move.count}`, move);
  if (isFew) return { rows: parts.map(({ moves }) => moves.map(labelled)) };
  const menus = partsOf(t, game, ROOM.menu);
  if (menus.length <= ROOM.rows) return { rows: menus.map((part) => menu(row, part)) };
  const part = picked === undefined ? undefined : parts[picked];
  if (part) return { rows: buttons(row, part.moves), picked: part.name };
  const picks = parts.map(
    ({ name }, index): Control => ({
      command: 'nim pick',
      emoji: '',
      label: name,
      args: { game: id, part: index },
      style: 'primary',
    }),
  );
  if (picks.length <= ROOM.buttons) return { rows: chunks(picks, Math.max(2, Math.ceil(picks.length / ROOM.rows))) };
  return { rows: chunks(picks, ROOM.menu).map((options) => ({ placeholder: `${options[0]?.label} …`, options })) };
}
