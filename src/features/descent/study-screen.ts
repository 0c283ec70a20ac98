import { usesLeft } from '../../engine/battle/actions.js';
import { amountOf } from '../../engine/battle/powers.js';
import { asFighter } from '../../engine/battle/setup.js';
import { guardianAhead, isRank } from '../../engine/descent/rooms.js';
import { groupIn, type Meeting, modified, modifiersOn, termsIn } from '../../engine/descent/skirmish.js';
import { ruleOf } from '../../engine/descent/state.js';
import { stratumAt } from '../../engine/descent/strata.js';
import { raceOf } from '../../engine/hero/player.js';
import { find, type Pattern } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { recap } from '../../screens/battle/log.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { methodText, traitText } from '../../screens/descriptions.js';
import { type Field, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { vowsText } from './vows.js';
import {
  battleViewOf,
  DOOR_EMOJI,
  heroText,
  itemGift,
  quirkText,
  type RunView,
  ruleText,
  runFooter,
  skillGift,
  spellGift,
  stratumText,
} from './wording.js';

/** The encounters that the player has been told of: the one being fought, those behind the doors, and the next guardian. */
function subjectsIn(view: RunView): Meeting[] {
  const { stage } = view.run;
  const doors = stage.kind === 'doors' ? stage.doors.filter(({ kind }) => isRank(kind)) : [];
  const here = stage.kind === 'fight' ? [stage] : doors.map((door) => ({ ...door, encounter: door.id ?? '' }));
  const ahead = guardianAhead(view, view.run);
  const isFar = ahead && !here.some(({ encounter }) => encounter === ahead.id);
  return only<Meeting>(...here, isFar && { encounter: ahead.id, room: ahead.room });
}

function monsterField(view: RunView, id: string, meeting: Meeting): Field {
  const { t, world, run } = view;
  const monster = find(world.monsters, id);
  const { health, offence, defence } = modifiersOn(world, run, meeting).reduce(modified, monster);
  const cycle = (pattern: Pattern): string =>
    pattern.map((move) => (move === null ? '🗡️' : t.text(find(world.moves, move).name))).join(' → ');
  const moves = [...new Set(only(...monster.pattern, ...monster.phases.flatMap(({ pattern }) => pattern)))].map(
    (move) => {
      const { name, tell, answer, to, ...method } = find(world.moves, move);
      const blow = Math.max(0, offence + amountOf(method.damage, offence) - run.hero.defence);
      const hit = method.strikes > 0 && t('descent-study-hit', { damage: blow * method.strikes });
      const does = only(
        hit,
        methodText(view, { name, ...method, strikes: 0 }),
        to !== 'enemy' && t(`descent-reach-${to}`),
      ).join(', ');
      return `⚠️ ${bold(t.text(name))} ${faint(t.text(tell))} ${only(does, does && t(`descent-study-${answer}`)).join(' · ')}`;
    },
  );
  return {
    name: only(t.text(monster.name), t.text(world.kinds.get(monster.kind)?.name ?? '')).join(' · '),
    text: lines(
      `❤️ ${health} · ⚔️ ${offence} · 🛡️ ${defence}`,
      monster.shields && t('descent-shields'),
      ...monster.traits.map((trait) => t('descent-orders', { trait: traitText(view, trait) })),
      monster.pattern.length > 0 && `🔁 ${cycle(monster.pattern)}`,
      ...monster.phases.map(({ below, pattern }) => `💢 ${t('descent-below', { below })} ${cycle(pattern) || '🔁'}`),
      ...moves,
    ),
  };
}

function encounterPage(view: RunView, meeting: Meeting): Screen {
  const { t, world, run } = view;
  const { encounter: id, quirk, room = run.trail.length } = meeting;
  const fight = run.stage.kind === 'fight' && run.stage.encounter === id && run.stage;
  const { name, description, rank } = find(world.encounters, id);
  return {
    title: `${DOOR_EMOJI[rank]} ${t.text(name)}`,
    text: paragraphs(
      lines(t.text(description), t('descent-patience', { rounds: termsIn(world, run, meeting).patience })),
      lines(stratumText(view, stratumAt(world, run, room)), quirkText(view, quirk)),
      fight && recap(battleViewOf(view, fight)).text,
    ),
    fields: [...new Set(groupIn(world, run, meeting))].map((monster) => monsterField(view, monster, meeting)),
  };
}

function kitPage(view: RunView): Screen {
  const { t, world, run } = view;
  const { sheet, pouch, traits } = run.hero;
  const fighter = asFighter(world, run.hero);
  const gifts = [
    ...[...(sheet.items ?? []), ...Object.keys(pouch)].map((id) => itemGift(view, id)),
    ...sheet.skills.map((id) => skillGift(view, id)),
    ...sheet.spellbook.map((id) => spellGift(view, id, usesLeft(world, fighter, id))),
  ];
  const innate = [...(raceOf(world, sheet)?.traits ?? []), ...traits].filter(({ kind }) => kind !== 'uses');
  return {
    title: `🎒 ${t('descent-kit')}`,
    text: paragraphs(
      ruleText(view, ruleOf(world, run)),
      vowsText(view, run.vow),
      lines(heroText(view), ...innate.map((trait) => traitText(view, trait))),
      lines(...gifts.map(({ emoji, name, facts }) => `${emoji} ${bold(name)} · ${facts}`)),
    ),
  };
}

/** All that can be known: each monster's whole routine, and what the hero has gathered. Looking costs nothing. */
export function studyScreen(view: RunView, page?: number): Screen {
  const { t, world, run } = view;
  const subjects = subjectsIn(view);
  const index = Math.min(page ?? ('deals' in run.stage ? subjects.length : 0), subjects.length);
  const subject = subjects[index];
  const tabs = [
    ...subjects
      .map(({ encounter }) => find(world.encounters, encounter))
      .map(({ name, rank }) => [DOOR_EMOJI[rank], t.text(name)]),
    ['🎒', t('descent-kit')],
  ].map(([emoji, label = ''], at) => ({ ...control('descent study', label, { run: view.id, page: at }), emoji }));
  return {
    ...(subject ? encounterPage(view, subject) : kitPage(view)),
    footer: runFooter(view),
    colour: COLOUR.history,
    private: true,
    rows: [
      [{ ...control('descent show', t('button-back-to-run'), { run: view.id }, 'primary'), emoji: '↩️' }],
      tabs.toSpliced(index, 1),
      only(!subject && nav(t, 'descent abandon', { run: view.id }, 'danger')),
    ],
  };
}
