import { dayOf, startOfDay } from '../../engine/calendar.js';
import { isCleared, isUnplayed, scoreOf } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import { UnknownId } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { nameIn } from '../../game/members/names.js';
import { bold, time } from '../../i18n/markup.js';
import { logLines } from '../../screens/battle/log.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { rewardList } from '../../screens/wording.js';
import { dateOf, dayName, hasTried, missedDays, omenOf } from './days.js';
import { type LiveRow, standingsOn } from './store.js';
import { battleViewOf } from './wording.js';

const ROOMS_A_GROUP = 4;
const LAST_BLOWS = 4;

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
    only(calling && `${calling.emoji} ${t.text(calling.class)}`, bold(`${depth}/${run.rooms}`)).join(' · '),
    depth > 0 && only(t('descent-rounds', { rounds }), isCleared(run) && `❤️ ${health}%`).join(' · '),
  );
}

function rankText(context: Context, row: LiveRow): string {
  const { t } = context;
  if (row.kind === 'daily' && !row.ranked && isUnplayed(row.run, row.choices)) return t('descent-unplayed');
  if (!row.ranked) return row.kind === 'deep' ? '' : t(`descent-unranked-${row.kind}`);
  const standings = standingsOn(context, context.world, row.day);
  const rank = standings.find(({ id }) => id === row.id)?.rank ?? 1;
  return standings.length > 1 ? t('descent-rank', { rank, count: standings.length }) : t('descent-first-down');
}

function payoutText(context: Context, { payout, kind }: LiveRow): string {
  const { t } = context;
  if (!payout) return '';
  const goods = rewardList(context, payout, payout.experience).join(', ');
  return lines(
    goods && (kind === 'deep' ? `🎒 ${t('deep-returned', { goods })}` : `🎁 ${goods}`),
    payout.level && t('descent-level', { level: payout.level }),
    payout.front > 0 && t('front-gained', { points: payout.front }),
  );
}

function tomorrowText(context: Context): string {
  const { t, world, now } = context;
  const day = dayOf(now) + 1;
  const omen = omenOf(context, world, day);
  return lines(
    t('descent-tomorrow', { when: time(startOfDay(day)) }),
    omen && t('descent-next-omen', { omen: omen.name }),
  );
}

/** What is left to play: today's run, and then the days that were missed. */
function daysToPlay(context: Context): Control[] {
  const { t, now } = context;
  if (!hasTried(context, dayOf(now))) return [nav(t, 'descent daily', undefined, 'primary')];
  return missedDays(context)
    .slice(0, 1)
    .map((day) => control('descent daily', t('button-missed-day', { day: dayName(t, day) }), { day: dateOf(day) }));
}

function waysOn(context: Context, row: LiveRow): Row[] {
  const { t, world } = context;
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
      row.payout?.front && nav(t, 'war'),
    ),
    [...daysToPlay(context), nav(t, 'descent practice'), look],
  ];
}

/** It must read even after the world has lost whatever the run met, so a last round that cannot be told is left out. */
function lastBlows(context: Context, { run: { stage }, playerId }: LiveRow): string {
  const { t, world, isTerminal } = context;
  const name = nameIn(context, world.id, playerId);
  const fight = stage.kind === 'over' ? stage.fight : undefined;
  try {
    return fight ? lines(...logLines(battleViewOf({ t, world, isTerminal, name }, fight)).slice(-LAST_BLOWS)) : '';
  } catch (error) {
    if (error instanceof UnknownId) return '';
    throw error;
  }
}

function placeName({ t }: Wording, { run, kind, day }: LiveRow): string {
  if (run.floor !== undefined) return `${t('deep-title')} · ${t('deep-floor', { floor: run.floor })}`;
  return kind === 'daily' ? `${t('descent-title')} · ${dayName(t, day)}` : t('descent-practice-title');
}

export function endScreen(context: Context, row: LiveRow): Screen {
  const { t, world } = context;
  const { run } = row;
  const fight = run.stage.kind === 'over' ? run.stage.fight : undefined;
  const victor = fight && world.encounters.get(fight.encounter)?.name;
  const won = run.floor === undefined ? t('descent-cleared') : t('deep-cleared');
  return {
    title: isCleared(run) ? won : victor ? t('descent-fallen', { name: victor }) : t('descent-ended'),
    text: paragraphs(
      lastBlows(context, row),
      lines(resultText(context, row), rankText(context, row)),
      payoutText(context, row),
      row.kind === 'daily' && world.descent && tomorrowText(context),
    ),
    footer: placeName(context, row),
    colour: isCleared(run) ? COLOUR.victory : COLOUR.defeat,
    rows: waysOn(context, row),
  };
}

export function shareScreen(context: Context, row: LiveRow): Screen {
  const { t, hero } = context;
  return {
    title: `🕯️ ${placeName(context, row)}`,
    text: lines(bold(hero.state.player.name), resultText(context, row), !row.ranked && rankText(context, row)),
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
