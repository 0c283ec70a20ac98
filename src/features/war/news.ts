import { daysOffBetween } from '../../db/running-days.js';
import { dayOf, seasonOf, startOfDay, startOfWeek, WEEK_DAYS, weekOf } from '../../engine/calendar.js';
import { sum } from '../../engine/numbers.js';
import type { Helper } from '../../engine/war/honours.js';
import { bearerOf } from '../../engine/war/honours.js';
import { isHeld } from '../../engine/war/target.js';
import { dispatchOf, epilogueOf, type Front, frontOf, type War } from '../../engine/war/war.js';
import { honouredName, nameIn, toldApart } from '../../game/members/names.js';
import type { NewsLine } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { bold, faint } from '../../i18n/markup.js';
import { lines, only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { signed } from '../../screens/wording.js';
import { fameLines } from './screens.js';
import { type FrontRow, findFront, frontsBetween, helpersAt, pointsByDay, seasonsOf } from './store.js';
import { barLine, peopleName, regionName } from './wording.js';

/** A shorter streak is no news. */
const LEAST_STREAK = 3;

function named(context: ServerContext, { world }: Wording, helpers: readonly Helper[]): (Helper & { name: string })[] {
  return toldApart(
    context,
    helpers.map((helper) => ({ ...helper, name: nameIn(context, world.id, helper.playerId) })),
  );
}

/** The bar as it stood at the end of a day within its week. */
function progress(context: ServerContext, wording: Wording, story: Front, front: FrontRow, day: number): string {
  const { t } = wording;
  const upToThen = pointsByDay(context.db, front).filter((each) => each.day <= day);
  const points = sum(upToThen.map((each) => each.points));
  const gained = upToThen.find((each) => each.day === day)?.points ?? 0;
  const weekday = day - dayOf(startOfWeek(front.week));
  const days = WEEK_DAYS - 1 - weekday;
  const [bearer, rival] = named(context, wording, helpersAt(context.db, [front], day, 2));
  const race =
    bearer &&
    rival &&
    t('news-banner-race', { name: bearer.name, rival: rival.name, lead: bearer.score - rival.score });
  return lines(
    `⚔️ ${bold(regionName(wording, story))}`,
    only(barLine(wording, points, front.target), gained > 0 && `(${signed(t, gained)})`).join(' '),
    points < front.target
      ? t('news-front-open', { points: front.target - points, days })
      : t(points - gained < front.target ? 'news-front-filled' : 'news-front-full'),
    points >= front.target && race,
    faint(t.text(weekday === 0 ? story.story : (dispatchOf(story, weekday) ?? ''))),
  );
}

function outcome(context: ServerContext, wording: Wording, story: Front, front: FrontRow): string {
  const { t } = wording;
  const helpers = helpersAt(context.db, [front]);
  const [bearer] = named(context, wording, only(bearerOf(helpers))).filter(({ race }) => race === front.banner);
  const facts = { region: regionName(wording, story), points: front.points, target: front.target };
  return lines(
    t(isHeld(front) ? 'news-held' : 'news-fell', facts),
    faint(t.text(isHeld(front) ? story.held : story.fell)),
    bearer && t('news-banner', { name: bearer.name, people: peopleName(wording, bearer.race) }),
    isHeld(front) && t('news-finds'),
  );
}

function seasonEnd(context: ServerContext, wording: Wording, war: War, season: number): string[] {
  return seasonsOf(context, wording.world.id).flatMap((row, index) =>
    row.season === season
      ? [
          lines(
            `🏛️ ${fameLines(wording, row, index + 1, honouredName(context, wording.world.id, row.championId))}`,
            faint(wording.t.text(epilogueOf(war, row.held) ?? '')),
          ),
        ]
      : [],
  );
}

/** The days in a row, up to one, on which somebody fought. A day on which nobody could is passed over. */
function streakUpTo(context: ServerContext, world: string, day: number): number {
  const days = new Set(frontsBetween(context, world, 0, weekOf(startOfDay(day))).flatMap((front) => front.days));
  let streak = 0;
  for (let past = day; days.has(past) || (streak > 0 && daysOffBetween(context.db, past - 1, past + 1) > 0); past--)
    if (days.has(past)) streak += 1;
  return streak;
}

export function warNews(context: ServerContext, wording: Wording, day: number): NewsLine[] {
  const { t, world } = wording;
  const { war } = world;
  if (!war) return [];
  const [start, end] = [startOfDay(day), startOfDay(day + 1)];
  const week = weekOf(start);
  const story = frontOf(war, week);
  const front = findFront(context, world.id, week);
  const streak = streakUpTo(context, world.id, day);
  const told = (text: NewsLine['text'], isStanding = false): NewsLine => ({ about: 'front', text, isStanding });
  const isOver = weekOf(end) > week;
  const next = frontOf(war, week + 1);
  return only(
    front && !isOver && told(() => progress(context, wording, story, front, day), !front.days.includes(day)),
    front?.settled && isOver && told(outcome(context, wording, story, front)),
    ...(seasonOf(end) > seasonOf(start)
      ? seasonEnd(context, wording, war, seasonOf(start)).map((text) => told(text))
      : []),
    isOver &&
      weekOf(context.now) === week + 1 &&
      told(t('news-next', { region: regionName(wording, next), front: next.name }), true),
    streak >= LEAST_STREAK && { about: 'streak', text: t('news-streak', { days: streak }) },
  );
}
