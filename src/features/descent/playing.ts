import { mayDescend } from '../../engine/descent/access.js';
import type { Descent } from '../../engine/descent/dungeon.js';
import { choicesIn, choose, giveUp, roomInPouch, scoreOf } from '../../engine/descent/run.js';
import { descentOf, type Run, type Site } from '../../engine/descent/state.js';
import { refuse } from '../../engine/refusal.js';
import { find, unlessUnknown } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { kennelOf } from '../../game/members/kennels.js';
import { nameIn } from '../../game/members/names.js';
import { order } from '../../game/options/battle-actions.js';
import { hidden, serial } from '../../game/options/options.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { isStale } from '../../game/request.js';
import { writeOrder } from '../../screens/battle/orders.js';
import { control, nav } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import type { Row, Screen } from '../../screens/screen.js';
import { itemName } from '../../screens/wording.js';
import { hasTried, missedDays } from './days.js';
import { leavesBones, omenOf, siteOf } from './dungeons.js';
import type { EndView } from './end-screens.js';
import { endScreen, shareScreen } from './end-screens.js';
import { advanceRun } from './ending.js';
import { stageScreen } from './room-screens.js';
import { findRun, hasRun, insertRun, type LiveRow, openRuns, type RunKind, standingsOn, updateRun } from './store.js';
import { studyScreen } from './study-screen.js';
import type { RunView } from './wording.js';
import { orderIn } from './wording.js';

export function ensureDescent({ world }: Context): Descent {
  return world.descent ?? refuse('no-descent');
}

function viewOf(context: Context, row: LiveRow): RunView {
  const { t, isTerminal } = context;
  const { id, run, world, playerId } = row;
  // A companion of the daily run is a prize, and nobody's own.
  const kennel = run.floor === undefined ? undefined : kennelOf(context, { playerId, world });
  return { ...siteOf(context, row), t, isTerminal, run, id, kennel, name: nameIn(context, world, playerId) };
}

function endView(context: Context, view: RunView, row: LiveRow): EndView {
  const { world, today, midnight } = context;
  // A run outlasts its hero, and the next may not have reached the Descent yet.
  const hero = context.findHero();
  const isOpen = hero !== undefined && mayDescend(world, hero.state.player);
  const standings = row.ranked ? standingsOn(context, world, row.day) : undefined;
  return {
    ...view,
    today,
    midnight,
    mayLeaveWords: row.ranked && row.day === today && leavesBones(view.world, row),
    standing: standings && { rank: standings.find(({ id }) => id === row.id)?.rank ?? 1, count: standings.length },
    nextOmen: row.kind === 'daily' && world.descent ? omenOf(context, world, today + 1) : undefined,
    dayToPlay: isOpen ? (hasTried(context, today) ? missedDays(context)[0] : today) : undefined,
  };
}

/** One of the player's own runs. The rest of the request is played in its world. */
function ownRun(context: Context, id: number): LiveRow {
  const row = findRun(context.db, id);
  if (!hasRun(row)) refuse('descent-gone');
  if (row.playerId !== context.player.id) refuse('not-yours');
  context.enter(row.world);
  return row;
}

export function openRun(context: Context, kind?: RunKind): LiveRow | undefined {
  const open = openRuns(context.db, context.player.id, context.world.id).find((row) => row.kind === (kind ?? row.kind));
  return open && ownRun(context, open.id);
}

export function startRun(context: Context, kind: RunKind, day: number, { world, seed }: Site, run: Run): LiveRow {
  const { db, server, player, now } = context;
  return insertRun(db, {
    playerId: player.id,
    serverId: server.id,
    world: world.id,
    kind,
    day,
    seed,
    ranked: kind === 'daily' && day === context.today,
    race: run.hero.sheet.race,
    vow: run.vow,
    run,
    ...scoreOf(run),
    reward: descentOf(world).reward,
    at: now,
  });
}

function packingMenu(context: Context, { id, run }: LiveRow): Row {
  const { t, world } = context;
  const room = roomInPouch(run);
  const held = room > 0 ? Object.entries(context.state.player.inventory) : [];
  const options = held
    .filter(([item]) => find(world.items, item).effects.length > 0)
    .map(([item, count]) => ({
      ...control('descent pack', itemName(context, item, count), { run: id, item }),
      detail: itemFacts(context, find(world.items, item)),
    }));
  return { placeholder: t('menu-deep-pack', { room }), options };
}

