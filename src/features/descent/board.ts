import { dayOf, startOfDay } from '../../engine/calendar.js';
import { beginDescent, choicesIn, choose, scoreOf } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { boardOf } from '../../game/members/boards.js';
import { hidden, optional, serial } from '../../game/options/options.js';
import { time } from '../../i18n/markup.js';
import { boardText } from '../../screens/board.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, controlsOf, only, paragraphs, type Screen } from '../../screens/screen.js';
import { dateOf, dayName, lastDays, omenOf, recentDay } from './days.js';
import { resultText } from './end-screens.js';
import { ensureDescent } from './playing.js';
import { stageScreen } from './room-screens.js';
import { dailyRun, findRun, hasRun, REPLAY_DAYS, type RunRow, rankedOn, standingsOn } from './store.js';
import { orderIn, ruleText } from './wording.js';

const boardDay = optional(recentDay(REPLAY_DAYS));

export const boardCommand = command({
  name: 'descent board',
  emoji: '🏆',
  kind: 'view',
  options: { day: boardDay },
  run(context, { day = dayOf(context.now) }): Screen {
    const { t, db, server, world, now } = context;
    const { length: rooms } = ensureDescent(context).rooms;
    const standings = standingsOn(context, world, day);
    const below = rankedOn(db, server.id, world.id, day).length - standings.length;
    const entries = boardText(boardOf(context, standings), ({ race, depth, rounds, health, fellTo }) => {
      const victor = fellTo === null ? undefined : world.encounters.get(fellTo)?.name;
      const end = depth === rooms ? `❤️ ${health}%` : victor ? `💀 ${t.text(victor)}` : fellTo === null ? '🏳️' : '💀';
      const score = only(world.races.get(race ?? '')?.emoji, `${depth}/${rooms}`).join(' ');
      return [score, t('descent-rounds', { rounds }), end].join(' · ');
    });
    const isOver = day < dayOf(now);
    const toDay = (other: number, emoji: string): Control | false =>
      lastDays(now, REPLAY_DAYS).includes(other) && {
        ...control('descent board', dayName(t, other), { day: dateOf(other) }),
        emoji,
      };
    return {
      title: `🕯️ ${t('descent-title')} · ${dayName(t, day)}`,
      text: paragraphs(
        ruleText(context, omenOf(context, world, day)),
        entries || t(isOver ? 'descent-board-missed' : 'descent-board-empty'),
        below > 0 && t('descent-still-below', { count: below }),
      ),
      footer: t('descent-ranking'),
      colour: COLOUR.goods,
      rows: [
        only(
          nav(t, 'descent daily', undefined, 'primary'),
          isOver && entries.length > 0 && nav(t, 'descent replay', { day: dateOf(day) }),
        ),
        only(toDay(day - 1, '◀️'), toDay(day + 1, '▶️'), nav(t, 'look')),
      ],
    };
  },
});

/** Every state of a run, played again from its choices. It is refused if the world no longer gives the same run. */
function statesOf(context: Context, row: RunRow): Run[] {
  const site = { world: context.world, seed: row.seed };
  let run = beginDescent(site, row.run?.rule, row.race);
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

export const replayCommand = command({
  name: 'descent replay',
  emoji: '🎞️',
  kind: 'view',
  options: { day: boardDay, step: hidden(serial) },
  run(context, { day = dayOf(context.now) - 1, step = 0 }): Screen {
    const { t, db, world, player, isTerminal } = context;
    ensureDescent(context);
    if (day >= dayOf(context.now)) refuse('descent-replay-early', { when: time(startOfDay(day + 1)) });
    if (dailyRun(db, player.id, world.id, day)?.finished === false) refuse('descent-replay-unfinished');
    const [winner] = standingsOn(context, world, day);
    const row = winner && findRun(db, winner.id);
    if (!winner || !hasRun(row)) refuse('descent-board-missed');
    const states = statesOf(context, row);
    const run = states[step] ?? row.run;
    const view = { t, world, isTerminal, run, seed: row.seed, id: row.id, name: winner.name };
    const position = row.choices[step];
    const choice = position === undefined ? undefined : choicesIn(world, run)[position];
    const screen = choice && stageScreen(view, choice.kind === 'attack' ? choice.spell : undefined);
    const isChosen = ({ args }: Control): boolean =>
      args?.order === undefined ? args?.choice === position : args.order === (choice && orderIn(choice));
    const chosen = screen && controlsOf(screen).find(isChosen);
    const to = (other: number, emoji: string, label: string): Control => ({
      ...control('descent replay', label, { day: dateOf(day), step: other }),
      emoji,
    });
    const nextRoom = states.findIndex(({ trail, stage }) => trail.length > run.trail.length && stage.kind !== 'spoils');
    return {
      ...(screen ?? { title: `🕯️ ${t('descent-title')} · ${dayName(t, day)}`, text: resultText(context, row) }),
      note: t('descent-replay-note', {
        name: winner.name,
        step: Math.min(step, row.choices.length),
        steps: row.choices.length,
      }),
      private: true,
      rows: [
        only(screen && { ...to(step + 1, '▶️', chosen?.label ?? t('button-replay')), style: 'primary' as const }),
        only(
          step > 0 && to(Math.min(step, row.choices.length) - 1, '◀️', t('button-step-back')),
          screen && to(nextRoom < 0 ? row.choices.length : nextRoom, '⏭️', t('button-next-room')),
          nav(t, 'descent board', { day: dateOf(day) }),
        ),
      ],
    };
  },
});
