import { render, spell, type Language } from '@parley/domain/words/language.ts';
import { localeFor } from '@parley/domain/words/locale.ts';
import type { Phrase, PhraseValue } from '@parley/domain/words/phrase.ts';
import { createSignal } from 'solid-js';

const files = import.meta.glob<Language['translations']>('../../domain/words/languages/*.json', {
  import: 'default',
});
const loaders = new Map(
  Object.entries(files).map(([path, load]) => [path.match(/([\w-]+)\.json$/)![1]!, load]),
);

export const LANGUAGE_CODES: readonly string[] = ['en', ...loaders.keys()];

const [language, setLanguage] = createSignal<Language>({ locale: 'en-GB', translations: {} });
export { language };

/** Pass the wording as one literal, so that the translation test can find it. */
export function t(english: string, values?: Phrase['values']): string {
  return render({ english, values }, language());
}

/** A phrase, number, quantity or list in the person's language. */
export function tell(value: PhraseValue): string {
  return spell(value, language());
}

/** Without a choice, the browser's first language that Parley speaks. */
export async function speak(choice: string): Promise<void> {
  const asked = navigator.languages.map((locale) => locale.split('-')[0]!);
  const code = choice || (asked.find((each) => LANGUAGE_CODES.includes(each)) ?? 'en');
  const locale = localeFor(code, navigator.language);
  setLanguage({ locale, translations: (await loaders.get(code)?.()) ?? {} });
  // Speech knows only languages as they are spoken, which English in Austria is not.
  document.documentElement.lang = navigator.languages[asked.indexOf(code)] ?? code;
}
