import { currencyDigits } from '../money/currency.ts';
import { oncePer } from '../once-per.ts';
import type { Phrase, PhraseValue, Quantity } from './phrase.ts';

export interface Language {
  /** A BCP 47 tag such as `de-AT`, which decides how numbers, money and dates are spelled. */
  readonly locale: string;
  /** From English wording to this language's. */
  readonly translations: Readonly<Record<string, string>>;
  /** Whose clocks show a time that names no zone of its own, if not this device's. */
  readonly zone?: string;
}

export const ENGLISH: Language = { locale: 'en', translations: {} };

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

const QUOTES = ['“”', '„“'];

export function render(phrase: Phrase, language: Language = ENGLISH): string {
  const values = phrase.values ?? {};
  const forms = (language.translations[phrase.english] ?? phrase.english).split('|');
  const form = forms.length > 1 ? pluralForm(forms, Number(values.count), language) : forms[0]!;
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string, at: number) => {
    const value = values[name];
    if (value === undefined) return placeholder;
    const spelled = spell(value, language);
    if (
      typeof value === 'object' &&
      'startsWithArticle' in value &&
      /\p{L} $/u.test(form.slice(0, at))
    )
      return spelled.replace(/^A /, 'a ');
    // A label that brings its own quotation marks does not get a second pair.
    const marks = `${form[at - 1]}${form[at + placeholder.length]}`;
    const isQuotedTwice =
      typeof value !== 'string' &&
      QUOTES.includes(marks) &&
      marks === `${spelled[0]}${spelled.at(-1)}`;
    return isQuotedTwice ? spelled.slice(1, -1) : spelled;
  });
}

export function spell(value: PhraseValue, language: Language = ENGLISH): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return kept(Intl.NumberFormat, language.locale).format(value);
  if (isList(value)) {
    return kept(Intl.ListFormat, language.locale).format(
      value.map((item) => spell(item, language)),
    );
  }
  return 'english' in value ? render(value, language) : spellQuantity(value, language);
}

/** Intl throws beyond it, and a member's clock can claim anything. */
const LAST_INSTANT = 8.64e15;

const formatters = new Map<string, unknown>();

/** Making one of Intl's formatters costs far more than using it, and a long list asks for many. */
function kept<Formatter, Options>(
  Make: new (locale: string, options?: Options) => Formatter,
  locale: string,
  options?: Options,
): Formatter {
  const key = JSON.stringify([Make.name, locale, options]);
  if (!formatters.has(key)) formatters.set(key, new Make(locale, options));
  return formatters.get(key) as Formatter;
}

function isList(value: PhraseValue): value is readonly PhraseValue[] {
  return Array.isArray(value);
}

const categoriesOf = oncePer((rules: Intl.PluralRules) => {
  const used = rules.resolvedOptions().pluralCategories;
  return PLURAL_ORDER.filter((name) => used.includes(name));
});

function pluralForm(forms: string[], count: number, language: Language): string {
  const rules = kept(Intl.PluralRules, language.locale);
  return forms[categoriesOf(rules).indexOf(rules.select(count))] ?? forms.at(-1)!;
}

function spellQuantity(quantity: Quantity, { locale, zone }: Language): string {
  const inUnit = (amount: number, unit: string, maximumFractionDigits: number): string =>
    kept(Intl.NumberFormat, locale, { style: 'unit', unit, maximumFractionDigits }).format(amount);

  if ('instant' in quantity)
    return Math.abs(quantity.instant) <= LAST_INSTANT
      ? kept(Intl.DateTimeFormat, locale, { timeZone: zone, ...quantity.format }).format(
          quantity.instant,
        )
      : '?';
  if ('share' in quantity)
    return kept(Intl.NumberFormat, locale, { style: 'percent' }).format(quantity.share);
  if ('minutes' in quantity) return inUnit(quantity.minutes, 'minute', 0);
  if ('metres' in quantity) {
    const { metres } = quantity;
    return metres < 1000 ? inUnit(metres, 'meter', 0) : inUnit(metres / 1000, 'kilometer', 2);
  }
  const { minorUnits, currency } = quantity;
  const digits = currencyDigits(currency);
  return kept(Intl.NumberFormat, locale, {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
  }).format(minorUnits / 10 ** digits);
}
