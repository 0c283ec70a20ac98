import { eq } from 'drizzle-orm';
import { hasClaimed } from '../../db/claims.js';
import { isOnDay } from '../../db/queries.js';
import { activities } from '../../db/schema/activities.js';
import { resultOf } from '../../engine/battle/round.js';
import { bossOfTheDay, PARTY } from '../../engine/fights/raid.js';
import { find } from '../../engine/world.js';
import { showControl } from '../../game/activities/screens.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { honouredName } from '../../game/members/names.js';
import type { NewsLine, TodayLine } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { nav } from '../../screens/controls.js';
import { only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { someNames } from '../../screens/wording.js';
import { raidCommands } from './commands.js';
import { lobbiesIn, raids, raidsIn, winnersOf } from './lifecycle.js';
import { RAID } from './screens.js';

/** The day's hardest win. */
function news(context: ServerContext, { t, world }: Wording, day: number): NewsLine[] {
  const [best] = raidsIn(context, world, eq(activities.status, 'over'), isOnDay(activities.at, context.server, day))
    .filter(({ bout }) => bout && resultOf(bout.battle) === 0)
    .sort((a, b) => b.tier - a.tier || a.at - b.at);
  const boss = best && world.monsters.get(best.boss);
  if (!boss) return [];
  const names = only(...winnersOf(best).map(({ playerId }) => honouredName(context, world.id, playerId)));
  const facts = { boss: boss.name, tier: t(`tier-${best.tier}`), names: someNames(t, names) };
  return names.length > 0 ? [{ about: 'raid', text: t('news-raid', facts) }] : [];
}

/** A party that is gathering, or else the day's boss. */
function today(context: Context): TodayLine | undefined {
  const { t, db, player, world } = context;
  if (world.raids.size === 0 || !context.findHero()) return undefined;
  const [lobby] = lobbiesIn(context);
  if (lobby) {
    const control = { ...showControl(t, RAID, lobby.id), label: t('button-raid') };
    return { about: 'raid', text: t('today-raid', { count: lobby.participants.length }), control };
  }
  const boss = bossOfTheDay(world, context.today);
  const text = t('today-raid-boss', { boss: find(world.monsters, boss).name, ...PARTY });
  const isDone = hasClaimed(db, player.id, `raid:${world.id}:${boss}`, context.today);
  return { about: 'raid', text, control: nav(t, 'raid'), isDone };
}

export const raidFeature: Feature<typeof raidCommands> = {
  topic: 'together',
  commands: raidCommands,
  activities: [raids],
  shortcuts: ({ world }) => ({ play: [world.raids.size > 0 && 'raid'] }),
  today,
  news,
};
