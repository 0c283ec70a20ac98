import type { Rule } from '../../engine/descent/dungeon.js';
import { isCleared, isUnplayed, scoreOf } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import { bold, time } from '../../i18n/markup.js';
import { lastBlows } from '../../screens/battle/log.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { rewardList } from '../../screens/wording.js';
import { dateOf, dayName } from './days.js';
import type { LiveRow } from './store.js';
import { vowBadge } from './vows.js';
import type { RunView } from './wording.js';
import { battleViewOf } from './wording.js';

const ROOMS_A_GROUP = 4;

/** Where a ranked run stands among its day's. */
interface DayRank {
  readonly rank: number;
  readonly count: number;
}

export interface EndView extends RunView {
  readonly today: number;
  readonly midnight: number;
  /** The run may be tomorrow's bones. */
  readonly mayLeaveWords: boolean;
  readonly standing?: DayRank;
  readonly nextOmen?: Rule;
  /** Today, if it is untried, or else the latest day that was missed. */
  readonly dayToPlay?: number;
}

/** A square for each room, coloured by the health that was left after it. It tells how it went, and not the way. */
function emojiRow({ trail, rooms, stage }: Run): string {
  const end = stage.kind === 'over' && stage.outcome === 'abandoned' ? '🏳️' : '💀';
  return Array.from({ length: rooms }, (_, room) => {
    const health = trail[room];
    const gap = room > 0 && room % ROOMS_A_GROUP === 0 ? ' ' : '';
    if (health === undefined) return gap + (room === trail.length ? end : '⬛');
    return gap + (health > 66 ? '🟩' : health > 33 ? '🟨' : '🟥');
  }).join('');
}

export function resultText({ t, world }: Wording, { run, race }: LiveRow): string {
  const { depth, rounds, health } = scoreOf(run);
  const calling = race === null ? undefined : world.races.get(race);
  return lines(
    only(emojiRow(run), isCleared(run) && '🏆').join(' '),
    only(calling && `${calling.emoji} ${t.text(calling.class)}`, bold(`${depth}/${run.rooms}`), vowBadge(run.vow)).join(
      ' · ',
    ),
    depth > 0 && only(t('descent-rounds', { rounds }), isCleared(run) && `❤️ ${health}%`).join(' · '),
  );
}

function rankText({ t }: Wording, row: LiveRow, standing?: DayRank): string {
  if (row.kind === 'daily' && !row.ranked && isUnplayed(row.run)) return t('descent-unplayed');
  if (!standing) return row.kind === 'deep' ? '' : t(`descent-unranked-${row.kind}`);
  if (standing.count > 1) return t('descent-rank', { ...standing });
  return row.depth > 0 ? t('descent-first-down') : '';
}

function payoutText(view: EndView, { payout, kind }: LiveRow): string {
  const { t, world } = view;
  if (!payout) return '';
  const vow = payout.vow && [...world.vows.values()][payout.vow - 1];
  const goods = rewardList(view, payout, payout.experience).join(', ');
  return lines(
    goods && (kind === 'deep' ? `🎒 ${t('deep-returned', { goods })}` : `🎁 ${goods}`),
    payout.level && t('descent-level', { level: payout.level }),
    vow && t('descent-vow-opens', { name: vow.name, terms: vow.description }),
  );
}

function tomorrowText({ t, midnight, nextOmen }: EndView): string {
  return lines(
    t('descent-tomorrow', { when: time(midnight) }),
    nextOmen && t('descent-next-omen', { omen: nextOmen.name }),
  );
}

function wordsText({ t, world }: EndView, { phrase }: LiveRow): string {
  const words = phrase === null ? undefined : world.descent?.bones?.phrases[phrase];
  return lines(t('descent-may-be-bones'), words && t('descent-last-words', { words }));
}

function wordsMenu({ t, world }: EndView, { id }: LiveRow): Row {
  const options = (world.descent?.bones?.phrases ?? []).map((words, phrase) =>
    control('descent words', t.text(words), { run: id, phrase }),
  );
  return { placeholder: t('menu-last-words'), options };
}

function daysToPlay({ t, today, dayToPlay: day }: EndView): Control[] {
  if (day === undefined) return [];
  if (day === today) return [nav(t, 'descent daily', undefined, 'primary')];
  return [control('descent daily', t('button-missed-day', { day: dayName(t, day) }), { day: dateOf(day) })];
}

function waysOn(view: EndView, row: LiveRow): Row[] {
  const { t, world } = view;
  const { floor } = row.run;
  const look = nav(t, 'look');
  if (!world.descent) return [[look]];
  if (floor !== undefined) {
    const next = floor + Number(isCleared(row.run));
    const onward = control('descent deep', t('deep-floor', { floor: next }), { floor: next }, 'primary');
    return [
      [onward, nav(t, 'descent share', { run: row.id })],
      [nav(t, 'top', { board: 'deep' }), look],
    ];
  }
  return [
    only(
      row.kind === 'daily' && nav(t, 'descent share', { run: row.id }, 'primary'),
      nav(t, 'descent board'),
      row.kind === 'daily' && world.war && nav(t, 'war'),
    ),
    [...daysToPlay(view), nav(t, 'descent practice'), look],
  ];
}

function placeName({ t }: Wording, { run, kind, day }: LiveRow): string {
  if (run.floor !== undefined) return `${t('deep-title')} · ${t('deep-floor', { floor: run.floor })}`;
  return kind === 'daily' ? `${t('descent-title')} · ${dayName(t, day)}` : t('descent-practice-title');
}

export function endScreen(view: EndView, row: LiveRow): Screen {
  const { t, world } = view;
  const { run } = row;
  const fight = run.stage.kind === 'over' ? run.stage.fight : undefined;
  const victor = fight && world.encounters.get(fight.encounter)?.name;
  const won = run.floor === undefined ? t('descent-cleared') : t('deep-cleared');
  return {
    title: isCleared(run) ? won : victor ? t('descent-fallen', { name: victor }) : t('descent-ended'),
    text: paragraphs(
      run.isRout && t('descent-rout'),
      fight && lastBlows(battleViewOf(view, fight)),
      lines(resultText(view, row), rankText(view, row, view.standing)),
      payoutText(view, row),
      view.mayLeaveWords && wordsText(view, row),
      row.kind === 'daily' && world.descent && tomorrowText(view),
    ),
    footer: placeName(view, row),
    colour: isCleared(run) ? COLOUR.victory : COLOUR.defeat,
    rows: only(view.mayLeaveWords && wordsMenu(view, row), ...waysOn(view, row)),
  };
}

export function shareScreen(wording: Wording, row: LiveRow, name: string): Screen {
  const { t } = wording;
  return {
    title: `🕯️ ${placeName(wording, row)}`,
    text: lines(bold(name), resultText(wording, row), !row.ranked && rankText(wording, row)),
    colour: isCleared(row.run) ? COLOUR.victory : COLOUR.plain,
    shared: true,
    rows: [
      [
        {
          ...nav(t, row.kind === 'deep' ? 'descent deep' : 'descent daily', undefined, 'primary'),
          label: t('button-your-turn'),
        },
      ],
    ],
  };
}
