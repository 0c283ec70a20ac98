import { HEAL, usesLeft } from '../../engine/battle/actions.js';
import { heroIn } from '../../engine/battle/fighter.js';
import { asFighter, entrantOf } from '../../engine/battle/setup.js';
import { traitsOf } from '../../engine/battle/traits.js';
import { learnSkill, pathOf, pathsOf, resetSkills, skillsOn, skillTree } from '../../engine/hero/growth.js';
import { raceOf } from '../../engine/hero/player.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import { recordBest } from '../../game/members/tallies.js';
import { page, thing } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import { candidates } from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { amountText, spellText } from '../../screens/descriptions.js';
import { narrate } from '../../screens/narration.js';
import { textPageOf } from '../../screens/pages.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { vitals } from '../../screens/wording.js';
import { pathScreen, treeScreen } from './screens.js';

const spellbook = command({
  name: 'spellbook',
  emoji: '📖',
  kind: 'view',
  options: { page },
  run(context, values): Screen {
    const { t, world, state } = context;
    const { player } = state;
    const fighter = state.fight ? heroIn(state.fight.battle) : asFighter(world, entrantOf(world, player));
    const uses = (what: string): string =>
      t(state.fight ? 'uses-left' : 'uses-a-fight', { uses: usesLeft(world, fighter, what) });
    const entries = player.spellbook.map((id) => {
      const spell = find(world.spells, id);
      const lock = spell.level > player.level && t('from-level', { level: spell.level });
      const facts = only(
        `✨ ${bold(t.text(spell.name))}`,
        uses(id),
        lock,
        spellText(context, spell, traitsOf(world, fighter)),
      ).join(' · ');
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

const list = command({
  name: 'skill list',
  emoji: '⭐',
  kind: 'view',
  options: { page },
  run: (context, values): Screen => treeScreen(context.view, values.page),
});

const path = command({
  name: 'skill path',
  emoji: '⭐',
  kind: 'view',
  hidden: true,
  options: {
    path: thing({
      here: (context) => candidates(context, pathsOf(context.world, context.state.player)),
      missing: 'no-such-skill',
    }),
    page,
  },
  run: (context, values): Screen => pathScreen(context.view, find(context.world.paths, values.path), values.page),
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
  emoji: '⭐',
  kind: 'move',
  options: { skill: suggestingMoves(skill, learnSkill) },
  run(context, values): Screen {
    const { world, hero } = context;
    const screen = showMove(context, 'skill', (turn) => learnSkill(turn, values.skill));
    const onPath = hero.state.player.skills.filter((id) => find(world.skills, id).path).length;
    if (onPath > 0) recordBest(context, hero, 'path-skills', onPath);
    return screen;
  },
});

const reset = command({
  name: 'skill reset',
  emoji: '⭐',
  kind: 'move',
  options: {},
  run(context): Screen {
    const { events } = context.custody.move(context.hero, 'skill-reset', resetSkills);
    recordBest(context, context.hero, 'skill-reset');
    return treeScreen(context.view, 1, narrate(context.view, events));
  },
});

const commands = [spellbook, list, learn, reset, path];

export const skillsFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  remedies: { 'skill-of-other-path': offer('skill list'), 'no-skills': offer('skill list') },
  shortcuts: ({ world }) => ({ hero: world.races.size > 0 ? ['spellbook', 'skill list'] : [] }),
  afterChange(context, hero, { before, events }) {
    if (!events.some(({ type }) => type === 'level')) return;
    const world = context.worldWithId(hero.world);
    const { player } = hero.state;
    const levels = pathsOf(world, player).flatMap(({ id }) => skillsOn(world, player, id).map(({ level }) => level));
    const first = Math.min(...levels);
    if (before.player.level < first && first <= player.level && !pathOf(world, player))
      notify(context, hero, 'paths-open', { reach: 'screen' });
  },
};
