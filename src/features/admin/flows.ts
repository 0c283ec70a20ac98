import { sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isOfPlayersIn } from '../../db/queries.js';
import { deletedHeroes } from '../hero/tables.js';

/** How much of one thing went from one player to another. A `null` item is gold. */
export interface Flow {
  readonly from: number;
  readonly to: number;
  readonly item: string | null;
  readonly amount: number;
}

/**
 * All that changed hands between the players of one world since a time. Each side's ledger has it, and the fuller one
 * is believed. A seller's ledger has only what they were paid, so a sale counts only while the buyer's is there too.
 */
export function flows(
  db: Database,
  { serverId, world, since }: { serverId: string; world: string; since: number },
): Flow[] {
  return db.all<Flow>(sql`
    with entries as materialized (
      select * from (
        select player_id, partner_id, reason, asset, item, amount, at from ledger join heroes on heroes.id = hero_id
          where server_id = ${serverId} and world = ${world}
        union all select player_id, value ->> 'partner_id', value ->> 'reason', value ->> 'asset', value ->> 'item',
            value ->> 'amount', value ->> 'at'
          from deleted_heroes, json_each(rows, '$.ledger') where ${isOfPlayersIn(deletedHeroes, serverId, world)}
      ) where at >= ${since} and partner_id <> player_id and asset <> 'experience' and reason not in ('grant', 'removal')
    ), deals as (
      select player_id, partner_id, item, total(amount) as amount from entries
      where reason not like 'market-%' or (partner_id, player_id) in (select player_id, partner_id from entries)
      group by 1, 2, 3, iif(reason in ('duel', 'duel-won', 'stake-back'), 0, sign(amount))
    ), sides as (
      select iif(amount > 0, partner_id, player_id) as "from", iif(amount > 0, player_id, partner_id) as "to", item,
        total(abs(amount)) as amount
      from deals where amount <> 0 group by 1, 2, 3, player_id
    )
    select "from", "to", item, max(amount) as amount from sides group by 1, 2, 3
  `);
}
