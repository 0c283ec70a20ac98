import { gzipSync } from 'node:zlib';
import { type Database, readAside } from '../../db/database.js';
import { type Hero, heroIdsOf } from '../../db/heroes.js';
import { findPlayer, type Server } from '../../db/players.js';
import { savesOf, stateIn } from '../../db/saves.js';
import { readSnapshot } from '../../db/snapshots.js';
import { statsOf } from '../../engine/hero/player.js';
import { missingForGame } from '../../engine/references.js';
import { Refusal } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { commandsByName, type Feature } from '../../game/feature.js';
import { Library } from '../../game/library.js';
import { ServerContext, type Services } from '../../game/server-context.js';
import { Troubles } from '../../game/troubles.js';
import { earnedBy } from '../achievements/store.js';
import { dateOf } from '../descent/days.js';
import { historyOf } from '../descent/store.js';
import { sortiesOf } from '../war/sorties.js';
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
    achievements: [...earnedBy(context.db, hero.playerId, hero.world)],
    descents: historyOf(context.db, hero.playerId, hero.world).map((row) => ({ ...row, day: dateOf(row.day) })),
    sorties: sortiesOf(context.db, hero.playerId, hero.world).map(({ day, hold, damage, outcome }) => ({
      day: dateOf(day),
      hold,
      damage,
      finished: outcome !== 'open',
    })),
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

/** Everything about an account on one server. It only reads. */
export function exportedData(context: ServerContext, userId: string): object {
  const { db, server, now } = context;
  const heading = { exportedAt: new Date(now).toISOString(), server: { id: server.id, name: server.name } };
  const player = findPlayer(db, server.id, userId);
  if (!player) return { ...heading, note: 'Nothing is stored about you on this server.', heroes: [], tables: {} };
  const stored = Object.entries(personalData(context.services, player.id)).map(([table, rows]) => [
    table,
    rows.map((row) => readable(context, row)),
  ]);
  const heroes = heroIdsOf(db, player.id).map((id) => heroSheet(context, context.heroWithId(id)));
  return { ...heading, heroes, tables: Object.fromEntries(stored) };
}

export function exportOf(context: ServerContext, userId: string): ExportFile {
  const json = Buffer.from(JSON.stringify(exportedData(context, userId)));
  return json.length > MOST_BYTES
    ? { name: 'arcanum-export.json.gz', bytes: gzipSync(json) }
    : { name: 'arcanum-export.json', bytes: json };
}

interface Order {
  readonly path: string;
  readonly worlds: readonly World[];
  readonly server: Server;
  readonly userId: string;
  readonly now: number;
}

/** What an export needs of the game, over a connection that only reads. */
export function readingServices(db: Database, features: readonly Feature[], worlds?: readonly World[]): Services {
  return {
    db,
    log: console,
    troubles: new Troubles(console),
    library: new Library(db, worlds),
    features,
    commands: commandsByName(features),
    frontEnd: 'discord',
    onlineSince: 0,
  };
}

/** Makes exports on the pool. */
export function exporterOf(features: readonly Feature[]): (order: Order) => ExportFile {
  return ({ path, worlds, server, userId, now }) =>
    readAside(path, (db) => exportOf(new ServerContext(readingServices(db, features, worlds), server, now), userId));
}
