import { sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { ESCROW_AUDIT } from '../market/store.js';

/** One asset in which a hero's books do not sum to what is there. A `null` item is gold. */
interface Discrepancy {
  readonly heroId: number;
  readonly name: string;
  readonly serverId: string;
  readonly world: string;
  readonly where: 'hero' | 'escrow';
  readonly item: string | null;
  readonly held: number;
  readonly entered: number;
}

export interface Audit {
  readonly heroes: number;
  /** How much gold, and how many items, are held on heroes' behalf. */
  readonly escrow: { readonly gold: number; readonly items: number };
  readonly discrepancies: Discrepancy[];
}

/** Compares the books with what every hero holds and has in escrow, on one server or on all. */
export function audit(db: Database, serverId?: string): Audit {
  const scope = serverId === undefined ? sql`true` : sql`server_id = ${serverId}`;
  const isAudited = sql`hero_id in (select id from heroes where ${scope})`;
  const amounts = sql`amounts as (
    select 'hero' as place, id as hero_id, null as item, gold as held, 0 as entered from heroes where ${scope}
    union all select 'hero', hero_id, item, count, 0 from inventory where ${isAudited}
    union all select 'hero', hero_id, item, 1, 0 from equipment where ${isAudited}
    union all select 'hero', hero_id, item, 0, amount from ledger where ${isAudited} and asset <> 'experience'
    union all select 'escrow', hero_id, item, held, entered from (${ESCROW_AUDIT}) where ${isAudited}
  )`;
  const discrepancies = db.all<Discrepancy>(sql`
    with ${amounts}
    select hero_id as heroId, name, server_id as serverId, world, place as "where", item,
      sum(held) as held, sum(entered) as entered
    from amounts join heroes on heroes.id = hero_id
    group by hero_id, place, item having sum(held) <> sum(entered)
  `);
  const escrow = db.get<Audit['escrow']>(sql`
    with ${amounts}
    select total(held) filter (where item is null) as gold, total(held) filter (where item is not null) as items
    from amounts where place = 'escrow'
  `);
  const { total } = db.get<{ total: number }>(sql`select count(*) as total from heroes where ${scope}`);
  return { heroes: total, escrow, discrepancies };
}
