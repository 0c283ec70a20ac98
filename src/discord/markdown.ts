import { clip, MARK, unmarked } from '../i18n/markup.js';

const { bold, faint, code, block, quote, time, channel } = MARK;

/** Spans whose insides Discord does not read as markdown. */
const LITERAL = new RegExp(`([${code}${block}${time}${channel}])(.*?)\\1`, 'gs');
const SIGN = /[\\*_~`|[\]<>]|:(?=\/\/|[a-z]\w*:)/g;
const LINE_START = new RegExp(`^((?:[${quote}${bold}${faint}]|[^\\S\\n])*)(?:([#+-])|(\\d+)\\.)`, 'gm');
const MENTION = /@(?=everyone|here|[!&]?\d)/g;
const INVITE = /(discord\.gg|discord(?:app)?\.com)\//gi;
const BOLD = new RegExp(`${bold}(.*?)${bold}`, 'gs');
const FAINT = new RegExp(`${faint}(.*?)${faint}`, 'gs');

/** Leaves nothing that Discord would format, link or resolve. discord.js's own escaping misses several of these. */
function escapeAll(text: string): string {
  return text
    .replace(SIGN, '\\$&')
    .replace(LINE_START, (_, lead, sign, number) => (sign ? `${lead}\\${sign}` : `${lead}${number}\\.`))
    .replace(MENTION, '@\u200b')
    .replace(INVITE, '$1\u200b/');
}

function literal(mark: string, inside: string): string {
  if (mark === time) return `<t:${Math.floor(Number(inside) / 1000)}:R>`;
  if (mark === channel) return `<#${inside}>`;
  // A backslash does not work inside code, so a backtick is swapped for its lookalike.
  const safe = inside.replaceAll('`', 'ˋ');
  return mark === block ? `\`\`\`\n${safe}\n\`\`\`` : `\`${safe}\``;
}

/** The one exit for text: everything is escaped, and then the game's own marks become markdown. */
export function toMarkdown(text: string): string {
  let result = '';
  let from = 0;
  for (const span of text.matchAll(LITERAL)) {
    result += escapeAll(text.slice(from, span.index)) + literal(span[1] ?? '', span[2] ?? '');
    from = span.index + span[0].length;
  }
  result += escapeAll(text.slice(from));
  return unmarked(result.replace(BOLD, '**$1**').replace(FAINT, '*$1*').replaceAll(quote, '> '));
}

/** Cuts text short. A block that is cut stays a block, since its lines are drawn for a fixed width. */
function cut(text: string, length: number): string {
  const start = clip(text, length);
  return start.split(block).length % 2 === 0 ? start + block : start;
}

/** Markdown within a limit. The text is cut before it is escaped, so that no escape or span is left half open. */
export function fitted(text: string, most: number): string {
  let length = text.length;
  let result = toMarkdown(text);
  while (result.length > most && length > 1) {
    length = Math.max(1, Math.min(length - 1, Math.floor((length * most) / result.length)));
    result = toMarkdown(cut(text, length));
  }
  return result;
}

/** For labels, menus and footers, where Discord shows text as it is. */
export function plain(text: string, most: number): string {
  return clip(unmarked(text).trim(), most);
}

/** Plain text for a place that Discord does not allow to be blank. */
export function labelOf(text: string, most: number): string {
  return plain(text, most) || '…';
}
