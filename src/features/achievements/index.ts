import { ACHIEVEMENT_GROUPS, progressTowards } from '../../engine/achievements/achievements.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { honouredName } from '../../game/members/names.js';
import type { NewsLine } from '../../game/news-lines.js';
import { choice, hidden, page } from '../../game/options/options.js';
import { offer } from '../../game/refusals/remedies.js';
import type { ServerContext } from '../../game/server-context.js';
import { only, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { afterChange, afterTally, careerOf, reviewAll } from './earning.js';
import { roleCommand, roleWarnings } from './roles.js';
import { groupScreen, overviewScreen } from './screens.js';
import { earnedBy, firstsOn, resumeRoles } from './store.js';
import { achievementRoles, achievements } from './tables.js';
import { titleCommand } from './title.js';

const FIRSTS_IN_NEWS = 2;

const list = command({
  name: 'achievements',
  emoji: '🏅',
  kind: 'act',
  options: { group: hidden(choice('achievements', ACHIEVEMENT_GROUPS)), page },
  run(context, values): Screen {
    const { db, world, player } = context;
    if (world.achievements.size === 0) refuse('no-achievements');
    reviewAll(context, player.id, world);
    const career = careerOf(context, player.id, world);
    const earned = earnedBy(db, player.id, world.id);
    const entries = Array.from(world.achievements.values(), (achievement) => ({
      achievement,
      isEarned: earned.has(achievement.id),
      progress: progressTowards(career, achievement),
    }));
    const hasPlayedHeap = [...career.tallies.keys()].some((name) => name.startsWith('heap-'));
    const isAllHeap = entries.every(({ achievement, isEarned }) => !isEarned || achievement.group === 'heap');
    const listing = { t: context.t, world, first: hasPlayedHeap && isAllHeap ? 'heap' : undefined } as const;
    return values.group ? groupScreen(listing, entries, values.group, values.page) : overviewScreen(listing, entries);
  },
});

/** The day's firsts. A world lists its achievements from the easy to the hard, so the last are the best news. */
function news(context: ServerContext, { t, world }: Wording, day: number): NewsLine[] {
  const firsts = firstsOn(context.db, context.server, world.id, day);
  const told = [...world.achievements.values()].map(({ id, name }) => {
    const first = honouredName(context, world.id, firsts.get(id) ?? null);
    return first && t('news-first', { name: first, achievement: name });
  });
  return only(...told)
    .slice(-FIRSTS_IN_NEWS)
    .map((text) => ({ about: 'people', text }));
}

const commands = [list, titleCommand, roleCommand];

export const achievementsFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  heroless: true,
  tables: [achievements, achievementRoles],
  remedies: { 'no-achievements': offer('look'), 'title-unearned': offer('title') },
  shortcuts: ({ world }) => ({ hero: [world.achievements.size > 0 && 'achievements', 'title'] }),
  afterChange,
  afterTally,
  warnings: roleWarnings,
  cleanUp: resumeRoles,
  news,
};
