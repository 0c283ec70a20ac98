import { weekdayOf } from '../../engine/calendar.js';
import { placeOf } from '../../engine/places/surroundings.js';
import { armyAt } from '../../engine/war/levy.js';
import { isWon, openHolds } from '../../engine/war/siege.js';
import { frontOf, latestDispatch } from '../../engine/war/war.js';
import type { Context } from '../../game/context.js';
import type { TodayLine } from '../../game/news-lines.js';
import { nav } from '../../screens/controls.js';
import { lines, paragraphs, type Screen, withLastRow } from '../../screens/screen.js';
import { maySortie } from './allowance.js';
import { frontsBetween, storyOf } from './fronts.js';
import { leavingsAt, type WarView, warView } from './view.js';
import { doerName, holdName, leavingName, regionName } from './wording.js';

/* How the front reaches those who have not asked for it: in `/today`, and in the region's town. */

/** What a friend has left, or else where the flag stands. */
function invitation(view: WarView): string | undefined {
  const { t, army, siege, weekday, playerId } = view;
  const open = openHolds(army, siege, weekday).map(({ id }) => ({ id, hold: holdName(view, army, id) }));
  const left = open.flatMap(({ id, hold }) =>
    leavingsAt(view, id)
      .filter(({ leaver }) => leaver.playerId !== playerId)
      .map(({ leaver, leaving }) =>
        t('today-gift', { hold, name: doerName(view, leaver), leaving: leavingName(view, leaving) }),
      ),
  );
  const flagged = open.find(({ id }) => id === view.flag);
  return left[0] ?? (flagged && t('today-flag', { hold: flagged.hold }));
}

export function todayAtFront(context: Context): TodayLine | undefined {
  const { t, world } = context;
  const story = world.war && frontOf(world.war, context.week);
  if (!story || !armyAt(world, story)) return undefined;
  const line = { about: 'front', control: nav(t, 'war') } as const;
  const view = maySortie(context) ? warView(context) : undefined;
  const region = regionName(context, view?.story ?? story);
  if (!view?.own) return { ...line, text: t('today-front', { region }), isDone: true };
  if (view.own.isOut) return { ...line, text: t('war-own-out'), control: nav(t, 'sortie') };
  if (view.own.shouldWait) return { ...line, text: t('today-front-wait', { region }), isDone: true };
  const count = view.own.sorties.length;
  const text = t(isWon(view.siege) ? 'today-front-won' : 'today-sorties', { region, count });
  return { ...line, text: lines(text, count > 0 && invitation(view)), isDone: count === 0 };
}

/** A town of the region under attack tells of the siege, and for the next week of how it ended. */
export function withSiege(context: Context, screen: Screen): Screen {
  const { t, world } = context;
  const { war } = world;
  if (!war || !maySortie(context) || context.state.fight || context.state.progress.ending) return screen;
  const { town, region } = placeOf(world, context.state);
  const week = context.week;
  const fought = [week, week - 1].find((each) => frontOf(war, each).region === region);
  if (!town || fought === undefined) return screen;
  const [row] = frontsBetween(context, world.id, fought, fought);
  const story = storyOf(war, fought, row);
  const isOver = row?.held || fought < week;
  if (isOver && !row?.days.length) return screen;
  const dispatch = latestDispatch(story, weekdayOf(context.today));
  const words = isOver ? (row?.held ? story.held : story.fell) : (dispatch ?? story.story);
  const told = t(isOver ? 'town-siege-over' : 'town-siege', { front: story.name, words });
  const rows = fought === week ? withLastRow(screen, [nav(t, 'war')]) : screen.rows;
  return { ...screen, text: paragraphs(screen.text, told), rows };
}
