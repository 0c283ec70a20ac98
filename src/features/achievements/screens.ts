import {
  ACHIEVEMENT_GROUPS,
  type Achievement,
  type AchievementGroup,
  progressTowards,
} from '../../engine/achievements/achievements.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { bar } from '../../screens/wording.js';
import { careerOf } from './earning.js';
import { earnedBy } from './store.js';

const NEAREST = 3;
const A_PAGE = 8;

interface Entry {
  readonly achievement: Achievement;
  readonly isEarned: boolean;
  readonly progress: number;
}

function entriesOf(context: Context): Entry[] {
  const { db, world, player } = context;
  const career = careerOf(context, player.id, world);
  const earned = earnedBy(db, player.id, world.id);
  return Array.from(world.achievements.values(), (achievement) => ({
    achievement,
    isEarned: earned.has(achievement.id),
    progress: progressTowards(career, achievement),
  }));
}

function entryLines({ t, world }: Wording, { achievement, isEarned, progress }: Entry): string {
  const { name, description, least, title } = achievement;
  const count = !isEarned && least > 1 && `· ${t.number(Math.min(progress, least))}/${t.number(least)}`;
  return lines(
    only(isEarned ? '🏅' : '▫️', bold(t.text(name)), count).join(' '),
    t.text(description),
    title && faint(t('achievement-title', { title: find(world.titles, title).name })),
  );
}

function scoreIn(entries: readonly Entry[]): string {
  return `${entries.filter(({ isEarned }) => isEarned).length}/${entries.length}`;
}

function inGroup(entries: readonly Entry[], group: AchievementGroup): Entry[] {
  return entries.filter(({ achievement }) => achievement.group === group);
}

function groupsMenu({ t }: Wording, entries: readonly Entry[], shown?: AchievementGroup): Row {
  const options = ACHIEVEMENT_GROUPS.filter((group) => group !== shown && inGroup(entries, group).length > 0).map(
    (group) =>
      control('achievements', `${t(`achievements-${group}`)} · ${scoreIn(inGroup(entries, group))}`, { group }),
  );
  return { placeholder: t('menu-achievements'), options };
}

/** The first that is left in each group, from the groups that the player has tried least. */
function worthTrying(entries: readonly Entry[]): Entry[] {
  const groups = ACHIEVEMENT_GROUPS.map((group) => inGroup(entries, group));
  const tried = (group: readonly Entry[]): number =>
    group.filter(({ isEarned }) => isEarned).length / (group.length || 1);
  return only(
    ...groups.sort((a, b) => tried(a) - tried(b)).map((group) => group.find(({ isEarned }) => !isEarned)),
  ).slice(0, NEAREST);
}

export function overviewScreen(context: Context): Screen {
  const { t } = context;
  const entries = entriesOf(context);
  const next = worthTrying(entries).map((entry) => entryLines(context, entry));
  const earned = entries.filter(({ isEarned }) => isEarned);
  return {
    title: `🏅 ${t('button-achievements')}`,
    text: `${bar(earned.length, entries.length)} ${scoreIn(entries)}`,
    fields: [{ name: t('achievements-next'), text: paragraphs(...next) || t('achievements-complete') }],
    colour: COLOUR.goods,
    rows: [groupsMenu(context, entries), navRow(t, 'look', 'title', 'today')],
  };
}

export function groupScreen(context: Context, group: AchievementGroup, page?: number): Screen {
  const { t } = context;
  const entries = entriesOf(context);
  const own = inGroup(entries, group);
  const { shown, turners } = pageOf(t, own, A_PAGE, { command: 'achievements', args: { group }, page });
  return {
    title: `🏅 ${t(`achievements-${group}`)} · ${scoreIn(own)}`,
    text: paragraphs(...shown.map((entry) => entryLines(context, entry))),
    colour: COLOUR.goods,
    rows: [groupsMenu(context, entries, group), [...turners, ...navRow(t, 'achievements', 'look')]],
  };
}
