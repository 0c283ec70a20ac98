import type { Hero } from '../../db/heroes.js';
import { MISSED_DAYS } from '../../engine/descent/access.js';
import { BONES } from '../../engine/descent/dungeon.js';
import { isCleared, isUnplayed, scoreOf } from '../../engine/descent/run.js';
import type { Run } from '../../engine/descent/state.js';
import { guardiansBefore } from '../../engine/descent/strata.js';
import { FIND_WIDTH } from '../../engine/hero/relics.js';
import type { Context } from '../../game/context.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import { grantFind } from '../relics/finds.js';
import { earnCast } from '../war/allowance.js';
import { payWage } from '../war/pay.js';
import { layToRest, siteOf } from './dungeons.js';
import { type LiveRow, updateRun } from './store.js';
import type { Payout } from './tables.js';
import { vowsOpen } from './vows.js';

const GUARDIANS_FOR_CAST = 2;
/** As many buttons as fit a row. */
const WIDEST_FIND = 5;
const UNPAID: Payout = { gold: 0, experience: 0, items: {} };

function payDaily(context: Context, hero: Hero, row: LiveRow, run: Run): Payout {
  const { day, race, reward } = row;
  const { world } = context;
  const rooms = run.trail.length;
  const vows = vowsOpen(context, world);
  const before = hero.state.player.level;
  const earned = payWage(context, hero, 'descent', reward, rooms);
  const { level } = hero.state.player;
  raiseTally(context, hero, 'descents');
  recordBest(context, hero, 'descent-depth', rooms);
  if (run.elites > 0) raiseTally(context, hero, 'descent-elites', run.elites);
  if (isCleared(run)) {
    raiseTally(context, hero, 'descents-cleared');
    if (race !== null) recordBest(context, hero, `descent-cleared:${race}`);
    if (run.vow) recordBest(context, hero, 'descent-vow', run.vow);
  }
  const guardians = Math.max(guardiansBefore(siteOf(context, row).world, rooms), Number(run.hasBeatenGuardian));
  const find = { lastDay: context.today + MISSED_DAYS, width: Math.min(FIND_WIDTH + guardians, WIDEST_FIND) };
  if (guardians > 0) grantFind(context, hero.playerId, world, `descent:${day}`, find);
  if (guardians >= GUARDIANS_FOR_CAST || isCleared(run)) earnCast(context, day);
  const vow = vowsOpen(context, world);
  return { ...earned, items: {}, level: level > before ? level : undefined, vow: vow > vows ? vow : undefined };
}

/** Potions that were not used come back. */
function payFloor(context: Context, hero: Hero, run: Run, floor: number): Payout {
  const items = Object.fromEntries(Object.entries(run.hero.pouch).filter(([id]) => context.world.items.has(id)));
  if (Object.keys(items).length > 0) context.custody.deliver(hero, 'deep', { gold: 0, items });
  if (!isCleared(run)) return { ...UNPAID, items };
  recordBest(context, hero, 'deep-floor', floor);
  grantFind(context, hero.playerId, context.world, `deep:${floor}`);
  return { ...UNPAID, items };
}

/** Stores a run's next state. The change that finishes it also pays for it, so it pays exactly once. */
export function advanceRun(context: Context, row: LiveRow, run: Run, choices = row.choices): LiveRow {
  const changes = { run, choices, ...scoreOf(run), at: context.now };
  const { stage, trail } = row.run;
  const isRested = stage.kind === 'fight' && stage.encounter === BONES && run.trail.length > trail.length;
  if (isRested && row.ranked) layToRest(context, row);
  if (run.stage.kind !== 'over') return updateRun(context.db, row, changes);
  const { hero } = context;
  const payout =
    run.floor !== undefined
      ? payFloor(context, hero, run, run.floor)
      : row.kind === 'daily' && run.trail.length > 0
        ? payDaily(context, hero, row, run)
        : UNPAID;
  return updateRun(context.db, row, {
    ...changes,
    finished: true,
    fellTo: run.stage.fight?.encounter ?? null,
    payout,
    ranked: row.ranked && !isUnplayed(run),
  });
}
