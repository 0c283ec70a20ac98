import { deleteHeroesIn } from '../../db/worlds.js';
import type { ServerContext } from '../server-context.js';

/** Deletes all that was played in a world on one server, so that everyone starts afresh. The world itself stays. */
export function resetWorld({ db, server, services }: ServerContext, id: string): void {
  deleteHeroesIn(db, server.id, id);
  for (const [table, where] of services.features.flatMap((feature) => feature.worldData?.(server.id, id) ?? []))
    db.delete(table).where(where).run();
}
