/** A number that each language spells its own way. */
export type Quantity =
  | { readonly metres: number }
  | { readonly minutes: number }
  | { readonly minorUnits: number; readonly currency: string }
  | { readonly share: number }
  | { readonly instant: number; readonly format: Intl.DateTimeFormatOptions };

/** A string is users' text, shown as it is. An array reads as "a, b and c". */
export type PhraseValue = string | number | Quantity | Phrase | readonly PhraseValue[];

/** Something to tell a person, before it is put into their language. */
export interface Phrase {
  /** The English wording, which is also its key in every other language. */
  readonly english: string;
  readonly values?: Readonly<Record<string, PhraseValue>>;
  /** Such as "A plan of 4 items", which loses its capital in the middle of a sentence. */
  readonly startsWithArticle?: boolean;
}

/**
 * `{name}` takes a value. Two forms around a `|` are singular and plural, chosen by `count`.
 * Pass the wording as one literal, so that the translation test can find it.
 */
export function say(english: string, values?: Phrase['values']): Phrase {
  return values ? { english, values } : { english };
}
