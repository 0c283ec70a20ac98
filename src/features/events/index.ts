import { addOnHeadings } from '../../db/add-ons.js';
import { type EventRow, eventsOn } from '../../db/events.js';
import { events } from '../../db/schema/add-ons.js';
import { DAY_MS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import { dayIn } from '../../engine/time-zones.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature, Warning } from '../../game/feature.js';
import type { NewsLine, TodayLine } from '../../game/news-lines.js';
import { line, TYPED_LENGTH } from '../../game/options/options.js';
import { privateIfShared } from '../../game/present.js';
import type { ServerContext } from '../../game/server-context.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { eventCommands } from './admin.js';
import { finishersText } from './finishers.js';
import { endingJob, finishersOf } from './lifecycle.js';
import { eventControl } from './screens.js';
import { eventFinishers } from './tables.js';

/** How long an event that is over stays in `/today`. */
const REMEMBERED_MS = 2 * DAY_MS;
const MOST_NAMED = { screen: 60, news: 10 };

/** What finishes an event, with a tick for what the player's hero has done. */
function goalText(context: Context, event: EventRow): string {
  const { t } = context;
  const world = context.worldWithId(event.world);
  const state = context.findHeroIn(world.id, context.player.id)?.state;
  const { quests = [], monsters = [] } = event.goal ?? {};
  const mark = (isDone: unknown): string => (isDone ? '✅' : '⬜');
  const homeOf = (id: string, section: 'people' | 'monsters') =>
    [...world.places.values()].find((place) => place[section].some((each) => each.id === id))?.name ?? '?';
  return lines(
    ...only(...quests.map((id) => world.quests.get(id))).map(({ id, name, giver }) => {
      const facts = { name, giver: world.people.get(giver)?.name ?? '?', place: homeOf(giver, 'people') };
      return `${mark(state?.player.rewardedQuests.includes(id))} ${t('event-goal-quest', facts)}`;
    }),
    ...only(...monsters.map((id) => world.monsters.get(id))).map(
      ({ id, name }) =>
        `${mark(state?.progress.kills[id])} ${t('event-goal-monster', { name, place: homeOf(id, 'monsters') })}`,
    ),
  );
}

const show = command({
  name: 'event show',
  emoji: '🎪',
  kind: 'view',
  hidden: true,
  options: { event: line(TYPED_LENGTH) },
  run(context, { event: id }): Screen {
    const { t, db, server, request } = context;
    const event = eventsOn(db, server.id).find((each) => each.id === id) ?? refuse('event-gone');
    const { isRunning, world } = event;
    const way = world === context.world.id ? nav(t, 'look') : control('world play', '', { world });
    return privateIfShared(context, {
      title: `🎪 ${t.text(event.name)}`,
      text: paragraphs(
        t.text(event.description),
        isRunning && goalText(context, event),
        finishersText(context, t, event, MOST_NAMED.screen),
        t(isRunning ? 'event-ends' : 'event-over', { when: time(event.endsAt ?? 0) }),
      ),
      colour: COLOUR.goods,
      rows: [
        only(
          { ...way, label: t('button-play'), style: 'primary' as const },
          nav(t, 'today'),
          request.admin && isRunning && nav(t, 'admin event end', { 'add-on': id }),
        ),
      ],
    });
  },
});

function today(context: Context): TodayLine[] {
  const { t, db, server, now, player } = context;
  const recent = eventsOn(db, server.id).filter(({ endsAt }) => endsAt !== null && endsAt > now - REMEMBERED_MS);
  return recent.map((event) => {
    const { name, isRunning, endsAt } = event;
    const finishers = finishersOf(context, event);
    const facts = { name, when: time(endsAt ?? now), count: finishers.length };
    return {
      about: 'event',
      text: `🎪 ${t(isRunning ? 'event-today' : 'event-today-over', facts)}`,
      control: eventControl(t, event),
      isDone: !isRunning || finishers.includes(player.id),
    };
  });
}

function news(context: ServerContext, { t }: Wording, day: number): NewsLine[] {
  const isThen = (at: number | null): boolean => at !== null && dayIn(context.server.zones, at) === day;
  return eventsOn(context.db, context.server.id).flatMap((event) => {
    const { name, isRunning, startedAt, endsAt } = event;
    const text =
      !isRunning && isThen(endsAt)
        ? only(t('event-ended', { name }), finishersText(context, t, event, MOST_NAMED.news)).join(' ')
        : isThen(startedAt) && t('event-began', { name });
    return text ? { about: 'event', text: `🎪 ${text}` } : [];
  });
}

/** An event that is over and still in its world is one that another add-on needs. */
function warnings({ t, db, server }: Context): Warning[] {
  const over = eventsOn(db, server.id).filter(({ isRunning, endsAt }) => !isRunning && endsAt !== null);
  const inPlay = over.length > 0 ? addOnHeadings(db, server.id).filter(({ isKeepsakes }) => !isKeepsakes) : [];
  return over
    .filter(({ id }) => inPlay.some((addOn) => addOn.id === id))
    .map(({ id, name, endsAt }) => ({ id: `event-needed/${id}/${endsAt}`, text: t('event-needed', { name }) }));
}

const commands = [...eventCommands, show];

export const eventsFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  heroless: true,
  tables: [events, eventFinishers],
  jobs: [endingJob],
  today,
  news,
  warnings,
};
