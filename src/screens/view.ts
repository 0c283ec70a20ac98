import type { Kennel } from '../db/companions.js';
import type { Neighbour } from '../db/company.js';
import type { GameState } from '../engine/game-state.js';
import { raceOf } from '../engine/hero/player.js';
import type { Text, World } from '../engine/world.js';
import type { Params, Translator } from '../i18n/catalogue.js';
import { COUNTER, PLACEHOLDER, REFUSALS, REPORTS, WIDER_REPLIES } from '../world/replies.js';

/** All that it takes to put a world's things into words. */
export interface Wording {
  readonly t: Translator;
  readonly world: World;
  /** The front end has wide lines, and no limit on a screen's length. */
  readonly isTerminal?: boolean;
}

/** All that it takes to put a hero's own things into words, as for a suggestion before their move. */
export interface HeroWording extends Wording {
  readonly state: GameState;
}

/** All that it takes to draw one hero's game, now or as it once was. */
export interface View extends HeroWording {
  readonly now: number;
  /** The day by the server's clock. */
  readonly today: number;
  /** The snapshot that holds this state. */
  readonly step: number;
  readonly canUndo: boolean;
  /** The other heroes in the same place. The past has none. */
  readonly company?: readonly Neighbour[];
  /** The player's companions, as they are now. */
  readonly kennel: Kennel;
  readonly isTerminal: boolean;
}

/** The catalogue as a world words it. `worldNow` may give none, as for a request that has no need to read one. */
export function reworded(t: Translator, worldNow: () => World | undefined): Translator {
  const translate = (key: string, params: Params = {}): string => {
    const world = worldNow();
    const own = world?.replies.get(key) ?? world?.replies.get(WIDER_REPLIES[key] ?? '');
    if (own)
      return t.text(own).replace(PLACEHOLDER, (_, name: string) => {
        const value = params[name] ?? '';
        return typeof value === 'number' ? String(value) : t.text(value);
      });
    if (world?.bare && key in REPORTS) return '';
    return world?.bare && key in REFUSALS ? translate('nothing-happens') : t(key, params);
  };
  return Object.assign(translate, t);
}

/** Several texts as one, by the joiners that a world may reword. */
export function joined(
  t: Translator,
  texts: readonly string[],
  how: 'list' | 'sentences' | 'objects' = 'list',
): string {
  const last = texts.length - 1;
  const keyAt = (index: number): string => `join-${how === 'list' && index === last ? 'last' : how}`;
  return texts.reduce((first, next, index) => (index === 0 ? next : t(keyAt(index), { first, next })), '');
}

/** An author's text, with the value of each counter that it names in braces. */
export function told({ t, world, state }: HeroWording, text: Text | string | undefined): string {
  const value = (whole: string, id: string): string =>
    world.counters.includes(id) ? t.number(state.progress.counters[id] ?? 0) : whole;
  return t.text(text ?? '').replace(COUNTER, value);
}

/** A world that words its own places reads as a classic text adventure: bare answers, with no titles or stats. */
export function isClassic(world: World): boolean {
  return world.replies.has('place');
}

/** A world of rooms and puzzles alone, in which the RPG's commands and advice would be out of place. */
export function isStory({ races, monsters }: World): boolean {
  return races.size + monsters.size === 0;
}

/** The hero is hurt, and has magic with which to spare themselves the wait. */
export function canHealNow({ world, state }: View): boolean {
  return state.wholeAt !== null && raceOf(world, state.player)?.healing !== undefined;
}
