import type { Database } from '../db/database.js';
import { ensureServer } from '../db/players.js';
import { FEATURES } from '../features/list.js';
import { readingServices } from '../features/privacy/export.js';
import { ServerContext } from '../game/server-context.js';

/** Today's game on any server, for a step that runs after the last migration. */
export function contextsOver(db: Database): (serverId: string) => ServerContext {
  const services = readingServices(db, FEATURES);
  return (serverId) => {
    const context = new ServerContext(services, ensureServer(db, serverId), Date.now());
    // An upgrade moves no server's add-ons to the new version of their world.
    context.isViewing = true;
    return context;
  };
}
