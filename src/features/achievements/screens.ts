import { ACHIEVEMENT_GROUPS, type Achievement, type AchievementGroup } from '../../engine/achievements/achievements.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { bar } from '../../screens/wording.js';

const NEAREST = 3;
const A_PAGE = 8;

interface Entry {
  readonly achievement: Achievement;
  readonly isEarned: boolean;
  readonly progress: number;
}

interface Listing extends Wording {
  /** The one group that the player has shown any interest in, if it is so. */
  readonly first?: AchievementGroup;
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

function groupsMenu({ t, first }: Listing, entries: readonly Entry[], shown?: AchievementGroup): Row {
  const options = [...new Set(only(first, ...ACHIEVEMENT_GROUPS))]
    .filter((group) => group !== shown && inGroup(entries, group).length > 0)
    .map((group) =>
      control('achievements', `${t(`achievements-${group}`)} · ${scoreIn(inGroup(entries, group))}`, { group }),
    );
  return { placeholder: t('menu-achievements'), options };
}

/** What is left of the first group, and then the first that is left in each, from those that the player has tried least. */
function worthTrying({ first }: Listing, entries: readonly Entry[]): Entry[] {
  const groups = ACHIEVEMENT_GROUPS.filter((group) => group !== first).map((group) => inGroup(entries, group));
  const tried = (group: readonly Entry[]): number =>
    group.filter(({ isEarned }) => isEarned).length / (group.length || 1);
  return only(
    ...(first ? inGroup(entries, first) : []).filter(({ isEarned }) => !isEarned),
    ...groups.sort((a, b) => tried(a) - tried(b)).map((group) => group.find(({ isEarned }) => !isEarned)),
  ).slice(0, NEAREST);
}

export function overviewScreen(wording: Listing, entries: readonly Entry[]): Screen {
  const { t } = wording;
  const next = worthTrying(wording, entries).map((entry) => entryLines(wording, entry));
  const earned = entries.filter(({ isEarned }) => isEarned);
  return {
    title: `🏅 ${t('button-achievements')}`,
    text: `${bar(earned.length, entries.length)} ${scoreIn(entries)}`,
    fields: [{ name: t('achievements-next'), text: paragraphs(...next) || t('achievements-complete') }],
    colour: COLOUR.goods,
    rows: [groupsMenu(wording, entries), navRow(t, 'look', 'title', 'today')],
  };
}

export function groupScreen(
  wording: Listing,
  entries: readonly Entry[],
  group: AchievementGroup,
  page?: number,
): Screen {
  const { t } = wording;
  const own = inGroup(entries, group);
  const { shown, turners } = pageOf(t, own, A_PAGE, { command: 'achievements', args: { group }, page });
  return {
    title: `🏅 ${t(`achievements-${group}`)} · ${scoreIn(own)}`,
    text: paragraphs(...shown.map((entry) => entryLines(wording, entry))),
    colour: COLOUR.goods,
    rows: [groupsMenu(wording, entries, group), [...turners, ...navRow(t, 'achievements', 'look')]],
  };
}
