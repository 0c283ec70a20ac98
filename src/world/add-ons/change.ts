import type { World, WorldHeading } from '../../engine/world.js';
import { type Base, BUNDLED, bundledBase } from '../bundled.js';
import { type Fault, type Faulty, orFaults, WorldError } from '../fault.js';
import type { Loaded, Parsed } from '../parse.js';
import { type AddOnFile, checkJoined, ownPartOf, parseAddOn } from './join.js';
import { idsIn, keepsakesOf } from './keepsakes.js';

/** A world's add-ons as they are to be after an admin's change. */
export interface Change {
  readonly world: string;
  /** The data of an uploaded base, or of the version of a bundled one that the server has been playing. */
  readonly base?: string;
  /** The one that is being stored comes last, so that a clash is laid at its door. */
  readonly addOns: readonly AddOnFile[];
  /** One that is being removed, of which heroes are to keep what they hold if that can be. */
  readonly retired?: { readonly addOn: AddOnFile; readonly held: readonly string[]; readonly lost: readonly string[] };
}

export interface SoundChange {
  readonly world: World;
  /** Of the last add-on. */
  readonly heading?: WorldHeading;
  /** The version of a bundled base that is to be played, unless the add-ons still hold the server to an older one. */
  readonly newest?: Base;
  readonly warnings: readonly Fault[];
  /** What the last add-on defines, each as `section/id`. */
  readonly own: readonly string[];
  /** What stays of a retired add-on. */
  readonly keepsakes?: AddOnFile;
}

/** Tries the newest version of a bundled base first. If only the server's own version fits, the faults are warnings. */
function checkOnEither(
  { world, base }: Change,
  addOns: readonly Parsed[],
): { loaded: Loaded; newest?: Base; faults?: readonly Fault[] } {
  const newest = BUNDLED.has(world) ? bundledBase(world) : undefined;
  try {
    return { loaded: checkJoined(JSON.parse(newest?.data ?? base ?? '{}'), addOns), newest };
  } catch (error) {
    if (!(error instanceof WorldError) || !newest || base === undefined || base === newest.data) throw error;
    return { loaded: checkJoined(JSON.parse(base), addOns), faults: error.faults };
  }
}

function verdictOn(change: Change): SoundChange | Faulty {
  return orFaults(() => {
    const addOns = change.addOns.map(parseAddOn);
    const { loaded, newest, faults } = checkOnEither(change, addOns);
    const last = addOns.at(-1);
    return {
      world: loaded.world,
      heading: last && ownPartOf(last, loaded.data).heading,
      newest,
      warnings: faults ?? loaded.warnings(),
      own: idsIn(last?.data ?? {}).filter((id) => loaded.world.additions?.has(id)),
    };
  });
}

export function verdictOnChange(change: Change): SoundChange | Faulty {
  const { retired, addOns } = change;
  const keepsakes = retired && keepsakesOf(retired.addOn, retired.held, retired.lost);
  if (!keepsakes) return verdictOn(change);
  const verdict = verdictOn({ ...change, addOns: [...addOns, keepsakes] });
  return 'faults' in verdict ? verdictOn(change) : { ...verdict, keepsakes };
}
