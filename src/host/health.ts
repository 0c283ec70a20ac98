import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { dailyBackupsOf } from '../db/daily-backups.js';
import type { Database } from '../db/database.js';
import type { Bot } from '../discord/bot.js';
import { refuse } from '../engine/refusal.js';
import type { Services } from '../game/server-context.js';
import { STORAGE } from '../game/troubles.js';

function isReadable(db: Database): boolean {
  try {
    db.$client.prepare('select 1 from servers limit 1').get();
    return true;
  } catch {
    return false;
  }
}

/** In seconds, or null if there is none to be found. */
function newestBackupAge({ $client: client }: Database): number | null {
  try {
    const times = dailyBackupsOf(client.name).map((file) => statSync(file).mtimeMs);
    return times.length > 0 ? Math.max(0, Math.round((Date.now() - Math.max(...times)) / 1000)) : null;
  } catch {
    return null;
  }
}

/** Answers 200 while the gateway and the database both work, and 503 otherwise. */
export async function serveHealth(host: string, port: number, bot: Bot, { db, troubles }: Services): Promise<Server> {
  const server = createServer((_, response) => {
    const checks = { gateway: bot.isConnected, database: !troubles.has(STORAGE) && isReadable(db) };
    const ok = checks.gateway && checks.database;
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify({ ok, ...checks, uptime: Math.round(process.uptime()), backupAge: newestBackupAge(db) }),
    );
  });
  await once(server.listen(port, host), 'listening').catch(({ code }) =>
    refuse(code === 'EADDRNOTAVAIL' ? 'health-host-foreign' : 'port-taken', { host, port: String(port) }),
  );
  return server;
}
