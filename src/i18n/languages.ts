/** A language, with or without a region or a script: `es`, `pt-BR`, `es-419`, `zh-Hans`. */
export const LANGUAGE_CODE = /^[a-z]{2,3}(-([A-Z]{2}|[0-9]{3}|[A-Z][a-z]{3}))?$/;

/** A locale as systems and translators' tools write it, such as `pt_br.UTF-8`, in the form that is used here. */
export function languageCode(locale: string): string {
  const [language = '', region] = locale.replace(/[.@].*/, '').split(/[-_]/);
  const subtag = region?.toUpperCase().replace(/(?<=^[A-Z])[A-Z]{3}$/, (script) => script.toLowerCase());
  return subtag ? `${language.toLowerCase()}-${subtag}` : language.toLowerCase();
}

/** The one of some languages that best serves a reader of another: itself, or without its region, or of another region. */
export function closestLanguage(wanted: string, known: readonly string[]): string | undefined {
  const [base] = wanted.split('-');
  return [wanted, base].find((code) => known.includes(code ?? '')) ?? known.find((code) => code.startsWith(`${base}-`));
}
