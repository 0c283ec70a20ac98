import { firstWeekOf, SEASON_WEEKS, seasonOf, startOfSeason, startOfWeek, weekOf } from '../../engine/calendar.js';
import type { Helper } from '../../engine/war/honours.js';
import { bearerOf } from '../../engine/war/honours.js';
import { BEST_RUNS, type Deed, POINTS, partsOf, SUPPLY_CAP, scoreOf, supplyDeed } from '../../engine/war/score.js';
import { isHeld } from '../../engine/war/target.js';
import { epilogueOf, frontOf, VETERAN_FRONTS } from '../../engine/war/war.js';
import { find } from '../../engine/world.js';
import { faint, time } from '../../i18n/markup.js';
import type { Placed } from '../../screens/board.js';
import { boardText } from '../../screens/board.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { type Field, lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { itemName } from '../../screens/wording.js';
import type { Delivery, SeasonWeek } from './front.js';
import { warOf } from './front.js';
import type { FrontRow, SeasonRow } from './store.js';
import { barLine, peopleName, regionName } from './wording.js';

const SEASONS_A_PAGE = 6;

/** This week's front, as one player sees it. */
export interface FrontView extends Wording {
  readonly now: number;
  readonly front: FrontRow;
  readonly helpers: readonly Helper[];
  readonly board: readonly Placed<Helper>[];
  readonly own: readonly Deed[];
  readonly deliveries: readonly Delivery[];
}

function helpersField({ t, world, helpers, board }: FrontView): Field {
  const bearer = bearerOf(helpers);
  const entries = boardText(board, ({ playerId, race, score }) =>
    only(world.races.get(race ?? '')?.emoji, t.number(score), playerId === bearer?.playerId && '🚩').join(' '),
  );
  return {
    name: t('war-helpers', { count: helpers.length }),
    text: lines(entries, faint(t(bearer ? 'war-banner-rule' : 'war-nobody'))),
  };
}

function ownField({ t, world, front, own }: FrontView): Field {
  const { runs, raids, supplies } = partsOf(own);
  const slots = Array.from({ length: BEST_RUNS }, (_, index) => runs[index] ?? '_');
  return {
    name: t('war-own', { score: scoreOf(own) }),
    text: lines(
      world.descent && t('war-runs', { runs: slots.join(' + ') }),
      world.raids.size > 0 && t('war-raids', { points: raids }),
      t('war-supplies', { points: supplies, most: SUPPLY_CAP }),
      front.share !== null && faint(t('war-share', { most: front.share })),
    ),
  };
}

function suppliesRow(view: FrontView): Row {
  const { t, own, deliveries } = view;
  const options = deliveries.map(({ item, count }) => ({
    ...control('war supply', itemName(view, item.id, count), { item: item.id }),
    emoji: '📦',
    detail: t('war-worth', { points: scoreOf([...own, supplyDeed(own, item.supply * count)]) - scoreOf(own) }),
  }));
  return { placeholder: t('menu-supplies'), options: options.slice(0, MENU_LENGTH) };
}

export function warScreen(view: FrontView): Screen {
  const { t, world, now, front } = view;
  const story = frontOf(warOf(world), weekOf(now));
  const when = time(startOfWeek(front.week + 1));
  return {
    title: `⚔️ ${regionName(view, story)}: ${t.text(story.name)}`,
    text: t.text(story.story),
    fields: [
      {
        name: t('war-week', { week: front.week - firstWeekOf(seasonOf(now)) + 1, weeks: SEASON_WEEKS }),
        text: lines(barLine(view, front.points, front.target), t(isHeld(front) ? 'war-full' : 'war-open', { when })),
      },
      helpersField(view),
      ownField(view),
    ],
    colour: find(world.regions, story.region).colour,
    rows: [
      only(
        world.descent && nav(t, 'descent daily'),
        world.raids.size > 0 && nav(t, 'raid'),
        world.recipes.size > 0 && nav(t, 'recipes'),
      ),
      suppliesRow(view),
      navRow(t, 'war season', 'today', 'look'),
    ],
  };
}

export function seasonScreen(wording: Wording, weeks: readonly SeasonWeek[], number: number, now: number): Screen {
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
        text: lines(...prizes, t('season-ends', { when: time(startOfSeason(seasonOf(now) + 1)) })),
      },
      { name: t('season-scoring'), text: t('season-points', { ...POINTS, runs: BEST_RUNS, supplies: SUPPLY_CAP }) },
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
