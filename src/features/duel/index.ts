import { and, eq, gt, or } from 'drizzle-orm';
import { type Hero, heroIdsIn } from '../../db/heroes.js';
import { dropFinished, updateMatch } from '../../db/matches.js';
import { isHeroOf } from '../../db/queries.js';
import { duels } from '../../db/schema/duel.js';
import { coins } from '../../engine/goods/goods.js';
import { renamedBattle } from '../../engine/hero/renaming.js';
import { missingForBattle } from '../../engine/references.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import { nav } from '../../screens/controls.js';
import { duelCommands } from './commands.js';
import { endDuel } from './lifecycle.js';
import { involvesPlayer, liveDuelOf, waitingDuel } from './store.js';

/** The duel is yielded, so that its stakes reach the opponent. */
function forfeit(context: Context, hero: Hero): void {
  const row = liveDuelOf(context.db, hero.id, context.now);
  if (row?.status !== 'playing') return;
  const winner = row.firstId === hero.id ? 1 : 0;
  endDuel(context, row, winner, 'yield');
  notify(context, context.partiesTo(row)[winner], 'duel-left', coins(row.stake * 2), hero.playerId);
}

export const duelFeature: Feature<typeof duelCommands> = {
  topic: 'together',
  commands: duelCommands,
  waiting({ t, db, player, now }) {
    const row = waitingDuel(db).get({ playerId: player.id, now });
    return row && nav(t, 'duel show', { duel: row.id }, 'primary');
  },
  heroLeaves: forfeit,
  heroBanned: forfeit,
  heroRenamed({ db }, { id, state }) {
    for (const row of db
      .select()
      .from(duels)
      .where(or(eq(duels.firstId, id), eq(duels.secondId, id)))
      .all()) {
      if (!row.duel) continue;
      const battle = renamedBattle(row.duel.battle, state.player.name, row.firstId === id ? 0 : 1);
      updateMatch(db, duels, row, { duel: { ...row.duel, battle } });
    }
  },
  calledOff: (from, to, since) => [
    duels,
    and(
      isHeroOf(duels.firstId, from),
      isHeroOf(duels.secondId, to),
      eq(duels.status, 'withdrawn'),
      gt(duels.at, since),
    ),
  ],
  missingIds: ({ db, server, now }, world) =>
    heroIdsIn(db, server.id, world.id).flatMap((id) => {
      const battle = liveDuelOf(db, id, now)?.duel?.battle;
      return battle ? missingForBattle(world, battle) : [];
    }),
  personalData: (playerId) => [[duels, involvesPlayer(playerId)]],
  cleanUp: (db, now) => dropFinished(db, duels, now),
};
