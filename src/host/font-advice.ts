import { existsSync, statSync } from 'node:fs';
import { inspect } from '../db/inspection.js';
import { heroes } from '../db/schema/heroes.js';
import { worlds } from '../db/schema/people.js';
import type { Translator } from '../i18n/catalogue.js';

const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const MOST_SHOWN = 5;

/** The fonts to install so that every hero's name and every uploaded world can be drawn. */
export async function fontAdvice(t: Translator, path: string): Promise<string[]> {
  if (!existsSync(path) || statSync(path).size === 0) return [];
  // Only these two columns are read, since a database of an earlier release has them too.
  const texts = inspect(path, (db) => [
    ...db.select({ text: heroes.name }).from(heroes).all(),
    ...db.select({ text: worlds.data }).from(worlds).all(),
  ]);
  const { missingLetters } = await import('../pictures/brush/fonts.js');
  const missing = [...new Set(texts.flatMap(({ text }) => missingLetters(text)))];
  return (['cjk', 'other'] as const).flatMap((font) => {
    const letters = missing.filter((letter) => CJK.test(letter) === (font === 'cjk')).slice(0, MOST_SHOWN);
    return letters.length > 0 ? [t('doctor-fonts', { letters: letters.join(' '), font })] : [];
  });
}
