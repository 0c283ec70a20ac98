import { inEveryLanguage, LANGUAGES } from '../../i18n/catalogue.js';
import { thing } from './options.js';

/** Follows the player's Discord language, or the server's. */
export const AUTOMATIC = 'auto';

export function languageName(language: string): string {
  return inEveryLanguage('language-name')[LANGUAGES.indexOf(language)] ?? language;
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
