import { claimAsPair } from '../../db/claims.js';
import { updateMatch } from '../../db/matches.js';
import { duels } from '../../db/schema/duel.js';
import { otherSide, type Side } from '../../engine/battle/fighter.js';
import { dayOf } from '../../engine/calendar.js';
import {
  beatenInEarnest,
  beginDuel,
  type Duel,
  type DuelResult,
  duelPayouts,
  duelResult,
} from '../../engine/fights/duel.js';
import { coins, ensureLight } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import type { Context } from '../../game/context.js';
import { Challenges } from '../../game/members/challenges.js';
import { notify } from '../../game/members/notices.js';
import { ensureStakesOn } from '../../game/refusals/switches.js';
import { raiseTally, recordBest } from '../../game/rewards/tallies.js';
import type { ServerContext } from '../../game/server-context.js';
import { duelScreen, sheetsFor } from './screens.js';
import { type DuelRow, findDuel, liveDuelOf } from './store.js';

export function endDuel(context: ServerContext, row: DuelRow, winner: Side | null, by: DuelResult['by']): DuelRow {
  const { db, now } = context;
  const heroes = context.partiesTo(row);
  const pair = [context.playerWithId(heroes[0].playerId), context.playerWithId(heroes[1].playerId)] as const;
  const beaten = beatenInEarnest(row.duel, { winner, by });
  // A pair earns experience once a day.
  const isPaid = beaten && claimAsPair(db, context.server, pair, 'duel-pair', dayOf(now));
  const result = { winner, by, experience: isPaid ? beaten.level : 0 };
  const custody = context.custodyIn(context.worldWithId(heroes[0].world));
  for (const [side, payout] of duelPayouts(row.stake, result))
    custody.deliver(
      heroes[side],
      winner === null ? 'stake-back' : 'duel-won',
      payout,
      heroes[otherSide(side)].playerId,
    );
  if (winner !== null && beaten) {
    raiseTally(context, heroes[winner], 'duels-won');
    if (row.even) recordBest(context, heroes[winner], 'even-duel-won');
  }
  return updateMatch(db, duels, row, { duel: row.duel, status: 'over', result, at: now, version: row.version + 1 });
}

export function advanceDuel(context: Context, row: DuelRow, duel: Duel): DuelRow {
  const result = duelResult(duel);
  if (result !== undefined) return endDuel(context, { ...row, duel }, result === 'draw' ? null : result, 'blows');
  return updateMatch(context.db, duels, row, { duel, status: 'playing', version: row.version + 1, at: context.now });
}

function begin(context: Context, row: DuelRow): DuelRow {
  const { world, custody } = context;
  ensureStakesOn(context, row.stake);
  const heroes = context.partiesTo(row);
  for (const side of [0, 1] as const) {
    if (!row.even) ensureLight(world, heroes[side].state.player, 'rival-overloaded');
    custody.move(heroes[side], 'duel', (turn) => surrender(turn, coins(row.stake)), heroes[otherSide(side)].playerId);
  }
  return advanceDuel(context, row, beginDuel(world, ...sheetsFor(context, row), row.even));
}

export const duelChallenges = new Challenges<DuelRow, 'duel'>({
  group: 'duel',
  option: 'duel',
  table: duels,
  words: { underWay: 'duel-under-way', accepted: 'duel-accepted' },
  find: findDuel,
  current: ({ db, hero, now }) => liveDuelOf(db, hero.id, now),
  players(context, row) {
    const [first, second] = context.partiesTo(row);
    return [first.playerId, second.playerId];
  },
  world: (context, { firstId }) => context.heroWithId(firstId).world,
  sideToMove: ({ duel }) => duel?.turn,
  begin,
  timeOut(context, row, loser) {
    notify(context, context.partiesTo(row)[loser], 'duel-claimed', coins(row.stake));
    return endDuel(context, row, otherSide(loser), 'time');
  },
  screen: duelScreen,
});
