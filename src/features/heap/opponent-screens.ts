import { PUPILS, type Pupil } from '../../engine/heap/pupils.js';
import { RULES, type Rules } from '../../engine/heap/rule-sets.js';
import type { Translator } from '../../i18n/catalogue.js';
import { bold } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, lines, paragraphs, type Screen } from '../../screens/screen.js';
import { nextPupil, pupilControl } from './pupils.js';
import { RULES_EMOJI, rulesName } from './wording.js';

/** A way to each game, by a control that is made for it. */
export function rulesControls(
  t: Translator,
  controlFor: (rules: Rules, label: string) => Control,
  except?: Rules,
): Control[] {
  return RULES.filter((rules) => rules !== except).map((rules) => ({
    ...controlFor(rules, rulesName(t, rules)),
    emoji: RULES_EMOJI[rules],
    detail: t(`heap-about-${rules}`),
  }));
}

function heading(t: Translator, rules: Rules): string {
  return `${RULES_EMOJI[rules]} ${bold(rulesName(t, rules))} · ${t(`heap-about-${rules}`)}`;
}

/** All whom one game can be played against, besides PEN: its pupils, a member, or with the whole channel. */
export function opponentsScreen(
  t: Translator,
  rules: Rules,
  beaten: readonly Pupil[],
  members: readonly { userId: string; name: string }[],
): Screen {
  const pupils = PUPILS.map((pupil) => pupilControl(t, pupil, beaten, rules));
  const next = nextPupil(beaten);
  const atTable = (pupil?: Pupil): Control =>
    control('nim start', t('heap-table-against', { name: pupil ? t(`pupil-name-${pupil}`) : 'PEN' }), {
      rules,
      pupil,
      open: true,
    });
  return {
    title: `👥 ${t('button-nim-opponents')}`,
    text: paragraphs(
      heading(t, rules),
      lines(
        t('heap-pupils'),
        ...PUPILS.map(
          (pupil, index) => `${pupils[index]?.emoji} ${bold(t(`pupil-name-${pupil}`))} · ${pupils[index]?.detail}`,
        ),
      ),
      t('heap-others'),
    ),
    colour: COLOUR.plain,
    rows: [
      pupils.map((pupil, index) => ({
        ...pupil,
        label: t(`pupil-name-${PUPILS[index]}`),
        style: PUPILS[index] === next ? 'primary' : undefined,
      })),
      {
        placeholder: t('heap-menu-members'),
        options: members.map(({ userId, name }) => control('nim challenge', name, { opponent: userId, rules })),
      },
      { placeholder: t('heap-menu-tables'), options: [undefined, ...PUPILS].map(atTable) },
      {
        placeholder: t('heap-menu-rules'),
        options: rulesControls(t, (other, label) => control('nim opponents', label, { rules: other }), rules),
      },
      [nav(t, 'nim games')],
    ],
  };
}

/** The last step before a member is challenged: which game, and at what pace. */
export function challengeTermsScreen(t: Translator, rules: Rules, opponent: string, name: string): Screen {
  return {
    title: `🪨 ${t('heap-challenge-title', { name })}`,
    text: paragraphs(heading(t, rules), t('heap-paces')),
    colour: COLOUR.plain,
    private: true,
    rows: [
      [
        { ...control('nim start', t('heap-slow-match'), { opponent, rules, slow: true }, 'primary'), emoji: '🐌' },
        { ...control('nim start', t('heap-play-now'), { opponent, rules }), emoji: '⚡' },
      ],
      {
        placeholder: t('heap-menu-rules'),
        options: rulesControls(t, (other, label) => control('nim challenge', label, { opponent, rules: other }), rules),
      },
      [nav(t, 'nim games')],
    ],
  };
}
