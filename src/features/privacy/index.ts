import { gzipSync } from 'node:zlib';
import { setClaimsAside } from '../../db/claims.js';
import { type Hero, heroIdsOf } from '../../db/heroes.js';
import { deletePlayer } from '../../db/players.js';
import { savesOf, stateIn } from '../../db/saves.js';
import { readSnapshot } from '../../db/snapshots.js';
import { statsOf } from '../../engine/hero/player.js';
import { missingForGame } from '../../engine/references.js';
import { Refusal, refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { hidden, serial } from '../../game/options.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import type { StoredRow } from './personal-data.js';
import { personalData } from './personal-data.js';

/** Discord takes 10 MiB. An export past this is sent compressed. */
const MOST_BYTES = 8 * 1024 * 1024;

function heroSheet(context: Context, hero: Hero): object {
  const world = context.findWorld(hero.world);
  const isPlayable = world !== undefined && missingForGame(world, hero.state).length === 0;
  const { player, ...rest } = isPlayable ? context.stateOf(hero) : hero.state;
  const stats = isPlayable ? statsOf(world, player) : {};
  return {
    world: hero.world,
    ...player,
    ...stats,
    quests: Object.keys(player.quests),
    questKills: player.quests,
    ...rest,
    ...Object.assign({}, ...context.services.features.map((feature) => feature.heroExport?.(context, hero))),
  };
}

/** Snapshots are stored packed, and exported readable. One that cannot be read goes as it is, in base64. */
function readable(context: Context, row: StoredRow): StoredRow {
  if (!Buffer.isBuffer(row.body)) return row;
  const { db } = context;
  const hero = context.heroWithId(Number(row.heroId));
  try {
    const save = typeof row.step === 'number' ? undefined : savesOf(db, hero).find(({ id }) => id === row.id);
    if (save) return { ...row, body: { state: stateIn(save) } };
    const snapshot = readSnapshot(db, hero, Number(row.step));
    return { ...row, body: { state: snapshot?.state, events: snapshot?.events } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...row, body: row.body.toString('base64') };
  }
}

const exportData = command({
  name: 'privacy export',
  kind: 'view',
  anywhere: true,
  options: {},
  run(context) {
    const { t, db, player, server, now } = context;
    const stored = Object.entries(personalData(context.services, player.id)).map(([table, rows]) => [
      table,
      rows.map((row) => readable(context, row)),
    ]);
    const data = {
      exportedAt: new Date(now).toISOString(),
      server: { id: server.id, name: server.name },
      heroes: heroIdsOf(db, player.id).map((id) => heroSheet(context, context.heroWithId(id))),
      tables: Object.fromEntries(stored),
    };
    const json = Buffer.from(JSON.stringify(data));
    const file =
      json.length > MOST_BYTES
        ? { name: 'arcanum-export.json.gz', bytes: gzipSync(json) }
        : { name: 'arcanum-export.json', bytes: json };
    return { note: t('export-ready'), file, private: true };
  },
});

const erase = command({
  name: 'privacy erase',
  kind: 'act',
  anywhere: true,
  options: { confirm: hidden(serial) },
  run(context, { confirm }) {
    const { t, db, player } = context;
    if (confirm === undefined) {
      const yes = { ...control('privacy erase', t('button-confirm'), { confirm: player.id }, 'danger'), emoji: '🗑️' };
      return {
        text: t('erase-question'),
        colour: COLOUR.fight,
        rows: [[yes, { ...nav(t, 'help'), label: t('button-cancel') }]],
        private: true,
      };
    }
    if (confirm !== player.id) refuse('erased-already');
    for (const id of heroIdsOf(db, player.id)) context.dismiss(context.heroWithId(id));
    setClaimsAside(db, context.server, player, context.now);
    deletePlayer(db, player);
    return { note: t('erased'), private: true };
  },
});

export const privacyFeature: Feature = {
  topic: 'self',
  commands: [exportData, erase],
  heroless: true,
};
