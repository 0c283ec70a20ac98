import { sql } from 'drizzle-orm';
import type { Hero } from '../../db/heroes.js';
import { dropFinished } from '../../db/matches.js';
import { isHeroOf, isInWorld } from '../../db/queries.js';
import { raiders, raids } from '../../db/schema/raid.js';
import { type Raid, retreat } from '../../engine/fights/raid.js';
import { renamedBattle } from '../../engine/hero/renaming.js';
import { missingForBattle } from '../../engine/references.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { nav } from '../../screens/controls.js';
import { only } from '../../screens/screen.js';
import { raidCommands } from './commands.js';
import { raidNews } from './news.js';
import { advanceRaid } from './outcome.js';
import { liveRaidsIn, raidersOf, raidsWith, removeRaider, updateRaid, waitingRaid } from './store.js';

function renamed(raid: Raid, name: string, seat: number): Raid {
  return { ...raid, battle: renamedBattle(raid.battle, name, seat) };
}

/** The hero's raids go on without them, and without their name. */
function dropOut(context: Context, hero: Hero): void {
  const { db } = context;
  for (const { raids: row, raiders: raider } of raidsWith(db, hero.id)) {
    removeRaider(db, raider);
    if (!row.raid) continue;
    const left = renamed(retreat(row.raid, raider.seat), '', raider.seat);
    if (row.status === 'playing') advanceRaid(context, row, left);
    else updateRaid(db, row, { raid: left });
  }
}

export const raidFeature: Feature<typeof raidCommands> = {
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
  heroLeaves: dropOut,
  heroBanned: dropOut,
  heroRenamed({ db }, { id, state }) {
    for (const { raids: row, raiders: raider } of raidsWith(db, id))
      if (row.raid) updateRaid(db, row, { raid: renamed(row.raid, state.player.name, raider.seat) });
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
