import { sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';

/** How much of one thing went from one player to another. A `null` item is gold. */
export interface Flow {
  readonly from: number;
  readonly to: number;
  readonly item: string | null;
  readonly amount: number;
}

/**
 * All that changed hands between the players of one world since a time. Each side's ledger has it, and the fuller one
 * is believed, so a hero who has been deleted hides nothing. Half of a duel's pot was the winner's own stake.
 */
export function flows(
  db: Database,
  { serverId, world, since }: { serverId: string; world: string; since: number },
): Flow[] {
  return db.all<Flow>(sql`
    with sides as (
      select iif(amount > 0, partner_id, player_id) as "from", iif(amount > 0, player_id, partner_id) as "to", item,
        total(abs(amount) / iif(reason = 'duel-won', 2, 1)) as amount
      from ledger join heroes on heroes.id = hero_id
      where server_id = ${serverId} and world = ${world} and at >= ${since} and partner_id <> player_id
        and asset <> 'experience' and reason not in ('grant', 'removal', 'duel', 'stake-back')
      group by 1, 2, 3, player_id
    )
    select "from", "to", item, max(amount) as amount from sides group by 1, 2, 3
  `);
}
