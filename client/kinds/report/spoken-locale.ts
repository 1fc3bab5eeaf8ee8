import { language } from '../../page/language.ts';

/** The page's locale may be one that nobody speaks, such as English with German dates. */
export function spokenLocale(): string {
  const code = language().locale.split('-')[0]!;
  return navigator.languages.find((each) => each.split('-')[0] === code) ?? code;
}
