import { and, eq, gt } from 'drizzle-orm';
import { heroIdsIn } from '../../db/heroes.js';
import { dropFinished } from '../../db/matches.js';
import { isHeroOf } from '../../db/queries.js';
import { duels } from '../../db/schema/duel.js';
import { coins } from '../../engine/goods/goods.js';
import { missingForBattle } from '../../engine/references.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/notices.js';
import { nav } from '../../screens/controls.js';
import { duelCommands } from './commands.js';
import { endDuel } from './lifecycle.js';
import { involvesPlayer, liveDuelOf, waitingDuel } from './store.js';

export const duelFeature: Feature = {
  topic: 'together',
  commands: duelCommands,
  waiting({ t, db, player, now }) {
    const row = waitingDuel(db).get({ playerId: player.id, now });
    return row && nav(t, 'duel show', { duel: row.id }, 'primary');
  },
  // The duel is yielded, so that its stakes reach the opponent.
  heroLeaves(context, hero) {
    const row = liveDuelOf(context.db, hero.id, context.now);
    if (row?.status !== 'playing') return;
    const winner = row.firstId === hero.id ? 1 : 0;
    endDuel(context, row, winner, 'yield');
    notify(context, context.partiesTo(row)[winner], 'duel-left', coins(row.stake * 2));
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
