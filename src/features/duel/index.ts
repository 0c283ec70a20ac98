import { otherSide } from '../../engine/battle/fighter.js';
import { chooseAction } from '../../engine/battle/round.js';
import { coins, ensureHeld, ensureLight } from '../../engine/goods/goods.js';
import { refuse } from '../../engine/refusal.js';
import { pairIn } from '../../game/activities/kind.js';
import { pingOf } from '../../game/activities/members.js';
import { command } from '../../game/command.js';
import { execute } from '../../game/execute.js';
import type { Feature } from '../../game/feature.js';
import { heroName } from '../../game/members/names.js';
import { inMatch, order } from '../../game/options/battle-actions.js';
import { optional, person, serial, yesNo } from '../../game/options/options.js';
import { gold } from '../../game/options/things.js';
import { ensureStakesOn } from '../../game/refusals/switches.js';
import type { Screen } from '../../screens/screen.js';
import { advanceDuel, duels, endDuel } from './lifecycle.js';
import { duelScreen } from './screens.js';

const challenge = command({
  name: 'duel',
  emoji: '🤺',
  kind: 'act',
  options: { player: person, stake: gold, even: optional(yesNo) },
  run(context, { player, stake = 0, even = false }): Screen {
    const { t, world, hero } = context;
    duels.ensureFree(context);
    const rival = context.partner(player);
    const theirs = duels.current(context, rival.playerId);
    // Two challenges that cross are one: the first is shown again, to be answered.
    if (theirs?.participants[1]?.heroId === hero.id) return duels.show(context, theirs);
    ensureStakesOn(context, stake);
    for (const { state } of [hero, rival]) ensureHeld(world, state.player, coins(stake));
    if (!even) ensureLight(world, hero.state.player);
    const invited = { playerId: rival.playerId, heroId: rival.id, presence: 'invited' } as const;
    return {
      ...duels.show(context, duels.offer(context, { stake, even, bout: null, result: null }, invited)),
      note: t('duel-challenge', { name: heroName(context, hero) }),
      ping: pingOf(context, rival.playerId),
    };
  },
});

const button = { kind: 'act', hidden: true, options: { duel: serial } } as const;

const act = command({
  ...button,
  name: 'duel act',
  options: { duel: serial, order },
  run(context, { duel: id, order: given }): Screen {
    const duel = duels.findFresh(context, id);
    const seat = duels.seatIn(context, duel);
    const { bout } = duel;
    if (bout?.battle.turn !== seat) refuse('not-your-turn');
    if (given.kind === 'aim')
      return duels.show(context, duel, duelScreen(duels.viewOf(context, duel), [], given.means));
    const played = inMatch(() => chooseAction(context.world, bout, seat, given));
    return duels.show(context, advanceDuel(context, duel, played));
  },
});

const giveUp = command({
  ...button,
  name: 'duel yield',
  emoji: '🏳️',
  run(context, { duel: id }): Screen {
    const duel = duels.find(context, id, 'playing');
    return duels.show(context, endDuel(context, duel, otherSide(duels.seatIn(context, duel)), 'yield'));
  },
});

const again = command({
  ...button,
  name: 'duel again',
  emoji: '🤺',
  run(context, { duel: id }): Screen {
    const duel = duels.find(context, id);
    const { userId } = context.playerWithId(pairIn(context, duel)[otherSide(duels.seatIn(context, duel))].playerId);
    return { ...execute(context, challenge, { player: userId, even: duel.even }), fresh: true };
  },
});

const commands = [challenge, again, act, giveUp];

export const duelFeature: Feature<typeof commands> = { topic: 'together', commands, activities: [duels] };
