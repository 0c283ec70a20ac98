import { sql } from 'drizzle-orm';
import { dropFinished } from '../../db/matches.js';
import { isHeroOf, isInWorld } from '../../db/queries.js';
import { raiders, raids } from '../../db/schema/raid.js';
import { retreat, withoutName } from '../../engine/fights/raid.js';
import { missingForBattle } from '../../engine/references.js';
import type { Feature } from '../../game/feature.js';
import { nav } from '../../screens/controls.js';
import { only } from '../../screens/screen.js';
import { raidCommands } from './commands.js';
import { raidNews } from './news.js';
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
  today(context) {
    const { t, db, server, world, now } = context;
    const lobby = context.findHero() && liveRaidsIn(db, server.id, world.id, now).find(({ raid }) => !raid);
    if (!lobby) return undefined;
    const control = { ...nav(t, 'raid show', { raid: lobby.id }), label: t('button-raid') };
    return { about: 'raid', text: t('today-raid', { count: raidersOf(db, lobby.id).length }), control };
  },
  news: raidNews,
  // The raid goes on without them.
  heroLeaves(context, hero) {
    const { db } = context;
    for (const { raids: row, raiders: raider } of raidsWith(db, hero.id)) {
      if (!row.raid) continue;
      removeRaider(db, raider);
      const left = withoutName(retreat(row.raid, raider.seat), raider.seat);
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
