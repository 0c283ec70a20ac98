import type { Rule } from '../../engine/descent/dungeon.js';
import { choicesIn } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import type { Placed } from '../../screens/board.js';
import { boardText } from '../../screens/board.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import type { Control, Screen } from '../../screens/screen.js';
import { controlsOf, only, paragraphs } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { dateOf, dayName, lastDays } from './days.js';
import { resultText } from './end-screens.js';
import { stageScreen } from './room-screens.js';
import type { LiveRow, RankedRun } from './store.js';
import { REPLAY_DAYS } from './store.js';
import { vowBadge } from './vows.js';
import type { RunView } from './wording.js';
import { orderIn, ruleText, victorName } from './wording.js';

interface DayBoard {
  readonly day: number;
  readonly today: number;
  readonly rooms: number;
  readonly omen?: Rule;
  readonly placed: readonly Placed<RankedRun>[];
  /** How many runs are still under way. */
  readonly below: number;
}

export function boardScreen(wording: Wording, { day, today, rooms, omen, placed, below }: DayBoard): Screen {
  const { t, world } = wording;
  const entries = boardText(placed, ({ race, depth, rounds, health, fellTo, vow }) => {
    const victor = victorName(wording, fellTo);
    const end = depth === rooms ? `❤️ ${health}%` : victor ? `💀 ${victor}` : fellTo === null ? '🏳️' : '💀';
    const score = only(world.races.get(race ?? '')?.emoji, `${depth}/${rooms}`, vowBadge(vow)).join(' ');
    return only(score, depth > 0 && t('descent-rounds', { rounds }), end).join(' · ');
  });
  const isOver = day < today;
  const toDay = (other: number, emoji: string): Control | false =>
    lastDays(today, REPLAY_DAYS).includes(other) && {
      ...control('descent board', dayName(t, other), { day: dateOf(other) }),
      emoji,
    };
  return {
    title: `🕯️ ${t('descent-title')} · ${dayName(t, day)}`,
    text: paragraphs(
      ruleText(wording, omen),
      entries || t(isOver ? 'descent-board-missed' : 'descent-board-empty'),
      below > 0 && t('descent-still-below', { count: below }),
    ),
    footer: t('descent-ranking'),
    colour: COLOUR.goods,
    rows: [
      only(nav(t, 'descent daily'), isOver && entries.length > 0 && nav(t, 'descent replay', { day: dateOf(day) })),
      only(toDay(day - 1, '◀️'), toDay(day + 1, '▶️'), nav(t, 'look')),
    ],
  };
}

/** One step of a day's best run. */
export function replayScreen(view: RunView, row: LiveRow, states: readonly Run[], step: number): Screen {
  const { t, world, run, name } = view;
  const { day } = row;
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
    ...(screen ?? { title: `🕯️ ${t('descent-title')} · ${dayName(t, day)}`, text: resultText(view, row) }),
    note: t('descent-replay-note', {
      name,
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
}
