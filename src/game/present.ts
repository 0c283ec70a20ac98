import { readSnapshot } from '../db/snapshots.js';
import type { GameEvent } from '../engine/events.js';
import { Refusal } from '../engine/refusal.js';
import type { Turn } from '../engine/turn.js';
import { bold } from '../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, myGame, navRow } from '../screens/controls.js';
import { endingScreen } from '../screens/ending.js';
import { fightScreen } from '../screens/fight.js';
import { narrate } from '../screens/narration.js';
import { placeScreen } from '../screens/place.js';
import { controlsOf, lines, MENU_LENGTH, paragraphs, type Screen, withLastRow } from '../screens/screen.js';
import { stepScreen } from '../screens/step.js';
import type { Wording } from '../screens/view.js';
import type { Context } from './context.js';

export function racesScreen({ t, world }: Wording): Screen {
  const races = [...world.races.values()].slice(0, MENU_LENGTH);
  const title = (race: (typeof races)[number]): string => t('race-and-class', { race: race.name, class: race.class });
  return {
    title: t('races-title', { world: world.name }),
    text: paragraphs(
      t.text(world.description),
      ...races.map((race) =>
        lines(`${race.emoji} ${bold(title(race))}`, races.length <= 6 && t.text(race.description)),
      ),
    ),
    colour: COLOUR.plain,
    rows: [
      buttonsOrMenu(
        t('menu-races'),
        races.map((race) => ({
          ...control('hero create', title(race), { race: race.id }, 'primary'),
          emoji: race.emoji,
        })),
      ),
      navRow(t, 'help', 'nim games', 'world list'),
    ],
  };
}

/** The last blows are in the newest snapshot. If that is damaged, the fight is shown without them. */
export function lastEvents({ db, hero }: Context): readonly GameEvent[] {
  try {
    return readSnapshot(db, hero, hero.step)?.events ?? [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Wherever the player is now: choosing a race, in a fight, or at a place. */
export function presentScreen(context: Context, page?: number): Screen {
  context.provideHero();
  if (!context.findHero()) return racesScreen(context);
  if (context.state.fight) return fightScreen(context.view, lastEvents(context));
  if (context.state.progress.ending) return endingScreen(context.view, context.state.progress.ending);
  // Until the first move the introduction stays, since a world without races has no other moment for it.
  return placeScreen(context.view, {
    page,
    news: context.hero.step === 0 ? narrate(context.view, [{ type: 'created' }]) : '',
  });
}

/** Makes one of the player's own moves, and shows it. */
export function showMove(context: Context, reason: string, move: (turn: Turn) => void): Screen {
  const { events } = context.custody.move(context.hero, reason, move);
  return stepScreen(context.view, events);
}

/** Adds the way back to whatever waits for the player. */
export function withWaiting(context: Context, screen: Screen): Screen {
  const waiting = context.services.features.flatMap((feature) => feature.waiting?.(context) ?? []);
  return { ...screen, rows: withLastRow(screen, waiting) };
}

/** An answer with nothing to press leads back to the player's game. */
export function withWayOn({ t }: Context, screen: Screen): Screen {
  const hasWay = screen.form || controlsOf(screen).some(({ disabled }) => !disabled);
  return hasWay ? screen : { ...screen, rows: withLastRow(screen, [myGame(t)]) };
}

/** The news channel may be one for reading only, so what its buttons open is for whoever pressed them. */
export function privateIfShared({ request }: Context, screen: Screen): Screen {
  return request.click?.owner === null ? { ...screen, private: true } : screen;
}
