import { TRADE_MS } from '../features/trade/store.js';
import type { Database } from './database.js';
import { OFFER_MS } from './matches.js';
import { prepared } from './statements.js';

/** The ids of what a player has under way with others in any world, challenges that they have yet to answer included. */
export interface Engagements {
  readonly trade: number | null;
  readonly duel: number | null;
  readonly raid: number | null;
  readonly heap: number | null;
}

const IS_LIVE = `(status = 'playing' or (status = 'offered' and at > :now - ${OFFER_MS}))`;
const PLAYING_FIRST = `order by status = 'playing' desc, it.id desc`;

const eitherSideOf = (table: string): string =>
  `select it.id from heroes join ${table} as it on first_id = heroes.id or second_id = heroes.id where player_id = :player`;

/** One statement, because every `/look` asks. */
const query = prepared((db) =>
  db.$client.prepare<{ player: number; now: number }, Engagements>(`select
    (${eitherSideOf('trades')} and status = 'open' and at > :now - ${TRADE_MS}) as trade,
    (${eitherSideOf('duels')} and ${IS_LIVE} ${PLAYING_FIRST}) as duel,
    (select raid_id from heroes join raiders on hero_id = heroes.id join raids on raids.id = raid_id
      where player_id = :player and ${IS_LIVE}) as raid,
    (select id from heap_games as it where (player_id = :player or opponent_id = :player) and ${IS_LIVE} ${PLAYING_FIRST}) as heap`),
);

export function engagementsOf(db: Database, player: number, now: number): Engagements {
  return query(db).get({ player, now }) as Engagements;
}
