import {
  type AddOn,
  addOnsTo,
  addOnVersions,
  baseData,
  deleteAddOn,
  findAddOn,
  insertAddOn,
  restOn,
} from '../../db/add-ons.js';
import { storedData } from '../../db/worlds.js';
import { refuse } from '../../engine/refusal.js';
import type { WorldHeading } from '../../engine/world.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { vet } from '../../workers/vetting.js';
import type { Change, SoundChange } from '../../world/add-ons/change.js';
import type { AddOnFile } from '../../world/add-ons/join.js';
import { BUNDLED } from '../../world/bundled.js';
import { compareWorlds } from '../../world/comparison.js';
import type { Faulty } from '../../world/fault.js';
import { itemsSetAside } from '../hero/deleted.js';
import { refuseFaults } from './findings.js';
import { gamesIn, idsLost, revisionOf, type Succession, succeed } from './new-version.js';

export const MOST_ADD_ONS = 100;
/** Of all the add-ons to one world. They are parsed whenever it is loaded. */
const MOST_KILOBYTES = 1024;

interface Wanted extends Pick<Change, 'base' | 'retired'> {
  readonly incoming?: AddOnFile;
  readonly outgoing?: AddOn;
}

/** Names all that a server has stored of a world. */
export function versionOf(context: ServerContext, world: string): string {
  const stored = addOnVersions(context.db, context.server.id).filter((addOn) => addOn.world === world);
  return [world, revisionOf(context, world), ...stored.flatMap(({ digest, checksum }) => [digest, checksum])].join(' ');
}

/**
 * Checks a world as it would be without one add-on, with another, or on a new base. Unless a new base is given, the
 * check rests on what is stored, and is made again if that changes while it runs.
 */
export function checkChange(context: ServerContext, world: string, wanted: Wanted): SoundChange | Faulty {
  const { db, server } = context;
  const { incoming, outgoing, retired } = wanted;
  const stored = addOnsTo(db, server.id, world);
  const addOns = only<AddOnFile>(...stored.filter(({ id }) => id !== outgoing?.id), incoming);
  if (addOns.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_KILOBYTES * 1024)
    refuse('add-ons-too-large', { megabytes: MOST_KILOBYTES / 1024 });
  const [digest, revision] = [stored[0]?.digest, BUNDLED.has(world) ? undefined : revisionOf(context, world)];
  const base = wanted.base ?? (revision ? storedData(db, revision) : digest ? baseData(db, digest) : undefined);
  // A world that an earlier release stored may need more memory than a check gets, and must still lose an add-on.
  const task = revision && !incoming ? 'removal' : 'change';
  const key = [versionOf(context, world), outgoing?.id, retired?.held.toSorted()].join(' ');
  return context.heavy(
    () => vet((incoming ?? outgoing)?.file ?? world, pool.run(task, { world, addOns, base, retired })),
    key,
  );
}

/** A change to a world's add-ons that has been checked, and not yet made. */
export interface Plan extends Succession, SoundChange {
  readonly incoming?: AddOnFile;
  readonly outgoing?: AddOn;
}

function planOf(context: ServerContext, change: SoundChange, files: Pick<Plan, 'incoming' | 'outgoing'>): Plan {
  const before = context.worldWithId(change.world.id);
  return { ...change, ...files, before, comparison: compareWorlds(before, change.world) };
}

/** Plans to add an add-on to its world, or to replace the one with its id. */
export function planAddition(context: ServerContext, incoming: AddOnFile, base: string): Plan {
  const { db, server } = context;
  const { id } = incoming;
  const outgoing = findAddOn(db, server.id, id);
  const isWorld = context.services.library.list(server.id).some((world) => world.id === id);
  if (isWorld || (outgoing && outgoing.world !== base)) refuse('id-taken', { id });
  if (!outgoing && addOnVersions(db, server.id).length >= MOST_ADD_ONS)
    refuse('too-many-add-ons', { most: MOST_ADD_ONS });
  const change = checkChange(context, base, { incoming, outgoing });
  return 'faults' in change
    ? refuseFaults('add-on-faulty', change.faults)
    : planOf(context, change, { incoming, outgoing });
}

/** Plans to remove an add-on, and to leave what heroes hold of it as keepsakes. It fails only if another add-on needs it. */
export function planRetirement(context: ServerContext, outgoing: AddOn): Plan | Faulty {
  const { world } = outgoing;
  const bare = checkChange(context, world, { outgoing });
  if ('faults' in bare) return bare;
  const lost = [...(context.worldWithId(world).additions ?? [])].filter((id) => !bare.world.additions?.has(id));
  const inUse = new Set([...idsLost(context, bare.world, gamesIn(context, world)), ...itemsSetAside(context, world)]);
  const held = [...inUse].filter((id) => lost.includes(`items/${id}`) || lost.includes(`spells/${id}`));
  const isKept = held.length > 0 && !outgoing.isKeepsakes;
  const change = isKept ? checkChange(context, world, { outgoing, retired: { addOn: outgoing, held, lost } }) : bare;
  return 'faults' in change ? change : planOf(context, change, { outgoing, incoming: change.keepsakes });
}

export function headingOf({ heading, incoming }: Plan): Omit<WorldHeading, 'id'> {
  return { name: heading?.name ?? { en: incoming?.id ?? '' }, description: heading?.description ?? {} };
}

export function carryOut(context: ServerContext, plan: Plan): void {
  const { db, server } = context;
  const { world, incoming, outgoing, newest, keepsakes } = plan;
  succeed(context, plan, () => {
    const digest = addOnVersions(db, server.id).find((other) => other.world === world.id)?.digest ?? null;
    if (outgoing) deleteAddOn(db, outgoing);
    if (incoming) {
      const { id, file, bytes } = incoming;
      const place = { serverId: server.id, world: world.id, digest, isKeepsakes: keepsakes !== undefined };
      insertAddOn(db, { ...place, ...headingOf(plan), id, file, bytes: Buffer.from(bytes) });
    }
    if (newest) restOn(db, server.id, world.id, newest);
  });
}
