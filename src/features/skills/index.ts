import { HEAL, usesLeft } from '../../engine/battle/actions.js';
import { enlistHero, newBattle } from '../../engine/battle/fighter.js';
import type { Skill } from '../../engine/battle/powers.js';
import { heroIn } from '../../engine/fights/fight.js';
import { learnableSkills, learnSkill, skillPoints, skillTree } from '../../engine/hero/growth.js';
import { raceOf } from '../../engine/hero/player.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { page, thing } from '../../game/options.js';
import { showMove } from '../../game/present.js';
import { candidates } from '../../game/things.js';
import { bold, faint } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, navRow } from '../../screens/controls.js';
import { textPageOf } from '../../screens/pages.js';
import { lines, only, paragraphs } from '../../screens/screen.js';
import { amountText, methodText, vitals } from '../../screens/wording.js';

const spellbook = command({
  name: 'spellbook',
  kind: 'view',
  options: { page },
  run(context, values) {
    const { t, world, state } = context;
    const { player } = state;
    const fighter = state.fight ? heroIn(state.fight.battle) : enlistHero(world, newBattle(), 0, player);
    const uses = (what: string): string =>
      t(state.fight ? 'uses-left' : 'uses-a-fight', { uses: usesLeft(world, fighter, what) });
    const entries = player.spellbook.map((id) => {
      const spell = find(world.spells, id);
      const lock = spell.level > player.level && t('from-level', { level: spell.level });
      const facts = only(`✨ ${bold(t.text(spell.name))}`, uses(id), lock, methodText(context, spell)).join(' · ');
      return { text: lines(facts, faint(t.text(spell.description))) };
    });
    const healing = raceOf(world, player)?.healing;
    const effect = healing && t('effect-heal', { amount: amountText(t, healing.amount) });
    if (effect) entries.unshift({ text: `💚 ${bold(t('button-heal'))} · ${uses(HEAL)} · ${effect}` });
    const { shown, turners } = textPageOf(t, entries, 12, { command: 'spellbook', page: values.page });
    return {
      title: `📖 ${t('button-spellbook')}`,
      text: lines(...shown.map(({ text }) => text)) || t('spellbook-empty'),
      footer: vitals(context, state),
      colour: COLOUR.plain,
      rows: [[...turners, ...navRow(t, 'look', 'skill list', 'more')]],
    };
  },
});

function skillLine({ t, world, state: { player } }: Context, skill: Skill): string {
  const isKnown = player.skills.includes(skill.id);
  const needs = only(
    player.level < skill.level && t('from-level', { level: skill.level }),
    skill.requires &&
      !player.skills.includes(skill.requires) &&
      t('after-skill', { skill: find(world.skills, skill.requires).name }),
  );
  const mark = isKnown ? '✅' : needs.length > 0 ? '🔒' : '⭐';
  return lines(only(`${mark} ${bold(t.text(skill.name))}`, ...needs.map(faint)).join(' · '), t.text(skill.description));
}

const list = command({
  name: 'skill list',
  kind: 'view',
  options: { page },
  run(context, values) {
    const { t, world, state } = context;
    const { player } = state;
    const race = raceOf(world, player);
    const entries = skillTree(world, player).map((skill) => ({ skill, text: skillLine(context, skill) }));
    const { shown, turners } = textPageOf(t, entries, 12, { command: 'skill list', page: values.page });
    const buttons = learnableSkills(world, player)
      .filter((skill) => shown.some((entry) => entry.skill === skill))
      .map((skill) => control('skill learn', t.text(skill.name), { skill: skill.id }, 'success'));
    return {
      title: `⭐ ${t('button-skill-list')}`,
      text: paragraphs(
        race && faint(t.text(race.description)),
        lines(...shown.map(({ text }) => text)) || t('skills-none'),
      ),
      footer: t('skill-points', { points: skillPoints(world, player) }),
      colour: race?.colour ?? COLOUR.plain,
      rows: [buttonsOrMenu(t('menu-skills'), buttons), [...turners, ...navRow(t, 'look', 'spellbook', 'more')]],
    };
  },
});

const skill = thing({
  here: (context) => {
    const { player } = context.state;
    return candidates(
      context,
      skillTree(context.world, player).filter(({ id }) => !player.skills.includes(id)),
    );
  },
  elsewhere: (context) => candidates(context, context.world.skills.values()),
  missing: 'no-such-skill',
});

const learn = command({
  name: 'skill learn',
  kind: 'move',
  options: { skill },
  run: (context, values) => showMove(context, 'skill', (turn) => learnSkill(turn, values.skill)),
});

export const skillsFeature: Feature = {
  topic: 'hero',
  commands: [spellbook, list, learn],
  shortcuts: ({ world }) => ({ hero: world.races.size > 0 ? ['spellbook', 'skill list'] : [] }),
};
