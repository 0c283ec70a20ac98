import { rowsWritten } from '../db/database.js';
import { findPlayer } from '../db/players.js';
import { adminLog } from '../db/schema/conduct.js';
import { accountDigest } from '../db/secrets.js';
import { channelLink, cleanLine, clip } from '../i18n/markup.js';
import type { Screen } from '../screens/screen.js';
import type { Context } from './context.js';
import { person } from './options/options.js';

/** What a button carries to prove that a question was asked. It says nothing about what was done. */
const PROOF = 'confirm';
const DETAIL_LENGTH = 200;

function detailOf(option: string, value: unknown): string {
  if (option.endsWith('-channel')) return channelLink(String(value));
  return clip(cleanLine(String(value instanceof Object && 'name' in value ? value.name : value)), DETAIL_LENGTH);
}

/** Runs an admin's command, and enters it in the log if it wrote anything. No command has to remember to. */
export function logged(context: Context, command: string, values: Record<string, unknown>, run: () => Screen): Screen {
  const { db, server, player, request, now } = context;
  const before = rowsWritten(db);
  const screen = run();
  if (rowsWritten(db) === before && !context.forLog) return screen;
  const { player: named } = request.args;
  const details = Object.entries({ ...values, ...context.forLog })
    .filter(([option, value]) => value !== undefined && option !== 'player' && option !== PROOF)
    .map(([option, value]) => [option, detailOf(option, value)]);
  db.insert(adminLog)
    .values({
      serverId: server.id,
      digest: accountDigest(server, player.userId),
      playerId: player.id,
      command,
      targetId: named === undefined ? null : findPlayer(db, server.id, person.read(context, named).id)?.id,
      details: Object.fromEntries(details),
      at: now,
    })
    .run();
  return screen;
}
