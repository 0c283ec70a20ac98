import type { Control } from '../screens/screen.js';

/** What `/today` and the news can speak of, in the order in which they do. */
export const SUBJECTS = [
  'event',
  'descent',
  'finds',
  'front',
  'bounty',
  'raid',
  'people',
  'heap',
  'mail',
  'market',
  'streak',
] as const;

/** One short line, with its emoji. */
export interface NewsLine {
  readonly about: (typeof SUBJECTS)[number];
  /** A function is called only if the day has news. */
  readonly text: string | (() => string);
  /** It says how things stand, not what happened, so a day with nothing else has no news. */
  readonly isStanding?: boolean;
}

export interface TodayLine extends Pick<NewsLine, 'about'> {
  readonly text: string;
  readonly control: Control;
  /** Nothing is left to do about it today. */
  readonly isDone?: boolean;
}

export function bySubject(a: Pick<NewsLine, 'about'>, b: Pick<NewsLine, 'about'>): number {
  return SUBJECTS.indexOf(a.about) - SUBJECTS.indexOf(b.about);
}
