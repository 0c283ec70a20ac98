import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { addOnVersions, findAddOn } from '../../db/add-ons.js';
import { deleteEvent, eventsOn, findEvent, storeEvent } from '../../db/events.js';
import { storeWorld, worldRevisions } from '../../db/worlds.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { file, line, optional, yesNo } from '../../game/options/options.js';
import { isNamesake } from '../../game/options/things.js';
import { cleanLine, clip } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { confirmationScreen } from '../../screens/questions.js';
import { lines, paragraphs, type Screen } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { vet } from '../../workers/vetting.js';
import { type AddOnFile, unknownBase } from '../../world/add-ons/join.js';
import { BUNDLED } from '../../world/bundled.js';
import { compareWorlds, isOnlyWords } from '../../world/comparison.js';
import { worldCounts } from '../../world/counts.js';
import { MOST_BYTES, type Source } from '../../world/sources.js';
import type { SoundWorld } from '../../world/verdict.js';
import { carryOut, checkChange, headingOf, MOST_ADD_ONS, planAddition, versionOf } from './add-ons.js';
import { changesText, costsText } from './costs.js';
import { refuseFaults, warningLines } from './findings.js';
import { gamesIn, idsLost, revisionOf, type Succession, sealsThePast, succeed } from './new-version.js';

const MOST_WORLDS = 10;

/** The files that wait for Confirm, since a button cannot carry one. */
const waiting = new LRUCache<string, Source>({
  maxSize: 4 * MOST_BYTES,
  sizeCalculation: ({ bytes }) => bytes.length + 1,
  ttl: 15 * 60_000,
  ttlAutopurge: true,
});

/** Asks before a change, unless `answer` is the yes to this very file on this very version of its world. */
function question(context: Context, succession: Succession, source: Source, answer?: string): Screen | undefined {
  const { t, server } = context;
  const { id, name } = succession.world;
  const confirm = hash('sha256', `${hash('sha256', source.bytes)} ${versionOf(context, id)}`).slice(0, 16);
  if (answer === confirm) return undefined;
  waiting.set(`${server.id} ${confirm}`, source);
  const text = paragraphs(
    t('change-question', { file: source.file, world: name }),
    changesText(context, succession),
    costsText(context, succession),
  );
  return confirmationScreen(t, {
    text,
    command: 'admin world confirm',
    args: { confirm },
    back: 'admin world add-ons',
    emoji: '✅',
  });
}

/** A new version of a base is taken only together with its add-ons. */
function withAddOns(context: Context, { world, data }: SoundWorld): World {
  if (!addOnVersions(context.db, context.server.id).some((addOn) => addOn.world === world.id)) return world;
  const change = checkChange(context, world.id, { base: data });
  return 'faults' in change ? refuseFaults('add-ons-broken', change.faults) : change.world;
}

function takeWorld(context: Context, sound: SoundWorld, source: Source, answer?: string): Screen {
  const { t, db, server, services } = context;
  const { id, name } = sound.world;
  if (BUNDLED.has(id)) refuse('world-bundled', { id });
  if (findAddOn(db, server.id, id)) refuse('id-taken', { id });
  const isNew = revisionOf(context, id) === undefined;
  if (isNew && worldRevisions(db, server.id).length >= MOST_WORLDS) refuse('too-many-worlds', { most: MOST_WORLDS });
  const world = withAddOns(context, sound);
  const games = gamesIn(context, id);
  const lost = idsLost(context, world, games);
  if (lost.length > 0) refuse('ids-in-use', { ids: clip(lost.join(', '), 600) });
  // A version that this release cannot read has nothing to compare with.
  const before = (games.length > 0 && context.findWorld(id)) || world;
  const succession = { before, world, comparison: compareWorlds(before, world) };
  const asked = isOnlyWords(succession.comparison) ? undefined : question(context, succession, source, answer);
  if (asked) return asked;
  const row = { serverId: server.id, id, data: sound.data, source: Buffer.from(source.bytes) };
  succeed(context, succession, () => storeWorld(db, row, world));
  const namesake = services.library.list(server.id).find((other) => isNamesake(other, world));
  return {
    note: t(isNew ? 'world-added' : 'world-replaced', { id, heroes: games.length }),
    text: lines(
      t('world-sound', { name }),
      t('world-counts', worldCounts(world)),
      games.length > 0 && t(sealsThePast(succession) ? 'add-on-sealed' : 'add-on-unsealed'),
      namesake && t('world-namesake', { id: namesake.id }),
      ...warningLines(t, sound.warnings),
    ),
    colour: COLOUR.victory,
    rows: [[control('world play', t('button-play'), { world: id }, 'primary')]],
    private: true,
  };
}

