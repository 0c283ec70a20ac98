import { sql } from 'drizzle-orm';
import { dropFinished } from '../../db/matches.js';
import { isHeroOf, isInWorld } from '../../db/queries.js';
import { raiders, raids } from '../../db/schema/raid.js';
import { retreat } from '../../engine/fights/raid.js';
import { missingForBattle } from '../../engine/references.js';
import type { Feature } from '../../game/feature.js';
import { nav } from '../../screens/controls.js';
import { only } from '../../screens/screen.js';
import { raidCommands } from './commands.js';
import { advanceRaid } from './outcome.js';
import { liveRaidsIn, raidersOf, raidsWith, removeRaider, updateRaid, waitingRaid } from './store.js';

export const raidFeature: Feature = {
  topic: 'together',
  commands: raidCommands,
  shortcuts: ({ world }) => ({ play: [world.raids.size > 0 && 'raid'] }),
  waiting({ t, db, player, now }) {
    const row = waitingRaid(db).get({ playerId: player.id, now });
    return row && nav(t, 'raid show', { raid: row.id }, 'primary');
  },
  // The raid goes on without them.
  heroLeaves(context, hero) {
    const { db } = context;
    for (const row of raidsWith(db, hero.id)) {
      const raider = raidersOf(db, row.id).find(({ heroId }) => heroId === hero.id);
      if (!row.raid || !raider) continue;
      removeRaider(db, raider);
      const left = retreat(row.raid, raider.seat);
      if (row.status === 'playing') advanceRaid(context, row, left);
      else updateRaid(db, row, { raid: left });
    }
  },
  missingIds: ({ db, server, now }, world) =>
    liveRaidsIn(db, server.id, world.id, now).flatMap((row) => [
      ...only(!world.raids.has(row.boss) && row.boss),
      ...(row.raid ? missingForBattle(world, row.raid.battle) : []),
    ]),
  worldData: (serverId, world) => [[raids, isInWorld(raids, serverId, world)]],
  personalData: (playerId) => [
    [raids, sql`${raids.id} in (select raid_id from ${raiders} where ${isHeroOf(raiders.heroId, playerId)})`],
    [raiders, isHeroOf(raiders.heroId, playerId)],
  ],
  cleanUp(db, now) {
    dropFinished(db, raids, now);
    db.delete(raids).where(sql`${raids.id} not in (select ${raiders.raidId} from ${raiders})`).run();
  },
};