/** A run is private, since its every screen would spoil the day for others. */
export function runScreen(context: Context, row: LiveRow, aim?: string): Screen {
  const view = viewOf(context, row);
  const screen = stageScreen(view, aim);
  if (!screen) return { ...endScreen(endView(context, view, row), row), private: true };
  return {
    ...screen,
    private: true,
    rows: [...(screen.rows ?? []), packingMenu(context, row)],
    stamp: String(row.version),
  };
}

/** Goes on with a run. If its world has lost something that it needs, it ends there instead, and pays what it has earned. */
export function resumeOrEnd(
  context: Context,
  row: LiveRow,
  goOn: () => Screen = () => runScreen(context, row),
): Screen {
  const carryOn = (): Screen => {
    if (!row.finished) descentOf(siteOf(context, row).world);
    return goOn();
  };
  return unlessUnknown(carryOn, () => {
    const latest = ownRun(context, row.id);
    const ended = latest.finished ? latest : advanceRun(context, latest, giveUp(latest.run));
    return { ...runScreen(context, ended), note: context.t('descent-world-changed') };
  });
}

function refuseStale(id: number): never {
  return refuseShowing('descent-stale', {}, ({ t }) => ({ rows: [[nav(t, 'descent show', { run: id }, 'primary')]] }));
}

/** Answers a button of a run, unless the run has moved on since the button was drawn. */
export function pressInRun(context: Context, id: number, answer: (row: LiveRow) => Screen | undefined): Screen {
  const row = ownRun(context, id);
  if (row.finished || isStale(context, String(row.version))) refuseStale(id);
  return resumeOrEnd(context, row, () => answer(row) ?? refuseStale(id));
}

function chooseAt(context: Context, row: LiveRow, position: number): Screen | undefined {
  const site = siteOf(context, row);
  const chosen = choicesIn(site.world, row.run)[position];
  const next = chosen && choose(site, row.run, chosen);
  return next && runScreen(context, advanceRun(context, row, next, [...row.choices, position]));
}

const run = serial;

export const playCommands = [
  command({
    name: 'descent choose',
    emoji: '🕯️',
    kind: 'act',
    hidden: true,
    options: { run, choice: serial },
    run: (context, { run: id, choice }): Screen => pressInRun(context, id, (row) => chooseAt(context, row, choice)),
  }),
  command({
    name: 'descent act',
    kind: 'act',
    hidden: true,
    options: { run, order },
    run: (context, { run: id, order: given }): Screen =>
      pressInRun(context, id, (row) => {
        if (given.kind === 'aim') return runScreen(context, row, given.means);
        return chooseAt(
          context,
          row,
          choicesIn(siteOf(context, row).world, row.run).map(orderIn).indexOf(writeOrder(given)),
        );
      }),
  }),
  command({
    name: 'descent show',
    emoji: '🕯️',
    kind: 'act',
    hidden: true,
    options: { run },
    run: (context, { run: id }): Screen => resumeOrEnd(context, ownRun(context, id)),
  }),
  command({
    name: 'descent study',
    emoji: '🔍',
    kind: 'act',
    hidden: true,
    options: { run, page: hidden(serial) },
    run(context, { run: id, page: wanted }): Screen {
      const row = ownRun(context, id);
      return resumeOrEnd(context, row, () =>
        row.finished ? runScreen(context, row) : studyScreen(viewOf(context, row), wanted),
      );
    },
  }),
  command({
    name: 'descent share',
    emoji: '📣',
    kind: 'view',
    hidden: true,
    options: { run },
    run(context, { run: id }): Screen {
      const row = ownRun(context, id);
      return row.finished
        ? shareScreen(context, row, context.hero.state.player.name)
        : refuse('descent-replay-unfinished');
    },
  }),
  command({
    name: 'descent words',
    emoji: '🦴',
    kind: 'act',
    hidden: true,
    options: { run, phrase: serial },
    run(context, { run: id, phrase }): Screen {
      const row = ownRun(context, id);
      return runScreen(context, row.finished ? updateRun(context.db, row, { phrase }) : row);
    },
  }),
  command({
    name: 'descent abandon',
    emoji: '🏳️',
    kind: 'act',
    options: { run: hidden(run) },
    run(context, { run: id }): Screen {
      const row = id === undefined ? openRun(context) : ownRun(context, id);
      if (!row || row.finished) refuse('descent-none-open');
      return runScreen(context, advanceRun(context, row, giveUp(row.run)));
    },
  }),
];
