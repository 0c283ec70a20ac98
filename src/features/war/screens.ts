import { firstWeekOf, SEASON_WEEKS, seasonOf, startOfSeason, startOfWeek, weekOf } from '../../engine/calendar.js';
import { bearerOf } from '../../engine/war/honours.js';
import {
  BEST_RUNS,
  type Deed,
  POINTS,
  partsOf,
  SUPPLY_CAP,
  scoreOf,
  suppliesWanted,
  supplyDeed,
} from '../../engine/war/score.js';
import { isHeld } from '../../engine/war/target.js';
import { epilogueOf, type Front, frontOf, VETERAN_FRONTS } from '../../engine/war/war.js';
import { find, type Item } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { boardOf, withRanks } from '../../game/members/boards.js';
import { honouredName, nameIn } from '../../game/members/names.js';
import type { ServerContext } from '../../game/server-context.js';
import { faint, time } from '../../i18n/markup.js';
import { boardText } from '../../screens/board.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { type Field, lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { itemName } from '../../screens/wording.js';
import { currentFront, warOf } from './front.js';
import { deedsAt, type FrontRow, frontsOfSeason, helpersAt, type SeasonRow, seasonsOf } from './store.js';
import { barLine, peopleName, regionName } from './wording.js';

const HELPERS_SHOWN = 5;
const SEASONS_A_PAGE = 6;

function helpersField(context: Context, front: FrontRow): Field {
  const { t, db, world } = context;
  const all = helpersAt(db, [front]);
  const bearer = bearerOf(all);
  const ranked = withRanks(all, ({ score }) => [score]).map((row) => ({
    ...row,
    name: nameIn(context, world.id, row.playerId),
  }));
  const entries = boardText(boardOf(context, ranked, HELPERS_SHOWN), ({ playerId, race, score }) =>
    only(world.races.get(race ?? '')?.emoji, t.number(score), playerId === bearer?.playerId && '🚩').join(' '),
  );
  return {
    name: t('war-helpers', { count: all.length }),
    text: lines(entries, faint(t(bearer ? 'war-banner-rule' : 'war-nobody'))),
  };
}

function ownField({ t, world }: Context, front: FrontRow, own: readonly Deed[]): Field {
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

/** How many of each supply in the bag the front would take now. */
export function deliveries(context: Context, own: readonly Deed[]): { item: Item; count: number }[] {
  return Object.entries(context.findHero()?.state.player.inventory ?? {}).flatMap(([id, carried]) => {
    const item = find(context.world.items, id);
    const count = item.supply > 0 ? Math.min(carried, suppliesWanted(own, item.supply)) : 0;
    return count > 0 ? [{ item, count }] : [];
  });
}

function suppliesRow(context: Context, own: readonly Deed[]): Row {
  const { t } = context;
  const options = deliveries(context, own).map(({ item, count }) => ({
    ...control('war supply', itemName(context, item.id, count), { item: item.id }),
    emoji: '📦',
    detail: t('war-worth', { points: scoreOf([...own, supplyDeed(own, item.supply * count)]) - scoreOf(own) }),
  }));
  return { placeholder: t('menu-supplies'), options: options.slice(0, MENU_LENGTH) };
}

export function warScreen(context: Context): Screen {
  const { t, db, world, player, now } = context;
  const story = frontOf(warOf(world), weekOf(now));
  const front = currentFront(context, world.id);
  const own = deedsAt(db, front, player.id);
  const when = time(startOfWeek(front.week + 1));
  return {
    title: `⚔️ ${regionName(context, story)}: ${t.text(story.name)}`,
    text: t.text(story.story),
    fields: [
      {
        name: t('war-week', { week: front.week - firstWeekOf(seasonOf(now)) + 1, weeks: SEASON_WEEKS }),
        text: lines(barLine(context, front.points, front.target), t(isHeld(front) ? 'war-full' : 'war-open', { when })),
      },
      helpersField(context, front),
      ownField(context, front, own),
    ],
    colour: find(world.regions, story.region).colour,
    rows: [
      only(
        world.descent && nav(t, 'descent daily', undefined, 'primary'),
        world.raids.size > 0 && nav(t, 'raid'),
        world.recipes.size > 0 && nav(t, 'recipes'),
      ),
      suppliesRow(context, own),
      navRow(t, 'war season', 'today', 'look'),
    ],
  };
}

/** The season's weeks, as they have gone so far. A week for which nobody came has no outcome. */
export function seasonWeeks(
  context: Context,
): { story: Front; state: 'held' | 'fell' | 'unfought' | 'now' | 'ahead'; banner: string | null }[] {
  const { world, now } = context;
  const rows = frontsOfSeason(context, world.id, seasonOf(now));
  return Array.from({ length: SEASON_WEEKS }, (_, index) => {
    const week = firstWeekOf(seasonOf(now)) + index;
    const row = rows.find((front) => front.week === week && front.settled);
    const past = row ? (isHeld(row) ? 'held' : 'fell') : 'unfought';
    const state = week < weekOf(now) ? past : week === weekOf(now) ? 'now' : 'ahead';
    return { story: frontOf(warOf(world), week), state, banner: row?.banner ?? null };
  });
}

export function seasonScreen(context: Context): Screen {
  const { t, world, now } = context;
  const weeks = seasonWeeks(context).map(({ story, state, banner }) =>
    only(t(`front-${state}`, { region: regionName(context, story) }), peopleName(context, banner)).join(' · '),
  );
  const prizes = Object.entries(warOf(world).titles).flatMap(([feat, id]) =>
    id ? [t(`season-prize-${feat}`, { title: find(world.titles, id).name, fronts: VETERAN_FRONTS })] : [],
  );
  return {
    title: `🚩 ${t('season-title', { number: seasonsOf(context, world.id).length + 1 })}`,
    text: lines(...weeks),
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
export function fameLines(context: ServerContext, wording: Wording, row: SeasonRow, number: number): string {
  const { t, world } = wording;
  const people = peopleName(wording, row.people);
  const champion = honouredName(context, world.id, row.championId);
  return lines(
    t('fame-season', { number, held: row.held, weeks: SEASON_WEEKS }),
    champion && t('fame-champion', { name: champion }),
    people && t('fame-people', { people }),
  );
}

export function fameScreen(context: Context, page?: number): Screen {
  const { t, world } = context;
  const war = warOf(world);
  const newestFirst = [...seasonsOf(context, world.id).entries()].reverse();
  const { shown, turners } = pageOf(t, newestFirst, SEASONS_A_PAGE, { command: 'war fame', page });
  const entries = shown.map(([index, row], place) =>
    paragraphs(fameLines(context, context, row, index + 1), place === 0 && t.text(epilogueOf(war, row.held) ?? '')),
  );
  return {
    title: `🏛️ ${t('button-war-fame')}`,
    text: paragraphs(...entries) || t('fame-empty'),
    colour: COLOUR.goods,
    rows: [turners, navRow(t, 'war', 'war season', 'look')],
  };
}
