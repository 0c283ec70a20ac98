import type { Companion } from '../db/company.js';
import type { GameState } from '../engine/game-state.js';
import { raceOf } from '../engine/hero/player.js';
import type { World } from '../engine/world.js';
import type { Params, Translator } from '../i18n/catalogue.js';
import { PLACEHOLDER } from '../world/replies.js';

/** All that it takes to put a world's things into words. */
export interface Wording {
  readonly t: Translator;
  readonly world: World;
  /** The front end has wide lines, and no limit on a screen's length. */
  readonly roomy?: boolean;
}

/** All that it takes to draw one hero's game, now or as it once was. */
export interface View extends Wording {
  readonly state: GameState;
  readonly now: number;
  /** The snapshot that holds this state. */
  readonly step: number;
  readonly canUndo: boolean;
  /** The other heroes in the same place. The past has none. */
  readonly company?: readonly Companion[];
  readonly roomy: boolean;
}

/** A stock reply: in the world's own wording if it has one, and otherwise the catalogue's. */
export function say({ t, world }: Wording, key: string, params: Params = {}): string {
  const own = world.replies.get(key);
  if (!own) return t(key, params);
  return t.text(own).replace(PLACEHOLDER, (_, name: string) => {
    const value = params[name] ?? '';
    return typeof value === 'number' ? String(value) : t.text(value);
  });
}

/** A world that words its own places reads as a classic text adventure: bare answers, with no titles or stats. */
export function isClassic(world: World): boolean {
  return world.replies.has('place');
}

/** The hero is hurt, and has magic with which to spare themselves the wait. */
export function canHealNow({ world, state }: View): boolean {
  return state.wholeAt !== null && raceOf(world, state.player)?.healing !== undefined;
}
