import { gzipSync } from 'node:zlib';
import { readAside } from '../../db/database.js';
import { type Hero, heroIdsOf } from '../../db/heroes.js';
import { ensureServer, playerWithId } from '../../db/players.js';
import { savesOf, stateIn } from '../../db/saves.js';
import { readSnapshot } from '../../db/snapshots.js';
import { statsOf } from '../../engine/hero/player.js';
import { missingForGame } from '../../engine/references.js';
import { Refusal } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { commandsByName, type Feature } from '../../game/feature.js';
import { Library } from '../../game/library.js';
import { ServerContext, type Services } from '../../game/server-context.js';
import { personalData, type StoredRow } from './personal-data.js';

/** Discord takes 10 MiB. An export past this is sent compressed. */
const MOST_BYTES = 8 * 1024 * 1024;

export interface ExportFile {
  readonly name: string;
  readonly bytes: Buffer;
}

function heroSheet(context: ServerContext, hero: Hero): object {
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
function readable(context: ServerContext, row: StoredRow): StoredRow {
  if (!Buffer.isBuffer(row.body)) return row;
  const { db } = context;
  const hero = context.heroWithId(Number(row.heroId));
  try {
    const save = typeof row.step === 'number' ? undefined : savesOf(db, hero).find(({ id }) => id === row.id);
    if (save) return { ...row, body: { state: stateIn(save, hero) } };
    const snapshot = readSnapshot(db, hero, Number(row.step));
    return { ...row, body: { state: snapshot?.state, events: snapshot?.events } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...row, body: row.body.toString('base64') };
  }
}

/** Everything about a player. It only reads, and so must every feature's `heroExport`. */
export function exportOf(context: ServerContext, playerId: number): ExportFile {
  const { db, server, now } = context;
  const stored = Object.entries(personalData(context.services, playerId)).map(([table, rows]) => [
    table,
    rows.map((row) => readable(context, row)),
  ]);
  const data = {
    exportedAt: new Date(now).toISOString(),
    server: { id: server.id, name: server.name },
    heroes: heroIdsOf(db, playerId).map((id) => heroSheet(context, context.heroWithId(id))),
    tables: Object.fromEntries(stored),
  };
  const json = Buffer.from(JSON.stringify(data));
  return json.length > MOST_BYTES
    ? { name: 'arcanum-export.json.gz', bytes: gzipSync(json) }
    : { name: 'arcanum-export.json', bytes: json };
}

interface Order {
  readonly path: string;
  readonly worlds: readonly World[];
  readonly playerId: number;
  readonly now: number;
}

/** Makes exports on a thread of the pool. */
export function exporterOf(features: readonly Feature[]): (order: Order) => ExportFile {
  return ({ path, worlds, playerId, now }) =>
    readAside(path, (db) => {
      const services: Services = {
        db,
        log: console,
        library: new Library(db, worlds),
        features,
        commands: commandsByName(features),
        frontEnd: 'discord',
        onlineSince: now,
      };
      const server = ensureServer(db, playerWithId(db, playerId).serverId);
      return exportOf(new ServerContext(services, server, now), playerId);
    });
}
