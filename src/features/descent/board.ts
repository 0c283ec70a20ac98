import { dayOf } from '../../engine/calendar.js';
import { beginDescent, choicesIn, choose, scoreOf } from '../../engine/descent/run.js';
import { descentOf, type Run, type Site } from '../../engine/descent/state.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { boardOf } from '../../game/members/boards.js';
import { hidden, optional, serial } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { time } from '../../i18n/markup.js';
import type { Screen } from '../../screens/screen.js';
import { boardScreen, replayScreen } from './board-screens.js';
import { recentDay } from './days.js';
import { omenOf, siteOf, worldOn } from './dungeons.js';
import { ensureDescent } from './playing.js';
import { dailyRun, findRun, hasRun, type LiveRow, REPLAY_DAYS, standingsOn, turnoutOn } from './store.js';

const boardDay = optional(recentDay(REPLAY_DAYS));

export const boardCommand = command({
  name: 'descent board',
  emoji: '🏆',
  kind: 'view',
  options: { day: boardDay },
  run(context, { day = context.today }): Screen {
    const { world, today } = context;
    ensureDescent(context);
    const then = worldOn(context, world, day);
    const { length: rooms } = descentOf(then).rooms;
    const standings = standingsOn(context, world, day);
    const below = turnoutOn(context, world, day).open;
    return boardScreen(
      { t: context.t, world: then },
      {
        day,
        today,
        rooms,
        below,
        placed: boardOf(context, standings),
        omen: omenOf(context, world, day),
      },
    );
  },
});

/** Every state of a run, played again from its choices. It is refused if the world no longer gives the same run. */
function statesOf(site: Site, row: LiveRow): Run[] {
  const { rule, strata, vow, bones } = row.run;
  let run = beginDescent(site, { rule, strata, vow, bones }, row.race);
  const states = [run];
  for (const position of row.choices) {
    run = choose(site, run, choicesIn(site.world, run)[position] ?? refuse('descent-replay-outdated'));
    states.push(run);
  }
  const { depth, rounds, health } = scoreOf(run);
  return depth === row.depth && rounds === row.rounds && health === row.health
    ? states
    : refuse('descent-replay-outdated');
}

const replayDay = suggestingOnly(boardDay, (context: Context) => (date) => {
  const day = dayOf(Date.parse(date));
  return day < context.today && turnoutOn(context, context.world, day).finished > 0;
});

export const replayCommand = command({
  name: 'descent replay',
  emoji: '🎞️',
  kind: 'view',
  options: { day: replayDay, step: hidden(serial) },
  run(context, { day = context.today - 1, step = 0 }): Screen {
    const { t, db, world, player, isTerminal } = context;
    ensureDescent(context);
    if (day >= context.today) refuse('descent-replay-early', { when: time(context.startOf(day + 1)) });
    if (dailyRun(db, player.id, world.id, day)?.finished === false) refuse('descent-replay-unfinished');
    const [winner] = standingsOn(context, world, day, 1);
    const row = winner && findRun(db, winner.id);
    if (!winner || !hasRun(row)) refuse('descent-board-missed');
    const site = siteOf(context, row);
    const states = statesOf(site, row);
    const run = states[step] ?? row.run;
    const view = { ...site, t, isTerminal, run, id: row.id, name: winner.name };
    return replayScreen(view, row, states, step);
  },
});
