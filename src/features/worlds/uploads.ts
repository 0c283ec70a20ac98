import { heroIdsIn } from '../../db/heroes.js';
import { removeWorld, storedSource, storeWorld, worldRevisions } from '../../db/worlds.js';
import { NOTHING } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import { missingForGame } from '../../engine/references.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { heavy } from '../../game/heavy-work.js';
import { file, hidden, serial } from '../../game/options.js';
import { refuseShowing } from '../../game/refusal-with-screen.js';
import type { Upload } from '../../game/request.js';
import { anyWorld } from '../../game/things.js';
import { cleanLine, clip } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { fillPages } from '../../screens/pages.js';
import { lines } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { vet } from '../../workers/vetting.js';
import { BUNDLED } from '../../world/bundled.js';
import { worldCounts } from '../../world/counts.js';
import { describeFault } from '../../world/fault.js';
import { MOST_BYTES } from '../../world/sources.js';
import type { Verdict } from '../../world/verdict.js';

const MOST_WORLDS = 10;
/** Keeps the attached report well within what Discord takes. */
const MOST_FAULTS_LISTED = 2000;
const MOST_WARNINGS_LISTED = 5;

function revisionOf({ db, server }: Context, id: string): number | undefined {
  return worldRevisions(db, server.id).find((stored) => stored.id === id)?.revision;
}

/** Every id that a hero or a feature's rows use and the new world lacks. */
function idsLost(context: Context, world: World, heroIds: readonly number[]): string[] {
  const ofHeroes = heroIds.flatMap((id) => missingForGame(world, context.heroWithId(id).state));
  const ofFeatures = context.services.features.flatMap((feature) => feature.missingIds?.(context, world) ?? []);
  return [...new Set([...ofHeroes, ...ofFeatures])];
}

async function check(given: Upload): Promise<Verdict & { source: Uint8Array }> {
  const source = await given.read(MOST_BYTES);
  return { ...(await vet({ path: clip(cleanLine(given.name), 60), bytes: source })), source };
}

const upload = command({
  name: 'admin world upload',
  kind: 'act',
  admin: true,
  options: { file },
  run(context, { file: given }) {
    const { t, db, server } = context;
    if (given.size > MOST_BYTES) refuse('fault-too-large', { megabytes: MOST_BYTES / 1024 / 1024 });
    const verdict = heavy(context.request, () => check(given));
    if ('faults' in verdict) {
      const report = verdict.faults.slice(0, MOST_FAULTS_LISTED).map((fault) => describeFault(t, fault));
      const [shown = [], more] = fillPages(report, (line) => line.length);
      const whole = more && { name: 'faults.txt', bytes: Buffer.from(report.join('\n')) };
      refuseShowing('upload-faulty', { count: verdict.faults.length }, () => ({
        text: lines(...shown),
        file: whole,
        colour: COLOUR.fight,
      }));
    }
    const { world, data, source, warnings } = verdict;
    if (BUNDLED.has(world.id)) refuse('world-bundled', { id: world.id });
    const isNew = revisionOf(context, world.id) === undefined;
    if (isNew && worldRevisions(db, server.id).length >= MOST_WORLDS) refuse('too-many-worlds', { most: MOST_WORLDS });
    const heroIds = heroIdsIn(db, server.id, world.id);
    const lost = idsLost(context, world, heroIds);
    if (lost.length > 0) refuse('ids-in-use', { ids: clip(lost.join(', '), 600) });
    storeWorld(db, { serverId: server.id, id: world.id, data, source: Buffer.from(source) }, world);
    // The past was played by other rules and prices, so it is sealed as by a transfer.
    for (const id of heroIds)
      context.custodyIn(world).move(context.heroWithId(id), 'world-replaced', (turn) => surrender(turn, NOTHING));
    for (const feature of context.services.features) feature.worldReplaced?.(context, world);
    return {
      note: t(isNew ? 'world-added' : 'world-replaced', { id: world.id, heroes: heroIds.length }),
      text: lines(
        t('world-sound', { name: world.name }),
        t('world-counts', worldCounts(world)),
        ...warnings.slice(0, MOST_WARNINGS_LISTED).map((warning) => describeFault(t, warning)),
      ),
      colour: COLOUR.victory,
      rows: [[control('world play', t('button-play'), { world: world.id }, 'primary')]],
      private: true,
    };
  },
});

const download = command({
  name: 'admin world download',
  kind: 'view',
  admin: true,
  options: { world: anyWorld },
  run(context, { world }) {
    const revision = revisionOf(context, world);
    const path = BUNDLED.get(world);
    const bytes = path
      ? Buffer.from(heavy(context.request, () => pool.run('download', path)))
      : revision && storedSource(context.db, revision);
    if (!bytes) refuse('world-not-stored', { id: world });
    return { note: context.t('world-attached', { id: world }), file: { name: `${world}.yml`, bytes }, private: true };
  },
});

const remove = command({
  name: 'admin world remove',
  kind: 'act',
  admin: true,
  options: { world: anyWorld, confirm: hidden(serial) },
  run(context, { world: id, confirm }) {
    const { t, db, server } = context;
    const revision = revisionOf(context, id) ?? refuse('world-not-stored', { id });
    if (confirm !== revision) {
      const yes = {
        ...control('admin world remove', t('button-confirm'), { world: id, confirm: revision }, 'danger'),
        emoji: '🗑️',
      };
      const text = t('world-remove-question', { id, heroes: heroIdsIn(db, server.id, id).length });
      return {
        text,
        colour: COLOUR.fight,
        rows: [[yes, { ...nav(t, 'world list'), label: t('button-cancel') }]],
        private: true,
      };
    }
    removeWorld(db, server.id, id);
    for (const [table, where] of context.services.features.flatMap(
      (feature) => feature.worldData?.(server.id, id) ?? [],
    ))
      db.delete(table).where(where).run();
    return { note: t('world-removed', { id }), private: true };
  },
});

export const adminWorldCommands = [upload, download, remove];
