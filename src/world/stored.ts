import { serialize } from 'node:v8';
import type { World, WorldHeading } from '../engine/world.js';
import { type AddOnFile, checkJoined, grafted, parseAddOn } from './add-ons/join.js';
import { type Base, bundledBase, bundledDigest } from './bundled.js';
import { languagesOf, type WorldData } from './check.js';
import { differenceFrom } from './difference.js';
import { type Fault, orFaults } from './fault.js';
import { Reading, Spot } from './schema/reading.js';
import { FORMAT, worldReader } from './schema/world.js';

/**
 * Reads a world that passed the check when it was stored. Its soundness is not judged again, so that a stricter
 * check in a later version locks no heroes out.
 */
export function readStored(json: string, addOns: readonly AddOnFile[] = []): World | undefined {
  const graft = grafted(JSON.parse(json), addOns.map(parseAddOn));
  const { data } = graft;
  if (Number(data.format) > FORMAT) return undefined;
  const reading = new Reading(languagesOf(data));
  const world = worldReader.read(data, new Spot(reading));
  return reading.findings.length === 0 ? graft.marked(world) : undefined;
}

/** A server's own version of a world. */
export interface Stored {
  readonly id: string;
  /**
   * The data of an upload, or of the version of a bundled world that its add-ons last fitted. This release's own
   * version may not be stored yet, since the request that stores it was rolled back to wait for this.
   */
  readonly data: string | undefined;
  readonly digest?: string;
  readonly addOns: readonly AddOnFile[];
}

export interface Packed {
  readonly world?: World;
  /** In place of the world, only its difference from the bundled one. */
  readonly difference?: ReturnType<typeof differenceFrom>;
  /** The length of either when it is serialised. */
  readonly size: number;
  /** A newer version of the bundled world, which the add-ons fit. */
  readonly upgrade?: Base;
  /** What keeps the add-ons from fitting such a version. */
  readonly faults?: readonly Fault[];
}

const whole = (world: World | undefined): Packed => ({ world, size: serialize(world).length });

export function packStored({ id, data = bundledBase(id).data, digest, addOns }: Stored): Packed {
  if (digest === undefined) return whole(readStored(data, addOns));
  const upgrade = digest === bundledDigest(id) ? undefined : bundledBase(id);
  const checked = upgrade && orFaults(() => checkJoined(JSON.parse(upgrade.data), addOns.map(parseAddOn)));
  if (checked && 'faults' in checked) return { ...whole(readStored(data, addOns)), faults: checked.faults };
  const newest = upgrade?.data ?? data;
  const [base, world] = [readStored(newest), checked?.world ?? readStored(newest, addOns)];
  const difference = base && world ? differenceFrom(base, world) : {};
  return { difference, size: serialize(difference).length, upgrade };
}

/** What a list shows of a stored world, without reading the rest of it. */
export function readHeading(json: string): WorldHeading {
  const data: WorldData = JSON.parse(json);
  const head = Object.entries(data).filter(([key]) => ['id', 'name', 'description'].includes(key));
  const { id, name, description } = worldReader.read(
    Object.fromEntries(head),
    new Spot(new Reading(languagesOf(data))),
  );
  return { id, name, description };
}
