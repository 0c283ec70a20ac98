import { allowedActions } from '../../src/engine/battle/choices.js';
import { fighterOf, otherSide } from '../../src/engine/battle/fighter.js';
import { outlook } from '../../src/engine/battle/outlook.js';
import { chooseAction, resultOf } from '../../src/engine/battle/round.js';
import { beginDuel, evened } from '../../src/engine/fights/duel.js';
import { newGame } from '../../src/engine/game-state.js';
import { learnableSkills, pathsOf } from '../../src/engine/hero/growth.js';
import { mean } from '../../src/engine/numbers.js';

const WON = 1000;
const TURNS_AHEAD = 4;

function worth(world, duel, side) {
  const { battle } = duel;
  const result = resultOf(duel.battle);
  if (result === 'draw') return 0;
  if (result !== undefined) return (result === side ? 1 : -1) * (WON - battle.round);
  const [own, theirs] = [side, otherSide(side)].map((key) => outlook(world, battle, fighterOf(battle, key), 0));
  return own - theirs;
}

/** Minimax with alpha-beta pruning. A duel has no dice, so it sees truly as far as it looks. */
function search(world, duel, side, turns, alpha = -Infinity, beta = Infinity) {
  const sign = duel.battle.turn === side ? 1 : -1;
  const actions = allowedActions(world, duel.battle, fighterOf(duel.battle, duel.battle.turn));
  const play = (action) => {
    const next = chooseAction(world, duel, duel.battle.turn, action);
    return { next, score: worth(world, next, side) };
  };
  // Trying the likeliest first cuts off the most. The last turn's actions are played only until one cuts off.
  const ordered = turns > 1 && actions.map(play).sort((a, b) => sign * (b.score - a.score));
  let best;
  let [low, high] = [alpha, beta];
  for (const [index, action] of actions.entries()) {
    const line = ordered ? ordered[index] : play(action);
    if (ordered && resultOf(line.next.battle) === undefined)
      line.score = search(world, line.next, side, turns - 1, low, high).score;
    if (!best || sign * line.score > sign * best.score) best = line;
    if (sign > 0) low = Math.max(low, best.score);
    else high = Math.min(high, best.score);
    if (low >= high) break;
  }
  return best;
}

function fightEvenly(world, first, second) {
  let duel = beginDuel(world, ...evened(world, first, second), true);
  while (resultOf(duel.battle) === undefined) duel = search(world, duel, duel.battle.turn, TURNS_AHEAD).next;
  return resultOf(duel.battle);
}

/** A hero who spends their points on one path as soon as it opens. */
function heroOn(world, { race, path }, level) {
  const player = { ...newGame(world, race, race, 0, true).player, level };
  for (;;) {
    const open = learnableSkills(world, player);
    const next = open.find((skill) => skill.path === path) ?? open.find((skill) => !skill.path);
    if (!next) return player;
    player.skills.push(next.id);
  }
}

/**
 * Each race's percentage of its even duels. Every path meets every path of every other race, in both orders, at the
 * next of the levels in turn. A draw is half a win.
 */
export function evenDuelShares(world, levels: number[]): Record<string, number> {
  const races = [...world.races.keys()];
  const builds = races.flatMap((race) => pathsOf(world, { race }).map(({ id }) => ({ race, path: id })));
  const pairs = builds.flatMap((a, index) => builds.slice(index).flatMap((b) => (a.race === b.race ? [] : [[a, b]])));
  const scores = new Map(races.map((race) => [race, []]));
  for (const [index, pair] of pairs.entries()) {
    const heroes = pair.map((build) => heroOn(world, build, levels[index % levels.length]));
    for (const sides of [heroes, heroes.toReversed()]) {
      const result = fightEvenly(world, ...sides);
      for (const [side, { race }] of sides.entries())
        scores.get(race).push(result === 'draw' ? 50 : 100 * Number(result === side));
    }
  }
  return Object.fromEntries([...scores].map(([race, all]) => [race, mean(all)]));
}
