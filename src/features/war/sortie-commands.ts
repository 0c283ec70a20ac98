import { allowedActions, type Pouch } from '../../engine/battle/choices.js';
import { heroIn } from '../../engine/battle/fighter.js';
import { chooseAction } from '../../engine/battle/round.js';
import { weekOfDay } from '../../engine/calendar.js';
import { stack } from '../../engine/goods/goods.js';
import { give } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { armyAt } from '../../engine/war/levy.js';
import { hasStood, isEnded } from '../../engine/war/sortie.js';
import { find, unlessUnknown } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { kennelOf } from '../../game/members/kennels.js';
import { nameIn } from '../../game/members/names.js';
import { raiseTally } from '../../game/members/tallies.js';
import { order } from '../../game/options/battle-actions.js';
import { line, optional, serial, TYPED_LENGTH } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { isStale } from '../../game/request.js';
import { type Order, writeOrder } from '../../screens/battle/orders.js';
import { navRow } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import { allowanceOf, ensureMaySortie, maySortie } from './allowance.js';
import { storyOf } from './fronts.js';
import { holdScreen } from './hold-screens.js';
import { holdOption, openHold } from './holds.js';
import { leavingOffers, ownLeavings } from './leavings.js';
import { endLapsed, endSortie, setOut, turnBack, upToDate } from './lifecycle.js';
import { siegeWithId, weekAsMet } from './sieges.js';
import { fightingScreen, type SortieView, sortieEndScreen } from './sortie-screens.js';
import { findSortie, hasFight, type LiveSortie, latestSortie, updateSortie } from './sorties.js';
import { namedDeeds, obviousHold, warView } from './view.js';
import { warScreen } from './war-screen.js';

function viewOf(context: Context, row: LiveSortie): SortieView {
  const { t, db, world, player, isTerminal } = context;
  const { siege, front } = siegeWithId(db, row.siegeId);
  const story = world.war && storyOf(world.war, front.week, front);
  const [name, deeds] = [nameIn(context, world.id, player.id), namedDeeds(context, row.siegeId)];
  const kennel = kennelOf(context, { playerId: player.id, world: world.id });
  return { t, world, isTerminal, row, name, kennel, siege, deeds, story, army: story && armyAt(world, story) };
}

/** The supplies in the hero's bag, which they cannot reach from a fight of their own. */
function suppliesOf(context: Context): Pouch {
  const state = context.findHero()?.state;
  const carried = state && !state.fight ? Object.entries(state.player.inventory) : [];
  return Object.fromEntries(carried.filter(([id]) => find(context.world.items, id).supply > 0));
}

/** Only a member's latest sortie can leave something, so that nobody hoards them, and only one that was spent. */
function mayLeave({ db, player, world, week }: Context, id: number): boolean {
  const latest = latestSortie(db, player.id, world.id);
  const isDue = latest?.id === id && latest.outcome === 'stood' && !latest.givenBack && latest.leaving === null;
  return isDue && weekOfDay(latest.day) === week;
}

function sortieScreen(context: Context, row: LiveSortie, aim?: string): Screen {
  const view = viewOf(context, row);
  if (row.outcome === 'open') return fightingScreen(view, suppliesOf(context), aim);
  const offers = mayLeave(context, row.id) ? leavingOffers(context, row, view.deeds) : [];
  return sortieEndScreen(view, offers, maySortie(context) ? allowanceOf(context).sorties.length : 0);
}

/** One of the player's own sorties, ended if its day has. The rest of the request is played in its world. */
function ownSortie(context: Context, id: number): LiveSortie | undefined {
  const row = findSortie(context.db, id);
  if (!hasFight(row)) return undefined;
  if (row.playerId !== context.player.id) refuse('not-yours');
  context.enter(row.world);
  if (row.outcome !== 'open' || row.day === context.today) return row;
  endLapsed(context, [row]);
  return ownSortie(context, id);
}

function endIfDue(context: Context, row: LiveSortie): LiveSortie {
  return isEnded(row.fight) ? endSortie(context, row, hasStood(row.fight) ? 'stood' : 'fell') : row;
}

