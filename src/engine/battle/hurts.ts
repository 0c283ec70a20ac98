import { tally } from '../game-state.js';
import { totalOf } from './events.js';
import type { Bout, Hurts } from './fighter.js';
import { fighterOf } from './fighter.js';

/** No move has such an id. */
export const CAUSES = { blows: '#blows', wounds: '#wounds' } as const;

/** A battle's hurts, with those in a log added. */
export function hurtsAfter({ battle, log }: Bout): Hurts {
  const hurts = { ...battle.hurts };
  const isHero = (key: number): boolean => fighterOf(battle, key).role === 'hero';
  let move: { who: number; move: string } | undefined;
  for (const event of log) {
    if (event.type === 'round') move = undefined;
    else if (event.type === 'move') move = event;
    else if (event.type === 'blow' && isHero(event.target)) {
      const dealt = totalOf(event);
      tally(hurts, event.who === move?.who ? move.move : CAUSES.blows, dealt);
    } else if (event.type === 'bled' && isHero(event.who)) tally(hurts, CAUSES.wounds, event.amount);
    else if (event.type === 'harmed' && isHero(event.who)) tally(hurts, move?.move ?? CAUSES.blows, event.amount);
  }
  return hurts;
}
