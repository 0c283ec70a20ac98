import { type AddOn, addOnHeadings, addOnVersions, findAddOn } from '../../db/add-ons.js';
import { heroIdsIn } from '../../db/heroes.js';
import { isInWorld } from '../../db/queries.js';
import { removeWorld, storedSource, storeWorld, worldRevisions } from '../../db/worlds.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { heavy } from '../../game/heavy-work.js';
import { file, hidden, line, thing } from '../../game/options/options.js';
import { isNamesake, worldCandidates } from '../../game/options/things.js';
import type { Upload } from '../../game/request.js';
import type { Translator } from '../../i18n/catalogue.js';
import { cleanLine, clip } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { confirmationScreen } from '../../screens/questions.js';
import { type CommandName, lines, type Screen } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { vet } from '../../workers/vetting.js';
import { unknownBase } from '../../world/add-ons/join.js';
import { BUNDLED } from '../../world/bundled.js';
import { worldCounts } from '../../world/counts.js';
import type { Faulty } from '../../world/fault.js';
import { MOST_BYTES, type Source } from '../../world/sources.js';
import type { SoundWorld, UploadedAddOn } from '../../world/verdict.js';
import { achievementRoles } from '../achievements/tables.js';
import { keepDungeons } from '../descent/dungeons.js';
import { checkChange, planRemoval, storeAddOn } from './add-ons.js';
import { refuseFaults, warningLines } from './findings.js';
import { carryOver, heroesOfWorld, idsLost, revisionOf } from './new-version.js';
import { resetWorld } from './reset.js';

const MOST_WORLDS = 10;

async function check(given: Upload): Promise<{ source: Source; verdict: SoundWorld | UploadedAddOn | Faulty }> {
  const source = { file: clip(cleanLine(given.name), 60), bytes: await given.read(MOST_BYTES) };
  return { source, verdict: await vet(source.file, pool.run('upload', source)) };
}

/** A new version of a base is taken only together with its add-ons. */
function withAddOns(context: Context, { world, data }: SoundWorld): World {
  if (!addOnVersions(context.db, context.server.id).some((addOn) => addOn.world === world.id)) return world;
  const change = checkChange(context, world.id, { base: data });
  return 'faults' in change ? refuseFaults('add-ons-broken', change.faults) : change.world;
}

function storeUpload(context: Context, sound: SoundWorld, source: Source): Screen {
  const { t, db, server, services } = context;
  const { id, name } = sound.world;
  if (BUNDLED.has(id)) refuse('world-bundled', { id });
  if (findAddOn(db, server.id, id)) refuse('id-taken', { id });
  const isNew = revisionOf(context, id) === undefined;
  if (isNew && worldRevisions(db, server.id).length >= MOST_WORLDS) refuse('too-many-worlds', { most: MOST_WORLDS });
  const world = withAddOns(context, sound);
  const heroes = heroesOfWorld(context, id);
  const lost = idsLost(
    context,
    world,
    heroes.map(({ state }) => state),
  );
  if (lost.length > 0) refuse('ids-in-use', { ids: clip(lost.join(', '), 600) });
  keepDungeons(context, world);
  storeWorld(db, { serverId: server.id, id, data: sound.data, source: Buffer.from(source.bytes) }, world);
  context.adopt(world);
  carryOver(context, world, heroes);
  const namesake = services.library.list(server.id).find((other) => isNamesake(other, world));
  return {
    note: t(isNew ? 'world-added' : 'world-replaced', { id, heroes: heroes.length }),
    text: lines(
      t('world-sound', { name }),
      t('world-counts', worldCounts(world)),
      namesake && t('world-namesake', { id: namesake.id }),
      ...warningLines(t, sound.warnings),
    ),
    colour: COLOUR.victory,
    rows: [[control('world play', t('button-play'), { world: id }, 'primary')]],
    private: true,
  };
}

const upload = command({
  name: 'admin world upload',
  kind: 'act',
  admin: true,
  options: { file },
  run(context, { file: given }): Screen {
    if (given.size > MOST_BYTES) refuse('fault-too-large', { megabytes: MOST_BYTES / 1024 / 1024 });
    const { source, verdict } = heavy(context.request, () => check(given));
    if ('faults' in verdict) refuseFaults('upload-faulty', verdict.faults);
    if ('world' in verdict) return storeUpload(context, verdict, source);
    const { id, base, at } = verdict;
    const bases = [...BUNDLED.keys(), ...worldRevisions(context.db, context.server.id).map((stored) => stored.id)];
    if (!bases.includes(base)) refuseFaults('add-on-faulty', [unknownBase(base, at, bases)]);
    return storeAddOn(context, { ...source, id }, base);
  },
});

const worldOrAddOn = thing({
  here: (context) =>
    worldCandidates(context, [
      ...context.services.library.list(context.server.id),
      ...addOnHeadings(context.db, context.server.id),
    ]),
  missing: 'no-such-world',
});

const download = command({
  name: 'admin world download',
  kind: 'view',
  admin: true,
  options: { world: worldOrAddOn },
  run(context, { world: id }): Screen {
    const { t, db, server } = context;
    const addOn = findAddOn(db, server.id, id);
    const revision = revisionOf(context, id);
    const path = BUNDLED.get(id);
    const bytes =
      addOn?.bytes ??
      (path
        ? Buffer.from(heavy(context.request, () => pool.run('download', path)))
        : revision && storedSource(db, revision));
    if (!bytes) refuse('world-not-stored', { id });
    return {
      note: t(addOn ? 'add-on-attached' : 'world-attached', { id }),
      file: { name: `${id}.yml`, bytes },
      private: true,
      fresh: true,
    };
  },
});

/** `version` is what the question was about, so that its button removes nothing that was uploaded since. */
function question(t: Translator, text: string, world: string, version: string, back: CommandName): Screen {
  return confirmationScreen(t, { text, command: 'admin world remove', args: { world, confirm: version }, back });
}

function removeAddOn(context: Context, addOn: AddOn, confirm: string | undefined): Screen {
  const { t } = context;
  const { id, name } = addOn;
  const version = addOn.checksum.slice(0, 8);
  const carryOut = planRemoval(context, addOn);
  if (confirm !== version)
    return question(t, t('add-on-remove-question', { name }), id, version, 'admin world add-ons');
  carryOut();
  return { note: t('add-on-removed', { name }), rows: [[nav(t, 'admin world add-ons')]], private: true };
}

const remove = command({
  name: 'admin world remove',
  kind: 'act',
  admin: true,
  options: { world: worldOrAddOn, confirm: hidden(line(20)) },
  run(context, { world: id, confirm }): Screen {
    const { t, db, server } = context;
    const addOn = findAddOn(db, server.id, id);
    if (addOn) return removeAddOn(context, addOn, confirm);
    const version = String(revisionOf(context, id) ?? refuse('world-not-stored', { id }));
    if (confirm !== version) {
      const count = addOnVersions(db, server.id).filter(({ world }) => world === id).length;
      const heroes = heroIdsIn(db, server.id, id).length;
      const text = lines(t('world-remove-question', { id, heroes }), count > 0 && t('world-remove-add-ons', { count }));
      return question(t, text, id, version, 'world list');
    }
    removeWorld(db, server.id, id);
    db.delete(achievementRoles)
      .where(isInWorld(achievementRoles, server.id, id))
      .run();
    resetWorld(context, id);
    return { note: t('world-removed', { id }), private: true };
  },
});

export const adminWorldCommands = [upload, download, remove];
