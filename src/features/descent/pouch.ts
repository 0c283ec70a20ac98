import type { Holding } from '../../db/custody.js';
import type { Hero } from '../../db/heroes.js';
import { withPotion } from '../../engine/descent/deals.js';
import { stack } from '../../engine/goods/goods.js';
import type { ServerContext } from '../../game/server-context.js';
import { findRun, hasRun, openRuns, updateRun } from './store.js';

/** The potions that a hero has taken down to the Deep. */
export function pouchOf(context: ServerContext, hero: Hero): Holding[] {
  const { db } = context;
  const open = openRuns(db, hero.playerId, hero.world).find(({ kind }) => kind === 'deep');
  let row = open && findRun(db, open.id);
  return Object.entries(row?.run?.hero.pouch ?? {}).map(([item, count]) => ({
    goods: stack(item, count),
    giveBack() {
      if (hasRun(row)) row = updateRun(db, row, { run: { ...row.run, hero: withPotion(row.run.hero, item, -count) } });
      context.custodyIn(context.worldWithId(hero.world)).deliver(hero, 'deep', stack(item, count));
    },
  }));
}
