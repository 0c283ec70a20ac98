import { engagementsOf } from '../db/engagements.js';
import { nav } from '../screens/controls.js';
import { controlsOf, only, type Screen } from '../screens/screen.js';
import type { Context } from './context.js';

/** Adds the way back to any trade or match that waits for the player, since its message may be long out of sight. */
export function withEngagements(context: Context, screen: Screen): Screen {
  const { t, db, player, now } = context;
  const { trade, duel, raid, heap } = engagementsOf(db, player.id, now);
  const waiting = only(
    trade && nav(t, 'trade show', undefined, 'primary'),
    duel && nav(t, 'duel show', { duel }, 'primary'),
    raid && nav(t, 'raid show', { raid }, 'primary'),
    heap && nav(t, 'nim show', { game: heap }, 'primary'),
  );
  const rows = (screen.rows ?? []).filter((row) => controlsOf({ rows: [row] }).length > 0);
  return waiting.length > 0 && rows.length < 5 ? { ...screen, rows: [...rows, waiting] } : screen;
}
