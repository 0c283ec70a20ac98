// Simulated players against PEN's pupils. `npx tsx test/engine/heap-opponents.ts` prints the table of docs/measurements.md.
import { fileURLToPath } from 'node:url';
import { legalMoves, takeFromHeap, winnerOf } from '../../src/engine/heap/heap.js';
import { movesConsidered, penMoves } from '../../src/engine/heap/pen.js';
import { PUPILS } from '../../src/engine/heap/pupils.js';
import { gameAgainstPen } from '../../src/engine/heap/starts.js';
import { upTo } from '../../src/engine/numbers.js';
import { diceFor } from '../../src/engine/rolls.js';

const MOVES_AHEAD = 3;
const played = (game, { count, from }) => takeFromHeap(game, count, from);

/** Whether a move is sure to win within so many of one's own, against every reply that is thought possible. */
function isSure(game, move, ahead, replies) {
  const decided = (position, otherwise) => (winnerOf(position) === null ? otherwise() : winnerOf(position) === 1);
  const after = played(game, move);
  return decided(after, () =>
    replies(after).every((reply) => {
      const next = played(after, reply);
      return decided(next, () => ahead > 1 && legalMoves(next).some((own) => isSure(next, own, ahead - 1, replies)));
    }),
  );
}

/** It knows no formula: it takes a sure win if it sees one, and otherwise anything. */
const thinker = (replies) => (game) => {
  const sure = legalMoves(game).filter((move) => isSure(game, move, MOVES_AHEAD, replies));
  return sure.length > 0 ? sure : legalMoves(game);
};

/** Each gives the moves among which it picks at random. */
export const PLAYERS = {
  random: legalMoves,
  greedy: (game) => legalMoves(game).filter(({ count }, _, all) => all.every((other) => other.count <= count)),
  thinking: thinker(legalMoves),
  knowing: thinker(movesConsidered),
};

/** The percentage of dealt games that a player wins. */
export function winRate(player, pupil, rules, games) {
  const won = upTo(games).filter((seed) => {
    const dice = diceFor(seed, 'heap', 0);
    let game = penMoves(gameAgainstPen(dice, { rules, pupil }));
    while (winnerOf(game) === null) game = penMoves(played(game, dice.pick(player(game))));
    return winnerOf(game) === 1;
  });
  return Math.round((100 * won.length) / games);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const rates = (player, pupil) =>
    ['classic', 'set'].map((rules) => `${winRate(player, pupil, rules, 500)}%`).join(' / ');
  for (const pupil of PUPILS)
    console.log(
      `| ${pupil} | ${Object.values(PLAYERS)
        .map((player) => rates(player, pupil))
        .join(' | ')} |`,
    );
}
