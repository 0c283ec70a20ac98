import { and, desc, eq } from 'drizzle-orm';
import { isInWorld, isOnDay } from '../../db/queries.js';
import { raids } from '../../db/schema/raid.js';
import { raidResult } from '../../engine/fights/raid.js';
import { honouredName } from '../../game/members/names.js';
import type { NewsLine } from '../../game/news/lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { someNames } from '../../screens/wording.js';
import { raidersOf } from './store.js';

/** The day's hardest win. */
export function raidNews(context: ServerContext, { t, world }: Wording, day: number): NewsLine[] {
  const { db, server } = context;
  const ended = and(eq(raids.status, 'over'), isOnDay(raids.at, day));
  const best = db
    .select()
    .from(raids)
    .where(and(isInWorld(raids, server.id, world.id), ended))
    .orderBy(desc(raids.tier), raids.at)
    .all()
    .find(({ raid }) => raid && raidResult(raid) === 'victory');
  const boss = best && world.monsters.get(best.boss);
  if (!boss) return [];
  const winners = raidersOf(db, best.id).filter(({ acted }) => acted);
  const names = only(
    ...winners.map(({ heroId }) => honouredName(context, world.id, context.heroWithId(heroId).playerId)),
  );
  const facts = { boss: boss.name, tier: t(`tier-${best.tier}`), names: someNames(t, names) };
  return names.length > 0 ? [{ about: 'raid', text: t('news-raid', facts) }] : [];
}
