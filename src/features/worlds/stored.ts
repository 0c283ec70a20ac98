import { type AddOn, addOnHeadings, addOnVersions, findAddOn } from '../../db/add-ons.js';
import { deleteEvent, eventsOn, findEvent } from '../../db/events.js';
import { heroIdsIn } from '../../db/heroes.js';
import { isInWorld } from '../../db/queries.js';
import { events } from '../../db/schema/add-ons.js';
import { removeWorld, storedSource } from '../../db/worlds.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { hidden, line, thing } from '../../game/options/options.js';
import { worldCandidates } from '../../game/options/things.js';
import type { Translator } from '../../i18n/catalogue.js';
import { nav } from '../../screens/controls.js';
import { confirmationScreen } from '../../screens/questions.js';
import { type CommandName, lines, paragraphs, type Screen } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { BUNDLED } from '../../world/bundled.js';
import { achievementRoles } from '../achievements/tables.js';
import { carryOut, planRetirement } from './add-ons.js';
import { changesText, costsText } from './costs.js';
import { refuseFaults } from './findings.js';
import { revisionOf } from './new-version.js';
import { resetWorld } from './reset.js';

const worldOrAddOn = thing({
  here(context) {
    const { db, server, services } = context;
    const all = [...services.library.list(server.id), ...addOnHeadings(db, server.id), ...eventsOn(db, server.id)];
    return worldCandidates(context, [...new Map(all.map((each) => [each.id, each])).values()]);
  },
  missing: 'no-such-world',
});

const download = command({
  name: 'admin world download',
  kind: 'view',
  admin: true,
  options: { world: worldOrAddOn },
  run(context, { world: id }): Screen {
    const { t, db, server } = context;
    const stored = findAddOn(db, server.id, id);
    const addOn = stored?.isKeepsakes === false ? stored : (findEvent(db, server.id, id) ?? stored);
    const revision = revisionOf(context, id);
    const bytes =
      addOn?.bytes ??
      (BUNDLED.has(id)
        ? Buffer.from(context.heavy(() => pool.run('download', id), id))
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

function removeAddOn(context: Context, addOn: Pick<AddOn, 'serverId' | 'id' | 'name'>, confirm?: string): Screen {
  const { t, db } = context;
  const { serverId, id, name } = addOn;
  const stored = findAddOn(db, serverId, id);
  const version = stored?.checksum.slice(0, 8) ?? 'shelved';
  const plan = stored && planRetirement(context, stored);
  if (plan && 'faults' in plan) refuseFaults('add-on-needed', plan.faults);
  const costs = plan && costsText(context, plan, plan.keepsakes && plan.own);
  if (confirm !== version) {
    const text = paragraphs(t('add-on-remove-question', { name }), plan && changesText(context, plan), costs);
    return question(t, text, id, version, 'admin world add-ons');
  }
  if (plan) carryOut(context, plan);
  deleteEvent(db, addOn);
  return { note: t('add-on-removed', { name }), text: costs, rows: [[nav(t, 'admin world add-ons')]], private: true };
}

const remove = command({
  name: 'admin world remove',
  kind: 'act',
  admin: true,
  options: { world: worldOrAddOn, confirm: hidden(line(20)) },
  run(context, { world: id, confirm }): Screen {
    const { t, db, server } = context;
    const addOn = findAddOn(db, server.id, id) ?? findEvent(db, server.id, id);
    if (addOn) return removeAddOn(context, addOn, confirm);
    const version = String(revisionOf(context, id) ?? refuse('world-not-stored', { id }));
    if (confirm !== version) {
      const count = addOnVersions(db, server.id).filter(({ world }) => world === id).length;
      const heroes = heroIdsIn(db, server.id, id).length;
      const text = lines(t('world-remove-question', { id, heroes }), count > 0 && t('world-remove-add-ons', { count }));
      return question(t, text, id, version, 'world list');
    }
    removeWorld(db, server.id, id);
    for (const table of [achievementRoles, events])
      db.delete(table)
        .where(isInWorld(table, server.id, id))
        .run();
    resetWorld(context, id);
    return { note: t('world-removed', { id }), private: true };
  },
});

export const storedCommands = [download, remove];
