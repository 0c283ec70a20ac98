/**
 * Screens are plain text, with formatting carried by control characters. Whatever players and authors write
 * loses its control characters on the way in, so only the game can format, and each front end escapes the rest.
 */
export const MARK = {
  bold: '\u0001',
  faint: '\u0002',
  code: '\u0003',
  block: '\u0004',
  /** Starts a line that somebody else wrote. */
  quote: '\u0005',
  /** Wraps a time in milliseconds, to be shown relative to now. */
  time: '\u0006',
  /** Wraps a channel's id. */
  channel: '\u0007',
} as const;

const wrap =
  (mark: string) =>
  (text: string | number): string =>
    text === '' ? '' : `${mark}${text}${mark}`;

export const bold = wrap(MARK.bold);
export const faint = wrap(MARK.faint);
export const code = wrap(MARK.code);
export const block = wrap(MARK.block);
export const time = wrap(MARK.time);
export const channelLink = wrap(MARK.channel);

export function quote(text: string): string {
  return text.replace(/^/gm, MARK.quote);
}

const EVERY_MARK = new RegExp(`[${Object.values(MARK).join('')}]`, 'g');

export function unmarked(text: string): string {
  return text.replace(EVERY_MARK, '');
}

/** Terminal escape sequences, control characters, and the invisible marks that hide or reorder text. */
const ESCAPE = String.fromCharCode(27);
const UNSAFE = new RegExp(
  `${ESCAPE}\\[[0-?]*[ -/]*[@-~]|[^\\P{Cc}\\n]|\\p{Cs}|[\\u061c\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u2069\\ufeff]`,
  'gu',
);

/** Makes outside text safe to carry: it keeps its lines, and nothing in it can format or control. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(UNSAFE, '')
    .trim();
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

/** Cuts text to a length without splitting a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
