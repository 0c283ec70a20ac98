import { positionOf, ruleSetOf, winnerOf } from '../src/engine/heap/heap.js';
import { bestMove } from '../src/engine/heap/pen.js';

/** The newest heap game on the server, as it is stored. */
export function lastGame({ server }) {
  return JSON.parse(server.rows("select state from activities where kind = 'nim' order by id desc")[0].state).game;
}

/** Plays the newest game against PEN to its end, with typed moves, and gives the last screen. */
function playOut(player, choose) {
  for (;;) {
    const game = lastGame(player);
    const { count, from } = choose(ruleSetOf(game), positionOf(game));
    const reply = player.do('nim take', { count, from: from === 0 ? 'both' : String(from) });
    if (winnerOf(lastGame(player)) !== null) return reply;
  }
}

export const win = (player) => playOut(player, bestMove);

export const lose = (player) =>
  playOut(player, (rules, position) =>
    rules.moves(position).find((move) => !rules.isLost(rules.after(position, move))),
  );