/** New words cost nobody anything, and nor does a new add-on that only adds. Any other change is asked about first. */
export function takeAddOn(context: Context, incoming: AddOnFile, base: string, answer?: string): Screen {
  const { t, db, server } = context;
  const plan = planAddition(context, incoming, base);
  const { world, outgoing, comparison, warnings } = plan;
  const isFree = outgoing ? isOnlyWords(comparison) : comparison.overridden.length === 0 && !sealsThePast(plan);
  const asked = isFree ? undefined : question(context, plan, incoming, answer);
  if (asked) return asked;
  const costs = costsText(context, plan);
  carryOut(context, plan);
  // Uploaded between its runs, an event is an ordinary add-on again.
  const event = findEvent(db, server.id, incoming.id);
  if (event && !event.isRunning) deleteEvent(db, event);
  return {
    note: t(outgoing ? 'add-on-replaced' : 'add-on-added', { name: headingOf(plan).name, world: world.name }),
    text: lines(changesText(context, plan) || t('change-only-words'), costs, ...warningLines(t, warnings)),
    colour: COLOUR.victory,
    rows: [[control('world play', t('button-play'), { world: base }, 'primary'), nav(t, 'admin world add-ons')]],
    private: true,
  };
}

/** Checks an add-on, and keeps it out of its world until it is started as an event. */
function shelve(context: Context, incoming: AddOnFile, base: string): Screen {
  const { t, db, server } = context;
  const { id, file: name, bytes } = incoming;
  if (findAddOn(db, server.id, id)?.isKeepsakes === false) refuse('event-in-play', { id });
  if (!findEvent(db, server.id, id) && eventsOn(db, server.id).length >= MOST_ADD_ONS)
    refuse('too-many-add-ons', { most: MOST_ADD_ONS });
  const plan = planAddition(context, incoming, base);
  storeEvent(db, { serverId: server.id, world: base, id, ...headingOf(plan), file: name, bytes: Buffer.from(bytes) });
  return {
    note: t('event-shelved', { name: headingOf(plan).name }),
    text: lines(changesText(context, plan), ...warningLines(t, plan.warnings)),
    rows: [[control('admin event start', t('button-admin-event-start'), { 'add-on': id }, 'primary')]],
    private: true,
  };
}

function take(
  context: Context,
  read: () => Promise<Source>,
  { answer, isEvent }: { answer?: string; isEvent?: boolean },
): Screen {
  const check = async () => {
    const source = await read();
    return { source, verdict: await vet(source.file, pool.run('upload', source)) };
  };
  const { source, verdict } = context.heavy(check, 'verdict');
  if ('faults' in verdict) refuseFaults('upload-faulty', verdict.faults);
  if ('world' in verdict) return isEvent ? refuse('event-not-add-on') : takeWorld(context, verdict, source, answer);
  const { id, base, at } = verdict;
  const bases = [...BUNDLED.keys(), ...worldRevisions(context.db, context.server.id).map((stored) => stored.id)];
  if (!bases.includes(base)) refuseFaults('add-on-faulty', [unknownBase(base, at, bases)]);
  return isEvent ? shelve(context, { ...source, id }, base) : takeAddOn(context, { ...source, id }, base, answer);
}

const upload = command({
  name: 'admin world upload',
  kind: 'act',
  admin: true,
  options: { file, event: optional(yesNo) },
  run(context, { file: given, event }): Screen {
    if (given.size > MOST_BYTES) refuse('fault-too-large', { megabytes: MOST_BYTES / 1024 / 1024 });
    const read = async (): Promise<Source> => ({
      file: clip(cleanLine(given.name), 60),
      bytes: await given.read(MOST_BYTES),
    });
    return take(context, read, { isEvent: event });
  },
});

const confirmChange = command({
  name: 'admin world confirm',
  kind: 'act',
  admin: true,
  hidden: true,
  options: { confirm: line(20) },
  run(context, { confirm }): Screen {
    const { file: name, bytes } = waiting.get(`${context.server.id} ${confirm}`) ?? refuse('change-forgotten');
    const screen = take(context, async () => ({ file: name, bytes }), { answer: confirm });
    if (screen.note) context.forLog = { file: name };
    return screen;
  },
});

export const uploadCommands = [upload, confirmChange];