/** Goes on with a sortie, unless a friend has finished its work or its world has lost something that it needs. */
function resume(context: Context, stored: LiveSortie, goOn = (row: LiveSortie) => sortieScreen(context, row)): Screen {
  const row = stored.outcome === 'open' ? endIfDue(context, upToDate(context, stored)) : stored;
  if (row.outcome !== 'open') return sortieScreen(context, row);
  const cutShort = (): Screen => {
    const latest = ownSortie(context, row.id) ?? row;
    const ended = latest.outcome === 'open' ? endSortie(context, latest, 'cut') : latest;
    return { ...sortieScreen(context, ended), note: context.t('sortie-world-changed') };
  };
  return unlessUnknown(() => goOn(row), cutShort);
}

function turnedBack({ t }: Context): Screen {
  return { text: t('sortie-given-back'), rows: [navRow(t, 'war', 'today')] };
}

function refuseStale(): never {
  return refuseShowing('sortie-stale', {}, ({ t }) => ({ rows: [navRow(t, 'sortie', 'war')] }));
}

/** Answers a button of a fight, unless the fight has moved on since the button was drawn. */
function press(context: Context, id: number, answer: (row: LiveSortie) => Screen): Screen {
  const wasOpen = findSortie(context.db, id)?.outcome === 'open';
  const row = ownSortie(context, id);
  if (!row) return wasOpen ? turnedBack(context) : refuseStale();
  if (!wasOpen || isStale(context, String(row.version))) refuseStale();
  return resume(context, row, answer);
}

function fightRound(context: Context, row: LiveSortie, given: Order): Screen {
  const { db, world } = context;
  const { battle } = row.fight;
  if (given.kind === 'aim') return sortieScreen(context, row, given.means);
  const allowed = allowedActions(world, battle, heroIn(battle), suppliesOf(context));
  const action = allowed.find((it) => writeOrder(it) === writeOrder(given)) ?? refuseStale();
  const fight = { ...row.fight, ...chooseAction(world, row.fight, 0, action) };
  if (action.kind === 'item') {
    context.custody.move(context.hero, 'supplies', (turn) => give(turn, stack(action.item, 1)));
    raiseTally(context, context.hero, 'supplies', find(world.items, action.item).supply);
  }
  return sortieScreen(context, endIfDue(context, updateSortie(db, row, { fight, version: row.version + 1 })));
}

const reachableHold = suggestingOnly(holdOption, (context: Context) => {
  const isReady = maySortie(context) && allowanceOf(context).sorties.length > 0;
  return () => isReady;
});

const sortie = serial;

export const sortieCommands = [
  command({
    name: 'sortie',
    emoji: '⚔️',
    kind: 'act',
    options: { hold: optional(reachableHold) },
    run(context, { hold }): Screen {
      const { t, db, player, world } = context;
      const latest = latestSortie(db, player.id, world.id);
      const isWaiting = latest && (latest.outcome === 'open' || (hold === undefined && mayLeave(context, latest.id)));
      const row = isWaiting ? ownSortie(context, latest.id) : undefined;
      if (row && row.outcome !== 'cut') {
        const note = hold !== undefined && hold !== row.hold && t('sortie-finish-first');
        return { ...(note && { note }), ...resume(context, row) };
      }
      ensureMaySortie(context);
      if (hold !== undefined) return resume(context, setOut(context, openHold(context, weekAsMet(context), hold)));
      const view = warView(context);
      if (!view.own?.sorties.length) refuse('no-sorties');
      const obvious = obviousHold(view);
      return obvious ? holdScreen(view, obvious) : warScreen(view);
    },
  }),
  command({
    name: 'sortie act',
    kind: 'act',
    hidden: true,
    options: { sortie, order },
    run: (context, values): Screen => press(context, values.sortie, (row) => fightRound(context, row, values.order)),
  }),
  command({
    name: 'sortie withdraw',
    emoji: '🏳️',
    kind: 'act',
    hidden: true,
    options: { sortie },
    run: (context, values): Screen =>
      press(context, values.sortie, (row) => {
        if (row.version > 0) return sortieScreen(context, endSortie(context, row, 'stood'));
        turnBack(context, row);
        return turnedBack(context);
      }),
  }),
  command({
    name: 'sortie leave',
    emoji: '🎁',
    kind: 'act',
    hidden: true,
    options: { sortie, leaving: line(TYPED_LENGTH) },
    run(context, values): Screen {
      const row = ownSortie(context, values.sortie);
      const isOffered = row && ownLeavings(context, row).some(({ id }) => id === values.leaving);
      if (!row || !isOffered || !mayLeave(context, row.id)) refuseStale();
      return sortieScreen(context, updateSortie(context.db, row, { leaving: values.leaving }));
    },
  }),
];
