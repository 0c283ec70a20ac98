import type { Path, Skill } from '../../engine/battle/powers.js';
import { learnableSkills, pathOf, pathsOf, resetPrice, skillPoints, skillsOn } from '../../engine/hero/growth.js';
import { raceOf } from '../../engine/hero/player.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { skillText } from '../../screens/descriptions.js';
import { textPageOf } from '../../screens/pages.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { View } from '../../screens/view.js';

const ENTRIES_A_PAGE = 12;

/** The first thing that a skill still waits for. */
function needOf({ t, world, state: { player } }: View, { level, requires }: Skill): string {
  if (player.level < level) return t('from-level', { level });
  const isNext = !requires || player.skills.includes(requires);
  return isNext ? '' : t('after-skill', { skill: find(world.skills, requires).name });
}

function isClosed({ world, state }: View, path: string | undefined): boolean {
  return path !== undefined && (pathOf(world, state.player)?.id ?? path) !== path;
}

function markOf(view: View, skill: Skill): string {
  if (view.state.player.skills.includes(skill.id)) return '✅';
  return isClosed(view, skill.path) || needOf(view, skill) ? '🔒' : '⭐';
}

function skillEntry(view: View, skill: Skill): { skills: Skill[]; text: string } {
  const title = only(`${markOf(view, skill)} ${bold(view.t.text(skill.name))}`, faint(needOf(view, skill)));
  return { skills: [skill], text: lines(title.join(' · '), skillText(view, skill)) };
}

/** Where a path stands: followed, closed, or what setting out on it would close. */
function standing(view: View, path: Path): string {
  const { t, world, state } = view;
  if (isClosed(view, path.id)) return t('path-closed');
  if (pathOf(world, state.player)) return t('path-followed');
  const others = pathsOf(world, state.player).filter((other) => other !== path);
  return others.length > 0 ? t('path-closes', { paths: others.map(({ name }) => t.text(name)).join(', ') }) : '';
}

/** A path in brief, with the skill that can be learnt on it now. Its own screen has the rest. */
function pathEntry(view: View, path: Path): { skills: Skill[]; text: string } {
  const { t, world, state } = view;
  const skills = skillsOn(world, state.player, path.id);
  const known = skills.filter(({ id }) => state.player.skills.includes(id)).length;
  const title = `${path.emoji} ${bold(t.text(path.name))} · ${known}/${skills.length}`;
  if (isClosed(view, path.id)) return { skills, text: `\n${lines(title, faint(standing(view, path)))}` };
  const next = learnableSkills(world, state.player).find((skill) => skill.path === path.id);
  const first = known === 0 && skills[0];
  const step = next ? skillEntry(view, next).text : first && faint(needOf(view, first));
  return { skills, text: `\n${lines(title, t.text(path.description), step)}` };
}

function learnButtons(view: View, shown: readonly { skills: Skill[] }[]): Control[] {
  const { t, world, state } = view;
  if (state.fight) return [];
  return learnableSkills(world, state.player)
    .filter((skill) => shown.some(({ skills }) => skills.includes(skill)))
    .slice(0, MENU_LENGTH)
    .map((skill) => ({
      ...control('skill learn', t.text(skill.name), { skill: skill.id }, 'success'),
      ...(skill.path && {
        emoji: find(world.paths, skill.path).emoji,
        detail: standing(view, find(world.paths, skill.path)),
      }),
    }));
}

export function treeScreen(view: View, page?: number, note?: string): Screen {
  const { t, world, state } = view;
  const { player } = state;
  const race = raceOf(world, player);
  const paths = pathsOf(world, player);
  const entries = [
    ...skillsOn(world, player).map((skill) => skillEntry(view, skill)),
    ...paths.map((path) => pathEntry(view, path)),
  ];
  const { shown, turners } = textPageOf(t, entries, ENTRIES_A_PAGE, { command: 'skill list', page });
  const pathOptions = paths
    .slice(0, MENU_LENGTH)
    .map(({ id, name, emoji }) => ({ ...control('skill path', t.text(name), { path: id }), emoji }));
  const price = t('button-skill-reset-for', { gold: resetPrice(world, player) });
  return {
    note,
    title: `⭐ ${t('button-skill-list')}`,
    text: paragraphs(
      lines(...shown.map(({ text }) => text)) || t('skills-none'),
      paths.length > 1 && !pathOf(world, player) && faint(t('paths-exclusive')),
    ),
    footer: t('skill-points', { points: skillPoints(world, player) }),
    colour: race?.colour ?? COLOUR.plain,
    rows: [
      buttonsOrMenu(t('menu-skills'), learnButtons(view, shown)),
      { placeholder: t('menu-paths'), options: pathOptions },
      only(
        ...turners,
        ...navRow(t, 'look', 'spellbook'),
        player.skills.length > 0 ? control('skill reset', price, undefined, 'danger') : nav(t, 'more'),
      ),
    ],
  };
}

export function pathScreen(view: View, path: Path, page?: number): Screen {
  const { t, world, state } = view;
  const { player } = state;
  const entries = skillsOn(world, player, path.id).map((skill) => skillEntry(view, skill));
  const { shown, turners } = textPageOf(t, entries, ENTRIES_A_PAGE, {
    command: 'skill path',
    args: { path: path.id },
    page,
  });
  return {
    title: `${path.emoji} ${t.text(path.name)}`,
    text: paragraphs(faint(t.text(path.description)), ...shown.map(({ text }) => text), standing(view, path)),
    footer: lines(t('skill-points', { points: skillPoints(world, player) }), t('traits-legend')),
    colour: raceOf(world, player)?.colour ?? COLOUR.plain,
    rows: [
      buttonsOrMenu(t('menu-skills'), learnButtons(view, shown)),
      [...turners, ...navRow(t, 'skill list', 'look')],
    ],
  };
}
