import type SQLite from 'better-sqlite3';
import type { OldBattle } from './battles.js';
import { battleFrom, LAST_ROUND } from './battles.js';

/** A row of the tables that 0.2.0 had for duels, raids, trades and heap games. Its JSON is still text. */
type Cells = Record<string, string | number | null>;
type Seat = [seat: number, playerId: unknown, heroId: unknown, presence: string];

const MINUTE = 60_000;
const parsed = (cell: unknown) => JSON.parse(String(cell));

function pairOf(row: Cells, isInvited = row.status === 'offered' || row.status === 'withdrawn'): Seat[] {
  const second: Seat = [1, row.second_player, row.second_id ?? null, isInvited ? 'invited' : 'joined'];
  return [[0, row.first_player, row.first_id ?? null, 'joined'], ...(row.second_player === null ? [] : [second])];
}

function duelState({ stake, even, duel, result }: Cells): object {
  const old: { battle: OldBattle; turn: number; log: unknown } | null = parsed(duel);
  const terms = { first: 1, lastRound: LAST_ROUND };
  const bout = old && { battle: battleFrom(old.battle, terms, { turn: old.turn }), log: old.log };
  return { stake, even: even === 1, bout, result: parsed(result) };
}

function raidState({ boss, tier, raid, status }: Cells, raiders: readonly Cells[]): object {
  const old: { battle: OldBattle; deeds: object; log: unknown } | null = parsed(raid);
  const bout = old && {
    battle: battleFrom(old.battle, { lastRound: LAST_ROUND }, { chosen: old.deeds }),
    log: old.log,
  };
  const acted = raiders.filter((raider) => raider.acted);
  const shares = acted.map(({ seat, paid_level: level, paid_tiers: tiers }) => [
    seat,
    { level: level ?? 0, tiers: level === null ? [] : parsed(tiers) },
  ]);
  return {
    boss,
    tier,
    bout,
    acted: acted.map(({ seat }) => seat),
    shares: Object.fromEntries(status === 'over' ? shares : []),
  };
}

/** The classic game named no rules, and a lone heap and a take from it were plain numbers. */
function heapState({ game: text, dealt, puzzle, day, ranked }: Cells): object {
  const { rules = 'classic', start, limit, takes, ...rest } = parsed(text);
  const moves = takes.map((take: unknown) => (typeof take === 'number' ? { count: take, from: 1 } : take));
  const game = { ...rest, rules, start: { heaps: [start].flat(), limit }, takes: moves };
  return { game, dealt: dealt === 1, puzzle, day, ranked: ranked === 1 };
}

export function convertActivities(client: SQLite.Database): void {
  const all = (query: string, ...values: unknown[]): Cells[] => client.prepare<unknown[], Cells>(query).all(...values);
  const ofPairs = (table: string): Cells[] =>
    all(`select t.*, a.server_id, a.world, a.player_id as first_player, b.player_id as second_player from ${table} t
      join heroes a on a.id = first_id join heroes b on b.id = second_id order by t.id`);
  const addActivity = client.prepare(
    'insert into activities (server_id, world, kind, status, at, wait_ms, state) values (?, ?, ?, ?, ?, ?, ?)',
  );
  const addSeat = client.prepare(
    'insert into participants (activity_id, seat, player_id, hero_id, presence) values (?, ?, ?, ?, ?)',
  );
  const add = (
    kind: string,
    row: Cells,
    state: object,
    seats: Seat[],
    turnMs = 5 * MINUTE,
    offerMs = 15 * MINUTE,
  ): void => {
    const { server_id: serverId, world = '', status, at } = row;
    const waitMs = status === 'offered' ? offerMs : turnMs;
    const { lastInsertRowid: id } = addActivity.run(serverId, world, kind, status, at, waitMs, JSON.stringify(state));
    for (const seat of seats) addSeat.run(id, ...seat);
  };

  for (const row of ofPairs('duels')) add('duel', row, duelState(row), pairOf(row));
  for (const row of ofPairs('trades')) {
    const status = row.status === 'open' ? 'offered' : row.status === 'done' ? 'over' : 'withdrawn';
    const state = { offers: parsed(row.offers), confirmed: row.confirmed };
    add('trade', { ...row, status }, state, pairOf(row, false), 5 * MINUTE, 24 * 60 * MINUTE);
  }
  for (const row of all('select * from raids order by id')) {
    const raiders = all(
      'select r.*, player_id from raiders r join heroes h on h.id = hero_id where raid_id = ?',
      row.id,
    );
    const seats = raiders.map((it): Seat => [Number(it.seat), it.player_id, it.hero_id, it.gone ? 'left' : 'joined']);
    add('raid', row, raidState(row, raiders), seats, MINUTE);
  }
  const heapGames = all(`select g.*, server_id, player_id as first_player, opponent_id as second_player
    from heap_games g join players p on p.id = player_id order by g.id`);
  for (const row of heapGames) add('nim', row, heapState(row), pairOf(row));
}
