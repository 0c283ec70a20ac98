import { type HeapGame, type PlayedMove, playedMoves, positionOf, ruleSetOf, type Seat, seatToMove } from './heap.js';
import { bestMove } from './pen.js';
import { isExhausted, isMirrored, type Move, type Position, type RuleSet, stonesIn, winningMoves } from './rule-set.js';
import { RULE_SETS, type Rules } from './rule-sets.js';
import { fibonacci } from './rules/fibonacci.js';

/** A position that could have been won, and how. */
export interface Chance {
  readonly position: Position;
  /** What was played instead, unless the player gave up or broke the rules there. */
  readonly played?: PlayedMove | undefined;
  readonly better: Move;
  readonly left: Position;
}

/** The quickest win, but in Fibonacci the one that its rule names: the smallest, short of taking everything. */
function moveToTeach(rules: RuleSet, position: Position): Move | undefined {
  const best = bestMove(rules, position);
  return rules === fibonacci && best?.count !== stonesIn(position) ? winningMoves(rules, position)[0] : best;
}

/** The last position that the loser could still have won. */
export function lastChance(game: HeapGame, loser: Seat): Chance | undefined {
  const rules = ruleSetOf(game);
  const isStillWon = game.forfeit === loser && seatToMove(game) === loser && !rules.isLost(positionOf(game));
  const played = isStillWon
    ? undefined
    : playedMoves(game).findLast(
        ({ seat, before, after }) => seat === loser && !rules.isLost(before) && !rules.isLost(after),
      );
  const position = isStillWon ? positionOf(game) : played?.before;
  const better = position && moveToTeach(rules, position);
  return better && { position, played, better, left: rules.after(position, better) };
}

/** What to think about. The simplest idea that finds the move is the one to teach. */
type Idea = Rules | 'finish' | 'last' | 'singles' | 'twins';

export function ideaBehind(rules: Rules, { left }: Chance): Idea {
  if (isExhausted(left)) return 'finish';
  if (!RULE_SETS[rules].lastWins && stonesIn(left) === 1) return 'last';
  if (rules === 'nim' && left.heaps.every((heap) => heap <= 1)) return 'singles';
  return isMirrored(left) ? 'twins' : rules;
}
