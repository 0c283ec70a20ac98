import { daysOffBetween } from '../../db/running-days.js';
import { firstDayOf, seasonOfWeek, weekdayOf, weekOfDay } from '../../engine/calendar.js';
import { sum } from '../../engine/numbers.js';
import { type Army, COMMANDER } from '../../engine/war/army.js';
import { bearerOf } from '../../engine/war/honours.js';
import { armyAt, findLeaving } from '../../engine/war/levy.js';
import { stateOf } from '../../engine/war/siege.js';
import { dispatchOf, epilogueOf, type Front, frontOf, type War } from '../../engine/war/war.js';
import { honouredName, nameIn } from '../../game/members/names.js';
import type { NewsLine } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { bold, faint } from '../../i18n/markup.js';
import { lines, only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { someNames } from '../../screens/wording.js';
import { type FrontRow, findFront, frontsBetween, helpersAt, seasonsOf, storyOf } from './fronts.js';
import { fameLines } from './season-screens.js';
import { siegesAt } from './sieges.js';
import type { Deed } from './sorties.js';
import { namedDeeds } from './view.js';
import {
  contributors,
  doerName,
  holdBar,
  holdName,
  leavingName,
  peopleName,
  regionName,
  trendLines,
} from './wording.js';

/** A shorter streak is no news. */
const LEAST_STREAK = 3;
/** A large server's companies take turns to be in the news, so many at a time. */
const MOST_COMPANIES = 2;
const MOST_TAKEN = 2;

/** Who finished whose work on a day, and whose gift did most for somebody else. */
function dayOfCompany(wording: Wording, army: Army, deeds: readonly Deed[], day: number): string[] {
  const { t, world } = wording;
  const facts = (deed: Deed) => ({ name: doerName(wording, deed), hold: holdName(wording, army, deed.hold) });
  const done = deeds.filter((deed) => deed.day === day && deed.damage > 0).sort((a, b) => b.damage - a.damage);
  const takers = done.filter(({ tookHold }) => tookHold).sort((a, b) => a.id - b.id);
  const taken = takers.slice(-MOST_TAKEN).map((deed) => {
    const others = contributors(deeds, deed.hold).filter(({ playerId }) => playerId !== deed.playerId);
    const names = someNames(
      t,
      others.map((other) => doerName(wording, other)),
    );
    const what = deed.hold === COMMANDER ? 'news-beaten' : 'news-taken';
    return only(t(what, facts(deed)), names && t('news-finished', { names })).join(' ');
  });
  const [gift] = done.flatMap((deed) =>
    deeds.flatMap((leaver) => {
      const leaving =
        leaver.takenBy === deed.id && leaver.playerId !== deed.playerId && findLeaving(world, leaver.leaving);
      const given = leaving && { leaver: doerName(wording, leaver), leaving: leavingName(wording, leaving) };
      return only(given && t('news-gift', { ...facts(deed), ...given, harm: deed.damage }));
    }),
  );
  const [best] = done;
  return only(
    ...taken,
    gift,
    !gift && taken.length === 0 && best && t('news-sortie', { ...facts(best), harm: best.damage }),
  );
}

/** The sieges as they stood at the end of a day. */
function progress(context: ServerContext, wording: Wording, story: Front, front: FrontRow, day: number): string {
  const { t, world } = wording;
  const army = armyAt(world, story);
  const all = siegesAt(context.db, front);
  const shown = all.filter((_, index) => (index + day * MOST_COMPANIES) % all.length < MOST_COMPANIES);
  const told = shown.flatMap(({ id, siege }) => {
    const deeds = namedDeeds(context, id).filter((deed) => deed.day <= day);
    const harm = sum(deeds.filter(({ hold }) => hold === COMMANDER).map(({ damage }) => damage));
    const commander = stateOf(siege, COMMANDER);
    const bar =
      all.length === 1 && commander && harm < commander.health && `👑 ${holdBar(wording, { ...commander, harm })}`;
    return army ? [...dayOfCompany(wording, army, deeds, day), bar] : [];
  });
  const weekday = weekdayOf(day);
  return lines(
    `⚔️ ${bold(regionName(wording, story))}`,
    ...told,
    faint(t.text(weekday === 0 ? story.story : (dispatchOf(story, weekday) ?? ''))),
  );
}

function outcome(context: ServerContext, wording: Wording, story: Front, front: FrontRow): string {
  const { t, world } = wording;
  const bearer = bearerOf(helpersAt(context.db, [front]));
  const name = bearer?.race === front.banner && nameIn(context, world.id, bearer.playerId);
  return lines(
    t(front.held ? 'news-held' : 'news-fell', { region: regionName(wording, story) }),
    faint(t.text(front.held ? story.held : story.fell)),
    name && t('news-banner', { name, people: peopleName(wording, front.banner) }),
  );
}

function comingWeek(wording: Wording, next: Front): string {
  const army = armyAt(wording.world, next);
  const heading = wording.t('news-next', { region: regionName(wording, next), front: next.name });
  return lines(heading, army && trendLines(wording, army, false));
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
  const days = new Set(frontsBetween(context, world, 0, weekOfDay(day)).flatMap((front) => front.days));
  let streak = 0;
  for (let past = day; days.has(past) || (streak > 0 && daysOffBetween(context.db, past - 1, past + 1) > 0); past--)
    if (days.has(past)) streak += 1;
  return streak;
}

export function warNews(context: ServerContext, wording: Wording, day: number): NewsLine[] {
  const { t, world } = wording;
  const { war } = world;
  if (!war) return [];
  const week = weekOfDay(day);
  const season = seasonOfWeek(week);
  const front = findFront(context, world.id, week);
  const story = storyOf(war, week, front);
  const streak = streakUpTo(context, world.id, day);
  const told = (text: NewsLine['text'], isStanding = false): NewsLine => ({ about: 'front', text, isStanding });
  const isOver = weekOfDay(day + 1) > week;
  const isFought = front?.days.includes(day);
  return only(
    front && (!isOver || isFought) && told(() => progress(context, wording, story, front, day), !isFought),
    front?.settled && isOver && told(outcome(context, wording, story, front)),
    ...(day + 1 === firstDayOf(season + 1) ? seasonEnd(context, wording, war, season).map((text) => told(text)) : []),
    isOver && context.week === week + 1 && told(comingWeek(wording, frontOf(war, week + 1)), true),
    streak >= LEAST_STREAK && { about: 'streak', text: t('news-streak', { days: streak }) },
  );
}
