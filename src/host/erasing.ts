import {
  erasedButPresent,
  finishErasures,
  hasUnfinishedErasures,
  noteAccountErased,
  reserveErasedIds,
} from '../db/erasures.js';
import { ensureRoom } from '../db/files.js';
import { inspect, inspectCurrent } from '../db/inspection.js';
import { ensureServer, type PlayerRow, playersOf, playerWithId } from '../db/players.js';
import { Refusal, refuse } from '../engine/refusal.js';
import { FEATURES } from '../features/list.js';
import { exportedData, readingServices } from '../features/privacy/export.js';
import { Game } from '../game/game.js';
import { errorsOnly } from '../game/log.js';
import { ServerContext } from '../game/server-context.js';
import type { Translator } from '../i18n/catalogue.js';
import { openDatabase } from '../upgrades/index.js';
import type { Settings } from './settings.js';

/** Erases a player by their own command, so that their duels and trades are settled in the same way. */
function erase(game: Game, { id, serverId, userId, handle }: PlayerRow): void {
  const reply = game.handle({
    server: { id: serverId },
    user: { id: userId, handle },
    admin: false,
    command: 'privacy erase',
    args: { confirm: id },
  });
  if (reply?.refusal) refuse('erase-failed', { server: serverId, cause: reply.screen.note ?? '' });
}

/** Erases whoever an earlier backup has brought back, however it was put in place. Returns how many that was. */
export function repeatErasures(game: Game): number {
  const { db } = game.services;
  if (db.$client.memory) return 0;
  db.transaction(() => reserveErasedIds(db), { behavior: 'immediate' });
  const returned = erasedButPresent(db);
  for (const { id } of returned) erase(game, playerWithId(db, id));
  return returned.length;
}

/** Finishes erasures in this process, where no player can be held up. */
export function finishErasuresNow({ services: { db } }: Game): void {
  const failure = hasUnfinishedErasures(db) && finishErasures(db.$client.name);
  if (failure) throw new AggregateError([new Refusal('erase-unfinished'), new Refusal(failure.code, failure.facts)]);
}

function withGame<T>({ DATABASE_PATH, DMS }: Settings, change: (game: Game) => T): T {
  const db = openDatabase(DATABASE_PATH);
  try {
    const game = new Game({ features: FEATURES, db, log: errorsOnly, frontEnd: 'discord', dmsOptIn: DMS === 'opt-in' });
    const result = change(game);
    finishErasuresNow(game);
    return result;
  } finally {
    db.$client.close();
  }
}

/** A backup that holds nobody who was erased is left as it is, and so an older one is not migrated. */
export function repeatErasuresAfterRestore(settings: Settings): number {
  return inspect(settings.DATABASE_PATH, erasedButPresent).length > 0 ? withGame(settings, repeatErasures) : 0;
}

/** Erases an account on every server, also while the bot runs. */
export function eraseAccount(t: Translator, settings: Settings, userId: string, isConfirmed: boolean): void {
  const stored = inspectCurrent(settings.DATABASE_PATH, (db) =>
    playersOf(db, userId).map(({ name, serverId }) => `${name} (${ensureServer(db, serverId).name})`),
  );
  const facts = { id: userId, players: stored.join(', ') };
  if (stored.length > 0 && !isConfirmed) refuse('erase-unconfirmed', facts);
  if (isConfirmed) {
    ensureRoom(settings.DATABASE_PATH, 2);
    withGame(settings, (game) => {
      for (const player of playersOf(game.services.db, userId)) erase(game, player);
      noteAccountErased(game.services.db, userId);
    });
  }
  console.log(t(stored.length > 0 ? 'erase-done' : 'erase-nobody', facts));
  if (isConfirmed) console.log(t('erase-backups'));
}

/** Prints what `/privacy export` would give an account on each server. */
export function exportAccount({ DATABASE_PATH }: Settings, userId: string): void {
  const servers = inspectCurrent(DATABASE_PATH, (db) => {
    const services = readingServices(db, FEATURES);
    return playersOf(db, userId).map(({ serverId }) =>
      exportedData(new ServerContext(services, ensureServer(db, serverId), Date.now()), userId),
    );
  });
  console.log(JSON.stringify({ userId, servers }));
}
