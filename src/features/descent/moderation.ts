import { and, eq, isNotNull } from 'drizzle-orm';
import type { Hero } from '../../db/heroes.js';
import { descents } from '../../db/schema/descent.js';
import { withPotion } from '../../engine/descent/deals.js';
import { stack } from '../../engine/goods/goods.js';
import { renamedRun } from '../../engine/hero/renaming.js';
import type { Context } from '../../game/context.js';
import type { Holding } from '../../game/feature.js';
import type { ServerContext } from '../../game/server-context.js';
import { findRun, hasRun, isOwn, openRuns, updateRun } from './store.js';

/** Runs under way, and those that can still be replayed. */
export function renameInRuns({ db }: ServerContext, { playerId, world, state }: Hero): void {
  const isKept = and(isOwn(playerId, world), isNotNull(descents.run));
  for (const { id, run } of db.select().from(descents).where(isKept).all().filter(hasRun))
    db.update(descents)
      .set({ run: renamedRun(run, state.player.name) })
      .where(eq(descents.id, id))
      .run();
}

/** The potions that a hero has taken down to the Deep. */
export function pouchOf(context: Context, hero: Hero): Holding[] {
  const { db } = context;
  const open = openRuns(db, hero.playerId, hero.world).find(({ kind }) => kind === 'deep');
  let row = open && findRun(db, open.id);
  return Object.entries(row?.run?.hero.pouch ?? {}).map(([item, count]) => ({
    goods: stack(item, count),
    giveBack() {
      if (hasRun(row)) row = updateRun(db, row, { run: { ...row.run, hero: withPotion(row.run.hero, item, -count) } });
      context.custody.deliver(hero, 'deep', stack(item, count));
    },
  }));
}
