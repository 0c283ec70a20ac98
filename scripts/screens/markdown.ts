import { translator } from '../../src/i18n/catalogue.js';
import { age } from '../../src/screens/wording.js';

/** All the markdown that `src/discord/markdown.ts` writes. */
const TOKEN =
  /\\(?<sign>.)|```\n(?<block>.*?)\n```|`(?<code>.*?)`|\*\*(?<bold>(?:\\.|.)+?)\*\*|\*(?<faint>(?:\\.|.)+?)\*|<t:(?<time>\d+):R>|<(?<mention>[@#])\d+>|(?<=^|\n)> (?<quote>[^\n]*)\n?|(?<other>.)/gsu;

export function escaped(text = ''): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function htmlOf(markdown: string, now: number, language: string): string {
  const inner = (text: string): string => htmlOf(text, now, language);
  return Array.from(markdown.matchAll(TOKEN), ({ groups }) => {
    const { sign, block, code, bold, faint, time, mention, quote, other } = groups;
    if (block !== undefined) return `<pre>${escaped(block)}</pre>`;
    if (code !== undefined) return `<code>${escaped(code)}</code>`;
    if (bold) return `<b>${inner(bold)}</b>`;
    if (faint) return `<i>${inner(faint)}</i>`;
    if (time) return `<discord-time>${age(translator(language), now - time * 1000)}</discord-time>`;
    if (mention) return `<discord-mention type="${mention === '#' ? 'channel' : 'user'}">name</discord-mention>`;
    if (quote !== undefined) return `<discord-quote>${inner(quote)}</discord-quote>`;
    return other === '\n' ? '<br>' : escaped(sign ?? other);
  }).join('');
}
