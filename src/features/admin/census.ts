import { sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { entriesOf } from '../../db/statements.js';
import { WEEK_DAYS } from '../../engine/calendar.js';
import { upTo } from '../../engine/numbers.js';
import { startIn, type Zones } from '../../engine/time-zones.js';

/** Today and the ten days before it: matches are kept no longer. */
export const DAYS_SHOWN = 11;
export const MONTH_DAYS = 30;

export const PASTIMES = ['campaign', 'descent', 'war', 'raid', 'duel', 'trade', 'heap'] as const;
type Pastime = (typeof PASTIMES)[number];

/** The reasons for which goods only change hands, or go into escrow and back. */
const DEALS = [
  'give',
  'gift',
  'trade',
  'listing',
  'order',
  'swap',
  'delisting',
  'market-buy',
  'market-sale',
  'market-swap',
];
const STAKES = ['duel', 'duel-won', 'stake-back'];
/** What happens to a hero, and shows nothing of their player. */
const UNASKED = [
  'gift',
  'market-sale',
  'market-buy',
  'market-swap',
  'delisting',
  'grant',
  'removal',
  'world-replaced',
  'paid-off',
  'outpost',
  'sortie',
  'duel-won',
  'stake-back',
];

export interface Census {
  /** Each of these is by day, the oldest first. */
  readonly members: number[];
  readonly made: number[];
  readonly spent: number[];
  readonly inMonth: number;
  readonly newcomers: number;
  /** Of the month's newcomers who came at least so many days ago, how many played that long after, or later. */
  readonly returns: { days: number; came: number; back: number }[];
  readonly played: { pastime: Pastime; members: number }[];
}

interface Scope {
  readonly serverId: string;
  readonly zones: Zones;
  readonly today: number;
}

/** Counts from the records that the game keeps anyway. Nothing is stored for it, and no person leaves it. */
export function census(db: Database, { serverId, zones, today }: Scope): Census {
  const first = today - MONTH_DAYS + 1;
  const starts = upTo(MONTH_DAYS + 1).map((count) => startIn(zones, first + count - 1));
  const list = (values: readonly unknown[]) => entriesOf(sql`${JSON.stringify(values)}`);
  const [dayAt, since] = [
    sql`${first} - 1 + (select count(*) from json_each(${JSON.stringify(starts)}) where value <= at)`,
    starts[0],
  ];
  const ofHeroes = (table: string) =>
    sql`${sql.identifier(table)} join heroes on heroes.id = hero_id where server_id = ${serverId} and at >= ${since}`;
  // Times are rounded to the quarter hour, on which every midnight falls, so that few are left to be dated.
  const quarter = sql`at / 900000 * 900000 as at`;
  const visits = db.all<{ playerId: number; pastime: Pastime; day: number }>(sql`
    with moments as (
      select player_id, iif(reason in ('descent', 'deep'), 'descent', iif(reason in ${list(DEALS)}, 'trade', 'campaign')) as pastime, ${quarter}
        from ${ofHeroes('ledger')} and reason not in ${list(UNASKED)}
      union select player_id, iif(reason in ${list(DEALS)}, 'trade', 'campaign'), ${quarter}
        from ${ofHeroes('snapshots')} and reason not in ('removal', 'world-replaced')
      union select player_id, 'descent', at from descents where server_id = ${serverId} and at >= ${since}
      union select player_id, 'heap', started_at from heap_dailies where server_id = ${serverId} and started_at >= ${since}
      union select player_id, iif(kind like 'nim%', 'heap', kind), at from activities join participants on activity_id = id
        where server_id = ${serverId} and presence <> 'invited'
    )
    select player_id as playerId, pastime, ${dayAt} as day from moments
    union select player_id, 'war', day from sorties where server_id = ${serverId} and day >= ${first} and player_id is not null
  `);
  const gold = db.all<{ day: number; made: number; spent: number }>(sql`
    with sums as (
      select ${quarter}, total(amount) filter (where (amount > 0) <> (reason in ('undo', 'load'))) as made,
        -total(amount) filter (where (amount > 0) = (reason in ('undo', 'load'))) as spent
      from ${ofHeroes('ledger')} and asset = 'gold' and reason not in ${list([...DEALS, ...STAKES, 'grant', 'removal'])} group by 1
    )
    select ${dayAt} as day, max(0, total(made)) as made, max(0, total(spent)) as spent from sums group by 1
  `);
  const arrivals = db.all<{ playerId: number; day: number }>(sql`
    select playerId, ${dayAt} as day from (
      select player_id as playerId, min(coalesce(joined_at, 0)) as at from heroes where server_id = ${serverId} group by 1
    ) where at >= ${since}
  `);
  const days = upTo(DAYS_SHOWN).map((count) => today - DAYS_SHOWN + count);
  const members = (fits: (visit: (typeof visits)[number]) => boolean): Set<number> =>
    new Set(visits.filter(fits).map(({ playerId }) => playerId));
  const lastDays = new Map(visits.toSorted((a, b) => a.day - b.day).map(({ playerId, day }) => [playerId, day]));
  return {
    members: days.map((wanted) => members(({ day }) => day === wanted).size),
    made: days.map((wanted) => gold.find(({ day }) => day === wanted)?.made ?? 0),
    spent: days.map((wanted) => gold.find(({ day }) => day === wanted)?.spent ?? 0),
    inMonth: lastDays.size,
    newcomers: arrivals.length,
    returns: [1, WEEK_DAYS].map((after) => {
      const came = arrivals.filter(({ day }) => day + after <= today);
      const back = came.filter(({ playerId, day }) => (lastDays.get(playerId) ?? day) >= day + after);
      return { days: after, came: came.length, back: back.length };
    }),
    played: PASTIMES.map((wanted) => ({
      pastime: wanted,
      members: members(({ pastime, day }) => pastime === wanted && day > today - DAYS_SHOWN).size,
    })),
  };
}
