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
import { copy } from '../../engine/game-state.js';
import { forgetMissing, missingForGame } from '../../engine/references.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { heavy } from '../../game/heavy-work.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { vet } from '../../workers/vetting.js';
import type { Change, SoundChange } from '../../world/add-ons/change.js';
import type { AddOnFile } from '../../world/add-ons/join.js';
import { BUNDLED } from '../../world/bundled.js';
import type { Fault, Faulty } from '../../world/fault.js';
import { keepDungeons } from '../descent/dungeons.js';
import { refuseFaults, warningLines } from './findings.js';
import { carryOver, heroesOfWorld, idsLost, revisionOf } from './new-version.js';

const MOST_ADD_ONS = 100;
/** Of all the add-ons to one world. They are parsed whenever it is loaded. */
const MOST_KILOBYTES = 1024;
const MOST_HEROES_NAMED = 5;

/**
 * Checks a world as it would be without one add-on, with another, or on a new base. Unless a new base is given, the
 * check rests on what is stored, and is made again if that changes while it runs.
 */
export function checkChange(
  context: Context,
  world: string,
  { incoming, outgoing, base }: { incoming?: AddOnFile; outgoing?: AddOn; base?: string },
): SoundChange | Faulty {
  const { db, server, request } = context;
  const stored = addOnsTo(db, server.id, world);
  const addOns = only<AddOnFile>(...stored.filter(({ id }) => id !== outgoing?.id), incoming);
  if (addOns.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_KILOBYTES * 1024)
    refuse('add-ons-too-large', { megabytes: MOST_KILOBYTES / 1024 });
  const [digest, revision] = [stored[0]?.digest, BUNDLED.has(world) ? undefined : revisionOf(context, world)];
  const change: Change = {
    world,
    addOns,
    outgoing,
    base: base ?? (revision ? storedData(db, revision) : digest ? baseData(db, digest) : undefined),
  };
  // A world that an earlier release stored may need more memory than a check gets, and must still lose an add-on.
  const task = revision && !incoming ? 'removal' : 'change';
  const key = ['change', revision, digest, ...stored.map(({ checksum }) => checksum)].join(' ');
  return heavy(request, () => vet((incoming ?? outgoing)?.file ?? world, pool.run(task, change)), key);
}

/** What heroes and their affairs would lose with an add-on, each at the line that defines it. */
function stranded(context: Context, { world, lines: defined }: SoundChange, { file }: AddOnFile): Fault[] {
  const games = heroesOfWorld(context, world.id).map(({ state }) => copy(state));
  for (const game of games) forgetMissing(world, game);
  const lacks = games.map((game) => ({ name: game.player.name, ids: missingForGame(world, game) }));
  return idsLost(context, world, games).map((id) => {
    const names = lacks.filter(({ ids }) => ids.includes(id)).map(({ name }) => name);
    const facts = { id, count: names.length, heroes: names.slice(0, MOST_HEROES_NAMED).join(', ') };
    return { ...(defined.get(id) ?? { file, line: 1 }), code: 'fault-in-use', facts };
  });
}

function ensureNobodyStranded(context: Context, change: SoundChange, addOn: AddOnFile): void {
  const faults = stranded(context, change, addOn);
  if (faults.length > 0) refuseFaults('add-on-in-use', faults);
}

function isRepriced(before: World, after: World): boolean {
  return [...before.items.values()].some(({ id, price }) => after.items.get(id)?.price !== price);
}

function adoptChange(context: Context, { world, newest }: SoundChange): void {
  if (newest) restOn(context.db, context.server.id, world.id, newest);
  context.adopt(world);
}

/** Adds an add-on to its world, or replaces the one with its id. */
export function storeAddOn(context: Context, incoming: AddOnFile, base: string): Screen {
  const { t, db, server } = context;
  const { id } = incoming;
  const before = context.worldWithId(base);
  const outgoing = findAddOn(db, server.id, id);
  const isWorld = context.services.library.list(server.id).some((world) => world.id === id);
  if (isWorld || (outgoing && outgoing.world !== base)) refuse('id-taken', { id });
  const others = addOnVersions(db, server.id);
  if (!outgoing && others.length >= MOST_ADD_ONS) refuse('too-many-add-ons', { most: MOST_ADD_ONS });
  const change = checkChange(context, base, { incoming, outgoing });
  if ('faults' in change) refuseFaults('add-on-faulty', change.faults);
  const { world, warnings, heading: { name, description } = { name: { en: id }, description: {} } } = change;
  // Even a new one can do it, by changing the kind of something that is worn.
  ensureNobodyStranded(context, change, outgoing ?? incoming);
  keepDungeons(context, world);
  if (outgoing) deleteAddOn(db, outgoing);
  const digest = others.find((other) => other.world === base)?.digest ?? null;
  insertAddOn(db, {
    ...incoming,
    bytes: Buffer.from(incoming.bytes),
    serverId: server.id,
    world: base,
    digest,
    name,
    description,
  });
  adoptChange(context, change);
  // What only adds leaves every past move as good as it was, so undo, saves and market orders stay.
  const isSealed = outgoing !== undefined || isRepriced(before, world);
  if (isSealed) carryOver(context, world, heroesOfWorld(context, base));
  return {
    note: t(outgoing ? 'add-on-replaced' : 'add-on-added', { name, world: world.name }),
    text: lines(t(isSealed ? 'add-on-sealed' : 'add-on-unsealed'), ...warningLines(t, warnings)),
    colour: COLOUR.victory,
    rows: [[control('world play', t('button-play'), { world: base }, 'primary'), nav(t, 'admin world add-ons')]],
    private: true,
  };
}

/** Refuses unless the world and its heroes can do without an add-on, and gives the way to remove it. */
export function planRemoval(context: Context, outgoing: AddOn): () => void {
  const change = checkChange(context, outgoing.world, { outgoing });
  if ('faults' in change) refuseFaults('add-on-needed', change.faults);
  ensureNobodyStranded(context, change, outgoing);
  return () => {
    keepDungeons(context, change.world);
    deleteAddOn(context.db, outgoing);
    adoptChange(context, change);
    carryOver(context, change.world, heroesOfWorld(context, outgoing.world));
  };
}
