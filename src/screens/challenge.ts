import { type MatchProgress, matchStatus, OFFER_MS } from '../engine/deadlines.js';
import { time } from '../i18n/markup.js';
import { COLOUR, control } from './controls.js';
import { lines, type Screen } from './screen.js';
import type { View } from './view.js';

interface Challenge {
  /** The commands' group, whose `accept` and `decline` the buttons run. */
  readonly group: 'duel' | 'nim';
  readonly args: Record<string, number>;
  readonly challenged: string;
  /** Shown for as long as it can be accepted. */
  readonly terms: string;
}

/** A challenge that is open, or that came to nothing. */
export function challengeScreen({ t, now }: Pick<View, 't' | 'now'>, row: MatchProgress, challenge: Challenge): Screen {
  const { group, args, challenged, terms } = challenge;
  const status = matchStatus(row, now);
  const text = t(`challenge-${status}`, { name: challenged, when: time(row.at + OFFER_MS) });
  if (status !== 'offered') return { text, colour: COLOUR.defeat };
  const answers = [
    control(`${group} accept`, t('button-accept'), args, 'success'),
    control(`${group} decline`, t('button-decline'), args, 'danger'),
  ];
  return { text: lines(terms, text), colour: COLOUR.plain, rows: [answers] };
}
