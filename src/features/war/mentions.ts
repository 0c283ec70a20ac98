import { and, eq } from 'drizzle-orm';
import { params, prepared } from '../../db/statements.js';
import { dayOf, weekdayOf, weekOf } from '../../engine/calendar.js';
import { placeOf } from '../../engine/places/surroundings.js';
import { armyAt, findLeaving } from '../../engine/war/levy.js';
import { isStanding, isWon, openHolds } from '../../engine/war/siege.js';
import { frontOf, latestDispatch } from '../../engine/war/war.js';
import type { Context } from '../../game/context.js';
import type { TodayLine } from '../../game/news-lines.js';
import { nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen, withLastRow } from '../../screens/screen.js';
import { allowanceOf, maySortie } from './allowance.js';
import { frontsBetween, storyOf } from './fronts.js';
import { leftAt } from './lifecycle.js';
import { deedsIn } from './sorties.js';
import { fronts, seats, sieges } from './tables.js';
import { holdName, leavingName, memberName, regionName } from './wording.js';

/* How the front reaches those who have not asked for it: in `/today`, and in the region's town. */

const p = params('playerId', 'serverId', 'world', 'week');
const ownSiege = prepared((db) =>
  db
    .select({ id: sieges.id, siege: sieges.siege, flag: sieges.flag, story: fronts.story })
    .from(seats)
    .innerJoin(fronts, and(eq(fronts.serverId, p.serverId), eq(fronts.world, p.world), eq(fronts.week, p.week)))
    .innerJoin(sieges, and(eq(sieges.frontId, fronts.id), eq(sieges.companyId, seats.companyId)))
    .where(and(eq(seats.playerId, p.playerId), eq(seats.world, p.world)))
    .prepare(),
);

export function todayAtFront(context: Context): TodayLine | undefined {
  const { t, db, server, player, world, now } = context;
  if (!world.war) return undefined;
  const week = weekOf(now);
  const row = ownSiege(db).get({ playerId: player.id, serverId: server.id, world: world.id, week });
  const story = storyOf(world.war, week, row);
  const army = armyAt(world, story);
  if (!army) return undefined;
  const region = regionName(context, story);
  const line = { about: 'front', control: nav(t, 'war') } as const;
  if (!maySortie(context)) return { ...line, text: t('today-front', { region }), isDone: true };
  const deeds = row ? deedsIn(db, row.id) : [];
  if (deeds.some(({ playerId, outcome }) => playerId === player.id && outcome === 'open'))
    return { ...line, text: t('war-own-out'), control: nav(t, 'sortie') };
  const count = allowanceOf(context).sorties.length;
  const text = t(row && isWon(row.siege) ? 'today-front-won' : 'today-sorties', { region, count });
  if (!row || count === 0) return { ...line, text, isDone: count === 0 };
  const [gift] = openHolds(army, row.siege, weekdayOf(dayOf(now))).flatMap(({ id }) =>
    leftAt({ world, army, siege: row.siege }, deeds, id).flatMap((leaver) => {
      const leaving = leaver.playerId !== player.id && findLeaving(world, leaver.leaving);
      const facts = { name: memberName(context, leaver), hold: holdName(context, army, id) };
      return only(leaving && t('today-gift', { ...facts, leaving: leavingName(context, leaving) }));
    }),
  );
  const flag =
    row.flag && isStanding(row.siege, row.flag) && t('today-flag', { hold: holdName(context, army, row.flag) });
  return { ...line, text: lines(text, gift ?? flag) };
}

/** A town of the region under attack tells of the siege, and for the next week of how it ended. */
export function withSiege(context: Context, screen: Screen): Screen {
  const { t, world, now } = context;
  const { war } = world;
  if (!war || !maySortie(context) || context.state.fight || context.state.progress.ending) return screen;
  const { town, region } = placeOf(world, context.state);
  const week = weekOf(now);
  const fought = [week, week - 1].find((each) => frontOf(war, each).region === region);
  if (!town || fought === undefined) return screen;
  const [row] = frontsBetween(context, world.id, fought, fought);
  const story = storyOf(war, fought, row);
  const isOver = row?.held || fought < week;
  if (isOver && !row?.days.length) return screen;
  const dispatch = latestDispatch(story, weekdayOf(dayOf(now)));
  const words = isOver ? (row?.held ? story.held : story.fell) : (dispatch ?? story.story);
  const told = t(isOver ? 'town-siege-over' : 'town-siege', { front: story.name, words });
  const rows = fought === week ? withLastRow(screen, [nav(t, 'war')]) : screen.rows;
  return { ...screen, text: paragraphs(screen.text, told), rows };
}
