import { type EventRow, eventsOn } from '../../db/events.js';
import type { Place } from '../../engine/places/geography.js';
import { knownRoutes } from '../../engine/places/routes.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { line, TYPED_LENGTH } from '../../game/options/options.js';
import { privateIfShared } from '../../game/present.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { finishersText } from './finishers.js';

const MOST_NAMED = 60;

interface Deed {
  readonly text: string;
  readonly place: Place | undefined;
  readonly isDone: boolean;
}

/** What finishes an event, and how far the player's hero has come. */
function deedsOf(context: Context, event: EventRow): Deed[] {
  const { t } = context;
  const world = context.worldWithId(event.world);
  const state = context.findHeroIn(world.id, context.player.id)?.state;
  const { quests = [], monsters = [] } = event.goal ?? {};
  const homeOf = (id: string, section: 'people' | 'monsters'): Place | undefined =>
    [...world.places.values()].find((place) => place[section].some((each) => each.id === id));
  return [
    ...only(...quests.map((id) => world.quests.get(id))).map(({ id, name, giver }) => {
      const place = homeOf(giver, 'people');
      const text = t('event-goal-quest', {
        name,
        giver: world.people.get(giver)?.name ?? '?',
        place: place?.name ?? '?',
      });
      return { text, place, isDone: state?.player.rewardedQuests.includes(id) ?? false };
    }),
    ...only(...monsters.map((id) => world.monsters.get(id))).map(({ id, name }) => {
      const place = homeOf(id, 'monsters');
      return {
        text: t('event-goal-monster', { name, place: place?.name ?? '?' }),
        place,
        isDone: (state?.progress.kills[id] ?? 0) > 0,
      };
    }),
  ];
}

/** Straight to where the next deed is done, if the hero knows the way. */
function wayIn(context: Context, event: EventRow, place: Place | undefined): Control {
  const { t, world } = context;
  if (event.world !== world.id) return control('world play', t('button-play'), { world: event.world }, 'primary');
  const state = context.findHero()?.state;
  const canGo = place && state && !state.fight && state.location !== place.id && world.longWalks;
  return canGo && knownRoutes(world, state).has(place.id)
    ? control('go', t.text(place.name), { to: place.id }, 'primary')
    : control('look', t('button-play'), {}, 'primary');
}

export const showCommand = command({
  name: 'event show',
  emoji: '🎪',
  kind: 'view',
  hidden: true,
  options: { event: line(TYPED_LENGTH) },
  run(context, { event: id }): Screen {
    const { t, db, server, request } = context;
    const event = eventsOn(db, server.id).find((each) => each.id === id) ?? refuse('event-gone');
    const { isRunning } = event;
    const deeds = isRunning ? deedsOf(context, event) : [];
    return privateIfShared(context, {
      title: `🎪 ${t.text(event.name)}`,
      text: paragraphs(
        t.text(event.description),
        lines(...deeds.map(({ text, isDone }) => `${isDone ? '✅' : '⬜'} ${text}`)),
        finishersText(context, t, event, MOST_NAMED),
        t(isRunning ? 'event-ends' : 'event-over', { when: time(event.endsAt ?? 0) }),
      ),
      colour: COLOUR.goods,
      rows: [
        only(
          wayIn(context, event, deeds.find(({ isDone }) => !isDone)?.place),
          nav(t, 'today'),
          request.admin && isRunning && nav(t, 'admin event end', { 'add-on': id }),
        ),
      ],
    });
  },
});
