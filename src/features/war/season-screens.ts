import { SEASON_WEEKS } from '../../engine/calendar.js';
import { epilogueOf, VETERAN_FRONTS } from '../../engine/war/war.js';
import { find } from '../../engine/world.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { type SeasonRow, type SeasonWeek, warOf } from './fronts.js';
import { peopleName, regionName } from './wording.js';

const SEASONS_A_PAGE = 6;

export function seasonScreen(wording: Wording, weeks: readonly SeasonWeek[], number: number, endsAt: number): Screen {
  const { t, world } = wording;
  const outcomes = weeks.map(({ story, state, banner }) =>
    only(t(`front-${state}`, { region: regionName(wording, story) }), peopleName(wording, banner)).join(' · '),
  );
  const prizes = Object.entries(warOf(world).titles).flatMap(([feat, id]) =>
    id ? [t(`season-prize-${feat}`, { title: find(world.titles, id).name, fronts: VETERAN_FRONTS })] : [],
  );
  return {
    title: `🚩 ${t('season-title', { number })}`,
    text: lines(...outcomes),
    fields: [
      {
        name: t('season-prizes'),
        text: lines(...prizes, t('season-ends', { when: time(endsAt) })),
      },
    ],
    colour: COLOUR.fight,
    rows: [navRow(t, 'war', 'war fame', 'look')],
  };
}

/** A season's line in the hall of fame. */
export function fameLines(wording: Wording, row: SeasonRow, number: number, champion?: string): string {
  const { t } = wording;
  const people = peopleName(wording, row.people);
  return lines(
    t('fame-season', { number, held: row.held, weeks: SEASON_WEEKS }),
    champion && t('fame-champion', { name: champion }),
    people && t('fame-people', { people }),
  );
}

export function fameScreen(
  wording: Wording,
  seasons: readonly (SeasonRow & { champion?: string })[],
  page?: number,
): Screen {
  const { t, world } = wording;
  const war = warOf(world);
  const newestFirst = [...seasons.entries()].reverse();
  const { shown, turners } = pageOf(t, newestFirst, SEASONS_A_PAGE, { command: 'war fame', page });
  const entries = shown.map(([index, row], place) =>
    paragraphs(
      fameLines(wording, row, index + 1, row.champion),
      place === 0 && t.text(epilogueOf(war, row.held) ?? ''),
    ),
  );
  return {
    title: `🏛️ ${t('button-war-fame')}`,
    text: paragraphs(...entries) || t('fame-empty'),
    colour: COLOUR.goods,
    rows: [turners, navRow(t, 'war', 'war season', 'look')],
  };
}
