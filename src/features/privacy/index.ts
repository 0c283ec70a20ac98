import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { setClaimsAside } from '../../db/claims.js';
import { noteErasure } from '../../db/erasures.js';
import { heroIdsOf } from '../../db/heroes.js';
import { deletePlayer } from '../../db/players.js';
import { participants } from '../../db/schema/activities.js';
import { refuse } from '../../engine/refusal.js';
import { forgetActivities } from '../../game/activities/members.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { hidden, serial } from '../../game/options/options.js';
import { confirmationScreen } from '../../screens/questions.js';
import type { Screen } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { dismissHero } from '../hero/lifecycle.js';
import { forgetWordsAbout } from '../moderation/sanctions.js';
import { reviewPosts } from '../news/store.js';
import { type ExportFile, exportOf } from './export.js';

/** An export that took more than a moment to make is followed by a pause. */
const COOLDOWN = { fromBytes: 250_000, ms: 60_000 };
/** A ledger of years takes seconds to write out, and longer on a busy host. */
const EXPORT_MS = 45_000;
/** By member, when they last had a large one. A promise, so that exports asked for together are judged in turn. */
const lastLarge = new LRUCache<string, Promise<number | undefined>>({ max: 1000 });

async function exportOnPool(
  { db, player, server, services, now }: Context,
  earlier?: Promise<number | undefined>,
): Promise<ExportFile> {
  const since = now - ((await earlier) ?? Number.NEGATIVE_INFINITY);
  if (since >= 0 && since < COOLDOWN.ms)
    refuse('export-too-soon', { seconds: Math.ceil((COOLDOWN.ms - since) / 1000) });
  const order = { path: db.$client.name, worlds: services.library.local, server, userId: player.userId, now };
  const { name, bytes } = await pool.run('export', order, EXPORT_MS);
  return { name, bytes: Buffer.from(bytes) };
}

function exportInTurn(context: Context): Promise<ExportFile> {
  const earlier = lastLarge.get(context.player.userId);
  const file = exportOnPool(context, earlier);
  const noted = file.then(
    ({ name, bytes }) => (bytes.length >= COOLDOWN.fromBytes || name.endsWith('.gz') ? context.now : earlier),
    () => earlier,
  );
  lastLarge.set(context.player.userId, noted);
  return file;
}

const exportData = command({
  name: 'privacy export',
  kind: 'act',
  anywhere: true,
  forAnyone: true,
  options: {},
  run(context): Screen {
    const { t, db, player } = context;
    // Asking what is stored is no reason to be stored.
    const isUnknown = context.forgetNewcomer();
    const isQuick = isUnknown || db.$client.memory;
    const file = isQuick ? exportOf(context, player.userId) : context.heavy(() => exportInTurn(context), 'export');
    return { note: t(isUnknown ? 'export-empty' : 'export-ready'), file, private: true };
  },
});

const erase = command({
  name: 'privacy erase',
  kind: 'act',
  anywhere: true,
  forAnyone: true,
  options: { confirm: hidden(serial) },
  run(context, { confirm }): Screen {
    const { t, db, player } = context;
    if (confirm === undefined) {
      return confirmationScreen(t, {
        text: t('erase-question'),
        command: 'privacy erase',
        args: { confirm: player.id },
        back: 'help',
      });
    }
    if (confirm !== player.id) refuse('erased-already');
    for (const id of heroIdsOf(db, player.id)) dismissHero(context, context.heroWithId(id), true);
    forgetActivities(context, eq(participants.playerId, player.id));
    forgetWordsAbout(context);
    reviewPosts(context);
    setClaimsAside(db, context.server, player, context.now);
    deletePlayer(db, player);
    noteErasure(db, player);
    return { note: t('erased'), private: true };
  },
});

const commands = [exportData, erase];

export const privacyFeature: Feature<typeof commands> = {
  topic: 'self',
  commands,
  heroless: true,
};
