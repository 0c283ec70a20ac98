import { LANGUAGES, passingTranslator } from '../../i18n/catalogue.js';
import { thing } from './options.js';

/** Follows the player's Discord language, or the server's. */
export const AUTOMATIC = 'auto';

const names = new Map<string, string>();

export function languageName(language: string): string {
  const t = names.has(language) ? undefined : passingTranslator(language);
  if (t) names.set(language, t('language-name'));
  return names.get(language) ?? language;
}

export const language = thing({
  here: ({ t }) => [
    ...LANGUAGES.map((id) => ({
      id,
      names: [languageName(id), new Intl.DisplayNames(t.language, { type: 'language' }).of(id) ?? id],
      label: () => languageName(id),
    })),
    { id: AUTOMATIC, names: [t('language-auto')], label: () => t('language-auto') },
  ],
  missing: 'no-such-language',
});
