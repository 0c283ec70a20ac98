import { otherSide } from '../../engine/battle/fighter.js';
import { duelTurn } from '../../engine/fights/duel.js';
import { coins, ensureHeld, ensureLight } from '../../engine/goods/goods.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import { execute } from '../../game/execute.js';
import { heroName } from '../../game/members/names.js';
import { pingOf } from '../../game/members/notices.js';
import { actionOptions, battleActionOf, inMatch } from '../../game/options/battle-actions.js';
import { optional, person, serial, yesNo } from '../../game/options/options.js';
import { gold } from '../../game/options/things.js';
import { ensureStakesOn } from '../../game/refusals/switches.js';
import type { Screen } from '../../screens/screen.js';
import { advanceDuel, duelChallenges, endDuel } from './lifecycle.js';
import { duelScreen } from './screens.js';
import { insertDuel, liveDuelOf } from './store.js';

const challenge = command({
  name: 'duel',
  emoji: '🤺',
  kind: 'act',
  options: { player: person, stake: gold, even: optional(yesNo) },
  run(context, { player, stake = 0, even = false }): Screen {
    const { t, db, now, world, hero } = context;
    duelChallenges.ensureFree(context);
    const rival = context.partner(player);
    const theirs = liveDuelOf(db, rival.id, now);
    // Two challenges that cross are one: the first is shown again, to be answered.
    if (theirs?.secondId === hero.id) return duelScreen(context, theirs);
    ensureStakesOn(context, stake);
    for (const { state } of [hero, rival]) ensureHeld(world, state.player, coins(stake));
    if (!even) ensureLight(world, hero.state.player);
    const row = insertDuel(db, { firstId: hero.id, secondId: rival.id, stake, even, status: 'offered', at: now });
    return {
      ...duelScreen(context, row),
      note: t('duel-challenge', { name: heroName(context, hero) }),
      ping: pingOf(context, rival.playerId),
    };
  },
});

const act = command({
  name: 'duel act',
  emoji: '🤺',
  kind: 'act',
  hidden: true,
  options: { duel: serial, version: serial, ...actionOptions },
  run(context, values): Screen {
    const { row, side } = duelChallenges.open(context, values.duel, 'playing');
    const { duel } = row;
    if (!duel || values.version !== row.version) return duelChallenges.refuseOver('match-moved-on', row);
    if (duel.turn !== side) refuse('not-your-turn');
    const played = inMatch(() => duelTurn(context.world, duel, battleActionOf(context, values)));
    return duelScreen(context, advanceDuel(context, row, played));
  },
});

const giveUp = command({
  name: 'duel yield',
  emoji: '🤺',
  kind: 'act',
  hidden: true,
  options: { duel: serial },
  run(context, { duel }): Screen {
    const { row, side } = duelChallenges.open(context, duel, 'playing');
    return duelScreen(context, endDuel(context, row, otherSide(side), 'yield'));
  },
});

const again = command({
  name: 'duel again',
  emoji: '🤺',
  kind: 'act',
  hidden: true,
  options: { duel: serial },
  run(context, { duel }): Screen {
    const { row, side } = duelChallenges.open(context, duel);
    const { userId } = context.playerWithId(context.partiesTo(row)[otherSide(side)].playerId);
    return { ...execute(context, challenge, { player: userId, even: row.even }), fresh: true };
  },
});

export const duelCommands = [challenge, again, act, giveUp, ...duelChallenges.commands()];
