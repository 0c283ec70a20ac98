import { claimAsPair } from '../../db/claims.js';
import type { Bout, Side } from '../../engine/battle/fighter.js';
import { otherSide } from '../../engine/battle/fighter.js';
import { resultOf } from '../../engine/battle/round.js';
import type { DuelResult, DuelState } from '../../engine/fights/duel.js';
import { beatenInEarnest, beginDuel, duelPayouts, evened } from '../../engine/fights/duel.js';
import { coins, ensureLight } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import type { Player } from '../../engine/hero/player.js';
import { missingForBattle } from '../../engine/references.js';
import { ActivityKind, pairIn } from '../../game/activities/kind.js';
import type { Activity } from '../../game/activities/store.js';
import type { Context } from '../../game/context.js';
import { kennelsIn } from '../../game/members/kennels.js';
import { notify } from '../../game/members/notices.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import { ensureStakesOn } from '../../game/refusals/switches.js';
import type { ServerContext } from '../../game/server-context.js';
import { duelScreen } from './screens.js';

type Duel = Activity<DuelState>;

export function endDuel(context: ServerContext, duel: Duel, winner: Side | null, by: DuelResult['by']): Duel {
  const { db } = context;
  const heroes = pairIn(context, duel);
  const pair = [context.playerWithId(heroes[0].playerId), context.playerWithId(heroes[1].playerId)] as const;
  const beaten = beatenInEarnest(duel.bout, { winner, by });
  // A pair earns experience once a day.
  const isPaid = beaten && claimAsPair(db, context.server, pair, 'duel-pair', context.today);
  const result = { winner, by, experience: isPaid ? beaten.level : 0 };
  const custody = context.custodyIn(context.worldWithId(duel.world));
  for (const [side, payout] of duelPayouts(duel.stake, result))
    custody.deliver(
      heroes[side],
      winner === null ? 'stake-back' : 'duel-won',
      payout,
      heroes[otherSide(side)].playerId,
    );
  if (winner !== null && beaten) {
    raiseTally(context, heroes[winner], 'duels-won');
    if (duel.even) recordBest(context, heroes[winner], 'even-duel-won');
  }
  return duels.advance(context, duel, 'over', { result });
}

export function advanceDuel(context: Context, duel: Duel, bout: Bout): Duel {
  const result = resultOf(bout.battle);
  if (result === undefined) return duels.advance(context, duel, 'playing', { bout });
  return endDuel(context, { ...duel, bout }, result === 'draw' ? null : result, 'blows');
}

/** The heroes as they would enter the duel now. */
function sheetsFor(context: Context, duel: Duel): [Player, Player] {
  const [first, second] = pairIn(context, duel);
  const sheets: [Player, Player] = [first.state.player, second.state.player];
  return duel.even ? evened(context.worldWithId(duel.world), ...sheets) : sheets;
}

function begin(context: Context, duel: Duel): Duel {
  const { world, custody } = context;
  ensureStakesOn(context, duel.stake);
  const heroes = pairIn(context, duel);
  for (const side of [0, 1] as const) {
    if (!duel.even) ensureLight(world, heroes[side].state.player, 'rival-overloaded');
    custody.move(heroes[side], 'duel', (turn) => surrender(turn, coins(duel.stake)), heroes[otherSide(side)].playerId);
  }
  const companions = kennelsIn(context, duel).map(({ called }) => called);
  return advanceDuel(context, duel, beginDuel(world, ...sheetsFor(context, duel), duel.even, companions));
}

export const duels: ActivityKind<DuelState> = new ActivityKind<DuelState>({
  kind: 'duel',
  emoji: '🤺',
  words: { show: 'button-duel-show', underWay: 'duel-under-way' },
  screen: (context, duel) => duelScreen(duels.viewOf(context, duel), duel.bout ? [] : sheetsFor(context, duel)),
  challenge: {
    accepted: 'duel-accepted',
    seatToMove: ({ bout }) => bout?.battle.turn,
    begin,
    timeOut(context, duel, loser) {
      notify(context, pairIn(context, duel)[loser], 'duel-claimed', coins(duel.stake));
      return endDuel(context, duel, otherSide(loser), 'time');
    },
  },
  // The duel is yielded, so that its stakes reach the opponent.
  leave(context, duel, { seat, playerId }) {
    if (duel.status !== 'playing') return;
    endDuel(context, duel, otherSide(seat), 'yield');
    notify(context, pairIn(context, duel)[otherSide(seat)], 'duel-left', coins(duel.stake * 2), playerId);
  },
  callOff: (context, duel) => void endDuel(context, duel, null, 'blows'),
  missingIds: (world, { bout }) => (bout ? missingForBattle(world, bout.battle) : []),
});
