import type { GameEvent } from '../engine/events.js';
import { isHolder } from '../engine/places/holders.js';
import { objectsAtHand, peopleAt } from '../engine/places/surroundings.js';
import { find } from '../engine/world.js';
import { wearControls } from './actions.js';
import { arenaRows, arenaScreen } from './arena.js';
import { conversationScreen } from './conversation.js';
import { endingScreen } from './ending.js';
import { fightScreen, foughtIn } from './fight.js';
import { holderScreen } from './holder.js';
import { narrate } from './narration.js';
import { asideScreen, placeScreen } from './place.js';
import { portraitOf } from './portraits.js';
import { controlsOf, type Screen } from './screen.js';
import { receiptScreen } from './shop.js';
import type { View } from './view.js';

/** The giver of a quest speaks when it begins and when it is rewarded. */
function speakerIn(view: View, events: readonly GameEvent[]): Screen['portrait'] {
  const { world } = view;
  const event = events.find(({ type }) => type === 'quest-begun' || type === 'quest-rewarded');
  return event && 'quest' in event
    ? portraitOf(view, find(world.people, find(world.quests, event.quest).giver))
    : undefined;
}

/** A move that was made at a person or a container stays with them, if they are still there. */
function closeUpOf(view: View, events: readonly GameEvent[], news: string): Screen | undefined {
  const { world, state } = view;
  for (const event of events) {
    if (event.type === 'said' && event.speaker) {
      const person = peopleAt(world, state).find(({ id }) => id === event.speaker);
      return person && conversationScreen(view, person, news, event.topic);
    }
    if (event.type === 'opened') {
      const holder = objectsAtHand(world, state).find(({ id }) => id === event.holder);
      return isHolder(holder) ? holderScreen(view, holder, news) : undefined;
    }
  }
  return undefined;
}

/** A face is for a meeting, and not for each new message about a later blow or deal. */
function familiar(screen: Screen): Screen {
  return { ...screen, portrait: screen.portrait && { ...screen.portrait, isFamiliar: true } };
}

/** How a move looks. It needs only the state and the events, so a replay shows each step as it was. */
export function stepScreen(view: View, events: readonly GameEvent[]): Screen {
  const { ending } = view.state.progress;
  if (ending) return endingScreen(view, ending, narrate(view, events));
  const fought = foughtIn(events);
  const isMeeting = !fought?.log.length || fought.log.some((event) => event.type === 'round' && event.round === 1);
  if (!isMeeting) return familiar(fightScreen(view, events));
  if (view.state.fight || fought) return fightScreen(view, events);
  const news = narrate(view, events);
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  const closeUp = has('moved') ? undefined : closeUpOf(view, events, news);
  if (closeUp) return closeUp;
  if (has('moved', 'created') || news === '') return placeScreen(view, { news, entering: has('moved') });
  if (has('queued', 'arena-cleared')) return arenaScreen(view, news);
  const [first] = events;
  if (has('bought', 'sold'))
    return familiar(receiptScreen(view, news, first?.type === 'bought' ? first.item : undefined));
  const isBetweenFights = has('recovered', 'armed') && view.state.progress.arena.length > 0;
  const nextFight = isBetweenFights ? controlsOf({ rows: arenaRows(view) }).filter(({ style }) => style) : [];
  const taken = events.flatMap((event) => (event.type === 'took' ? event.item : []));
  const screen = asideScreen(view, news, { first: [...nextFight, ...wearControls(view, taken)], probing: has('said') });
  return { ...screen, portrait: speakerIn(view, events) };
}
