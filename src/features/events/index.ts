import { addOnHeadings } from '../../db/add-ons.js';
import type { HeroChange } from '../../db/custody.js';
import { eventsOn } from '../../db/events.js';
import type { Hero } from '../../db/heroes.js';
import { events } from '../../db/schema/add-ons.js';
import { DAY_MS } from '../../engine/calendar.js';
import type { GameState } from '../../engine/game-state.js';
import { dayIn } from '../../engine/time-zones.js';
import type { Context } from '../../game/context.js';
import type { Feature, Warning } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import type { NewsLine, TodayLine } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { time } from '../../i18n/markup.js';
import { only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { eventCommands } from './admin.js';
import { finishersText } from './finishers.js';
import { endingJob, finishersOf } from './lifecycle.js';
import { eventControl } from './screens.js';
import { showCommand } from './show.js';
import { eventFinishers } from './tables.js';

/** How long an event that is over stays in `/today`. */
const REMEMBERED_MS = 2 * DAY_MS;
const MOST_NAMED = 10;

/** Tells a player of the move with which they finish an event. */
function afterChange(context: ServerContext, hero: Hero, { before, events: happened }: HeroChange): void {
  if (happened.length === 0 || !context.findWorld(hero.world)?.additions?.size) return;
  const killed = (state: GameState): number => Object.values(state.progress.kills).filter(Boolean).length;
  if (killed(hero.state) === killed(before) && !happened.some(({ type }) => type === 'quest-rewarded')) return;
  for (const { world, isRunning, goal, name } of eventsOn(context.db, context.server.id)) {
    const meets = ({ player, progress }: GameState): boolean =>
      !goal ||
      (goal.quests.every((id) => player.rewardedQuests.includes(id)) &&
        goal.monsters.every((id) => progress.kills[id]));
    if (isRunning && world === hero.world && meets(hero.state) && !meets(before))
      notify(context, hero, 'event-finished', { reach: 'screen', names: [name] });
  }
}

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
        ? only(t('event-ended', { name }), finishersText(context, t, event, MOST_NAMED)).join(' ')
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

const commands = [...eventCommands, showCommand];

export const eventsFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  heroless: true,
  tables: [events, eventFinishers],
  jobs: [endingJob],
  afterChange,
  today,
  news,
  warnings,
};
