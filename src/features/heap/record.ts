import type { Database } from '../../db/database.js';
import { daysOffBetween } from '../../db/running-days.js';
import type { TallyName } from '../../engine/achievements/tallies.js';
import { LADDER } from '../../engine/heap/ladder.js';
import { PUPILS } from '../../engine/heap/pupils.js';
import type { Context } from '../../game/context.js';
import { talliesOf } from '../../game/members/tallies.js';

/** A player's record, read from their tallies. */
export function recordOf(db: Database, playerId: number, day: number) {
  const tallies = talliesOf(db, { playerId });
  const count = (name: TallyName): number => tallies.get(name) ?? 0;
  const last = count('heap-daily-last');
  return {
    wins: count('heap-games-won'),
    losses: count('heap-games-lost'),
    run: count('heap-run'),
    bestRun: count('heap-best-run'),
    points: count('heap-wins'),
    /** The numbers of the ladder's puzzles. */
    solved: LADDER.map(({ number }) => number).filter((number) => count(`heap-solved:${number}`) > 0),
    beaten: PUPILS.filter((pupil) => count(`heap-pupil:${pupil}`) > 0),
    dailies: count('heap-dailies'),
    /** It stands until a whole day has passed without a solved puzzle, but for days on which nobody could play. */
    streak: last + daysOffBetween(db, last, day) >= day - 1 ? count('heap-daily-run') : 0,
    bestStreak: count('heap-streak'),
  };
}

export type HeapRecord = ReturnType<typeof recordOf>;

export function ownRecord({ db, player, today }: Context): HeapRecord {
  return recordOf(db, player.id, today);
}
