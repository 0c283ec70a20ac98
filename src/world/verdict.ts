import type { World } from '../engine/world.js';
import { baseNamedBy, isAddOn } from './add-ons/join.js';
import { type Fault, type Faulty, type Location, orFaults } from './fault.js';
import { loadPath } from './load.js';
import { checkParsed, type Loaded, parseSources } from './parse.js';
import { idFromPath, type Source } from './sources.js';

/** A sound world with its data as JSON. */
export interface SoundWorld {
  readonly world: World;
  readonly data: string;
  readonly warnings: readonly Fault[];
}

/** An add-on can be judged only with its base and the server's other add-ons, so at first it is only recognised. */
export interface UploadedAddOn {
  readonly id: string;
  readonly base: string;
  readonly at: Location;
}

const sound = ({ world, data, warnings }: Loaded): SoundWorld => ({
  world,
  data: JSON.stringify(data),
  warnings: warnings(),
});

export function verdictOnPath(path: string): SoundWorld | Faulty {
  return orFaults(() => sound(loadPath(path)));
}

export function verdictOnUpload(source: Source): SoundWorld | UploadedAddOn | Faulty {
  return orFaults(() => {
    const parsed = parseSources([source], idFromPath(source.file));
    return isAddOn(parsed) ? { id: String(parsed.data.id).trim(), ...baseNamedBy(parsed) } : sound(checkParsed(parsed));
  });
}
