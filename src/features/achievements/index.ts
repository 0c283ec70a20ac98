import { and, eq, gt, sql } from 'drizzle-orm';
import { updatePlayer } from '../../db/players.js';
import { isInWorld, isOfPlayersIn, rowsOfPlayer } from '../../db/queries.js';
import { achievements } from '../../db/schema/achievements.js';
import { heroes } from '../../db/schema/heroes.js';
import { tallies } from '../../db/schema/honours.js';
import { rolesOwed } from '../../db/schema/roles.js';
import { ACHIEVEMENT_GROUPS } from '../../engine/achievements/achievements.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import type { Board } from '../../game/members/boards.js';
import { honouredName } from '../../game/members/names.js';
import type { NewsLine } from '../../game/news/lines.js';
import { choice, hidden, page } from '../../game/options/options.js';
import { offer } from '../../game/refusals/remedies.js';
import type { ServerContext } from '../../game/server-context.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { someNames } from '../../screens/wording.js';
import { afterMove, careerOf, EARNED, review, unclaimed } from './earning.js';
import { refusedRolesNote, roleCommand } from './roles.js';
import { groupScreen, overviewScreen } from './screens.js';
import { earnedBy, firstsOn, takeUntold } from './store.js';
import { titleCommand } from './title.js';

const FIRSTS_IN_NEWS = 2;

const list = command({
  name: 'achievements',
  emoji: '🏅',
  kind: 'view',
  options: { group: hidden(choice('achievements', ACHIEVEMENT_GROUPS)), page },
  run(context, values): Screen {
    const { world, player } = context;
    if (world.achievements.size === 0) refuse('no-achievements');
    review(context, player.id, world);
    return values.group ? groupScreen(context, values.group, values.page) : overviewScreen(context);
  },
});

function tidings({ t, db, player, world }: Context): string | undefined {
  if (!player.hasTidings) return undefined;
  updatePlayer(db, player, { hasTidings: false });
  const fresh = only(...takeUntold(db, player.id, world.id).map((id) => world.achievements.get(id)));
  if (fresh.length === 0) return undefined;
  const titles = fresh.flatMap(({ title }) => (title ? [t.text(find(world.titles, title).name)] : []));
  return lines(
    t('achievement-earned', {
      names: someNames(
        t,
        fresh.map(({ name }) => t.text(name)),
      ),
    }),
    titles.length > 0 && t('title-earned', { names: someNames(t, titles) }),
  );
}

/** The day's firsts. A world lists its achievements from the easy to the hard, so the last are the best news. */
function news(context: ServerContext, { t, world }: Wording, day: number): NewsLine[] {
  const firsts = firstsOn(context.db, context.server.id, world.id, day);
  const told = [...world.achievements.values()].map(({ id, name }) => {
    const first = honouredName(context, world.id, firsts.get(id) ?? null);
    return first && t('news-first', { name: first, achievement: name });
  });
  return only(...told)
    .slice(-FIRSTS_IN_NEWS)
    .map((text) => ({ about: 'people', text }));
}

const board: Board = {
  id: 'achievements',
  ranking({ server, world }) {
    const members = sql`select player_id from ${heroes} where ${isInWorld(heroes, server.id, world.id)}`;
    const isCount = and(eq(tallies.world, world.id), eq(tallies.name, EARNED), gt(tallies.value, 0));
    return {
      rows: [tallies, and(sql`${tallies.playerId} in (${members})`, isCount)],
      playerId: tallies.playerId,
      name: sql`(select h.name from heroes h where h.player_id = tallies.player_id and h.world = tallies.world)`,
      order: [tallies.value],
    };
  },
};

const commands = [list, titleCommand, roleCommand];

export const achievementsFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  heroless: true,
  boards: [board],
  remedies: { 'no-achievements': offer('look'), 'title-unearned': offer('title') },
  shortcuts: ({ world }) => ({ hero: [world.achievements.size > 0 && 'achievements', 'title'] }),
  afterMove,
  afterTally(context, { playerId, world: id }) {
    const world = context.findWorld(id ?? context.playerWithId(playerId).world);
    if (world) review(context, playerId, world);
  },
  notes: [{ take: tidings }, { admin: true, take: refusedRolesNote }],
  news,
  worldData: (serverId, world) => [[achievements, isOfPlayersIn(achievements, serverId, world)]],
  personalData: (playerId) => rowsOfPlayer(playerId, achievements, rolesOwed),
  heroExport(context, { playerId, world: id }) {
    const world = context.findWorld(id);
    const earned = earnedBy(context.db, playerId, id);
    const deserved = world ? unclaimed(careerOf(context, playerId, world), earned) : [];
    return { achievements: [...earned, ...deserved.map((each) => each.id)] };
  },
};
