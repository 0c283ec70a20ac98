import type { World, WorldHeading } from '../engine/world.js';
import { languagesOf, type WorldData } from './check.js';
import { type PackedWorld, pack } from './packing.js';
import { Reading, Spot } from './schema/reading.js';
import { FORMAT, worldReader } from './schema/world.js';

/**
 * Reads a world that passed the check when it was stored. Its soundness is not judged again, so that a stricter
 * check in a later version locks no heroes out.
 */
export function readStored(json: string): World | undefined {
  const data: WorldData = JSON.parse(json);
  if (Number(data.format) > FORMAT) return undefined;
  const reading = new Reading(languagesOf(data));
  const world = worldReader.read(data, new Spot(reading));
  return reading.findings.length === 0 ? world : undefined;
}

export function packStored(json: string): PackedWorld | undefined {
  const world = readStored(json);
  return world && pack(world);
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
