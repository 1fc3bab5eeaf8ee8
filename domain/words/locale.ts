/**
 * How to spell dates and numbers in `language` for someone whose browser is set to `home`.
 * Their region decides, so English in Germany puts the day first and has 24 hours.
 */
export function localeFor(language: string, home: string): string {
  const { region } = new Intl.Locale(home).maximize();
  const wanted = new Intl.Locale(language, { region }).baseName;
  if (new Intl.DateTimeFormat(wanted).resolvedOptions().locale === wanted) return wanted;
  // Plain English is American, which few other countries write their dates like.
  return language === 'en' && region !== 'US' ? 'en-GB' : language;
}
