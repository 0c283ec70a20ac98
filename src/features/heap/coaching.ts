import { type Chance, ideaBehind, lastChance } from '../../engine/heap/coach.js';
import { type HeapGame, ruleSetOf } from '../../engine/heap/heap.js';
import { writeHeaps } from '../../engine/heap/notation.js';
import { bestMove } from '../../engine/heap/pen.js';
import { stonesIn } from '../../engine/heap/rule-set.js';
import type { Rules } from '../../engine/heap/rule-sets.js';
import { fibonacciParts } from '../../engine/heap/rules/fibonacci.js';
import { rowValue } from '../../engine/heap/rules/kayles.js';
import { bundlesOf } from '../../engine/heap/rules/nim.js';
import { worthsIn, worthsUnder } from '../../engine/heap/rules/set.js';
import { LOST_HEAPS, squares } from '../../engine/heap/rules/squares.js';
import { lostPair } from '../../engine/heap/rules/wythoff.js';
import { upTo } from '../../engine/numbers.js';
import type { Params, Translator } from '../../i18n/catalogue.js';
import { lines, paragraphs } from '../../screens/screen.js';
import { moveText } from './wording.js';

/** The coach gives the move that lost, then a hint, then the rule. */
export const STAGES = { slip: 1, hint: 2, rule: 3 };

const sum = (whole: number, parts: readonly number[]): string => `${whole} = ${parts.join(' + ')}`;
const inBundles = (heap: number): string => sum(heap, bundlesOf(heap));

/** The sums that each game's hint and rule quote. A hint's stop one step short of the answer. */
const WORKINGS: Readonly<Record<Rules, (chance: Chance) => Params>> = {
  classic({ position: { limit = 0 }, left }) {
    const round = limit + 1;
    return { round, rounds: Math.floor(stonesIn(left) / round) };
  },
  nim: ({ position }) => ({
    sums: position.heaps
      .filter((heap) => heap > 0)
      .map(inBundles)
      .join('\n'),
  }),
  squares: ({ position, left }) => ({
    known: LOST_HEAPS.filter((heap) => heap < stonesIn(left)).join(', '),
    reach: squares
      .moves(position)
      .map(({ count }) => stonesIn(position) - count)
      .join(', '),
    lost: LOST_HEAPS.filter((heap) => heap <= stonesIn(position)).join(', '),
  }),
  fibonacci: ({ position }) => ({ sums: sum(stonesIn(position), fibonacciParts(stonesIn(position))) }),
  wythoff: ({ left }) => ({
    known: upTo(Math.max(...left.heaps) - Math.min(...left.heaps))
      .map((next) => `(${lostPair(next - 1).join()})`)
      .join(' '),
  }),
  kayles: ({ position, left }) => ({
    worths: upTo(Math.max(...position.heaps))
      .map((row) => `${row}→${rowValue(row)}`)
      .join(', '),
    values: position.heaps.map(rowValue).join(),
    leftValues: left.heaps.map(rowValue).join() || '0',
  }),
  set({ position, left }) {
    const { heaps, amounts = [] } = position;
    const largest = Math.max(...heaps);
    const worths = worthsUnder(amounts).slice(0, largest + 1);
    const losing = worths.flatMap((worth, heap) => (worth === 0 ? heap : []));
    return {
      heaps: heaps.length,
      known: losing.filter((heap) => heap < (heaps.length > 1 ? largest : stonesIn(left))).join(', '),
      reach: amounts.flatMap((amount) => (amount <= largest ? largest - amount : [])).join(', '),
      lost: losing.join(', '),
      worths: worths.map((worth, heap) => `${heap}→${worth}`).join(', '),
      values: worthsIn(position).join(),
      leftValues: worthsIn(left).join(),
    };
  },
};

/** What the coach says of a lost puzzle, up to a stage. All of it is about the position where the win slipped away. */
export function coaching(t: Translator, game: HeapGame, stage: number): string {
  const chance = lastChance(game, 1);
  if (!chance) return '';
  const { position, played, better, left } = chance;
  const rules = game.rules;
  const facts = {
    ...WORKINGS[rules](chance),
    heap: writeHeaps(position),
    better: moveText(t, game, better),
    left: writeHeaps(left),
  };
  const answer = played && bestMove(ruleSetOf(game), played.after);
  const slip = answer
    ? t('coach-slip', {
        heap: facts.heap,
        taken: moveText(t, game, played.move),
        answer: writeHeaps(ruleSetOf(game).after(played.after, answer)),
      })
    : t('coach-gave-up', facts);
  return paragraphs(
    `🔎 ${slip}`,
    stage >= STAGES.hint && `💡 ${t(`coach-hint-${ideaBehind(rules, chance)}`, facts)}`,
    stage >= STAGES.rule && `📐 ${lines(t(`coach-rule-${rules}`, facts), t('coach-answer', facts))}`,
  );
}
