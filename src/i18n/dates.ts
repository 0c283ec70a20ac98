/** Making a format takes many times as long as using it, so each language's is kept. */
function kept<Format>(make: (language: string) => Format): (language: string) => Format {
  const formats = new Map<string, Format>();
  return (language) => {
    const format = formats.get(language) ?? make(language);
    formats.set(language, format);
    return format;
  };
}

/** As in "yesterday" or "5 minutes ago". */
export const relativeTime = kept((language) => new Intl.RelativeTimeFormat(language, { numeric: 'auto' }));

/** As in "5 Jan". */
export const shortDate = kept(
  (language) => new Intl.DateTimeFormat(language, { day: 'numeric', month: 'short', timeZone: 'UTC' }),
);

/** As in "Tuesday, 5 January". */
export const longDate = kept(
  (language) => new Intl.DateTimeFormat(language, { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' }),
);
