import { type DuelRow, updateDuel } from '../../db/matches.js';
import { claim } from '../../db/players.js';
import type { Side } from '../../engine/battle/fighter.js';
import { otherSide } from '../../engine/fights/duel.js';
import { coins } from '../../engine/goods/goods.js';
import { dayOf } from '../../engine/quests/bounty.js';
import type { Context } from '../../game/context.js';

/**
 * Ends a duel and pays it out: both stakes to the winner, or each back to its owner after a draw.
 * A kill also gives experience equal to the loser's level, once a day for each pair.
 */
export function endDuel(context: Context, row: DuelRow, winner: Side | null, by: 'blows' | 'yield' | 'time'): DuelRow {
  const { db, now, custody } = context;
  const heroes = context.partiesTo(row);
  let experience = 0;
  if (winner === null) {
    for (const side of [0, 1] as const)
      custody.deliver(heroes[side], 'stake-back', coins(row.stake), heroes[otherSide(side)].playerId);
  } else {
    const [low = 0, high = 0] = heroes.map(({ playerId }) => playerId).sort((a, b) => a - b);
    const loser = otherSide(winner);
    if (by === 'blows' && claim(db, low, `duel:${high}`, dayOf(now)))
      experience = row.duel?.battle.fighters[loser]?.level ?? 0;
    custody.deliver(heroes[winner], 'duel-won', { ...coins(row.stake * 2), experience }, heroes[loser].playerId);
  }
  return updateDuel(db, row, {
    duel: row.duel,
    status: 'over',
    result: { winner, by, experience },
    at: now,
    version: row.version + 1,
  });
}
