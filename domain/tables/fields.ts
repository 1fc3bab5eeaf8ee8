import type { Phrase } from '../words/phrase.ts';
import { plain } from '../words/plain.ts';

/** What a column can be read as. */
export interface Field {
  readonly label: Phrase;
  /** Best first, parted by commas. Case, accents, punctuation and words in brackets do not matter. */
  readonly headers: string;
  /** Tells it from a longer header, such as a form's question. */
  mentioned?(header: string): boolean;
  /** A header that is never taken for it unasked, as its brackets may turn it round. */
  doubts?(header: string): boolean;
  /** Whether a cell looks like one of its own. A column of such cells is offered as this field. */
  fits?(cell: string, header: string): boolean;
  /** Its headers are another field's too, so the cells must fit as well. */
  readonly insists?: boolean;
  /** Such cells can be nothing else, so their column is read as this field without asking. */
  readonly isEvident?: boolean;
  readonly isRequired?: boolean;
  /** It can be read from several columns, such as one for each day. */
  readonly takesMany?: boolean;
  /** It can be read from several columns, if no row fills two of them. */
  readonly takesTurns?: boolean;
  /** It gets the columns that no other field does. With `text`, times, ticks and money are asked about. */
  readonly takesRest?: 'all' | 'text';
}

export type Fields<Name extends string = string> = Readonly<Record<Name, Field>>;

/** `Price (EUR)`, `price` and `PRICE:` are one header. */
export function headerKey(header: string): string {
  return plain(header.replace(/[([][^()[\]]*[)\]]/g, '')).replaceAll(' ', '') || header;
}

/** For `mentioned`. The pattern is tried on whole words, in lower case and without accents. */
export function mentions(pattern: string, unless?: string): (header: string) => boolean {
  const [wanted, unwanted] = [pattern, unless].map((each) => each && new RegExp(`\\b(${each})\\b`));
  return (header) => {
    const words = plain(header);
    return (wanted as RegExp).test(words) && !(unwanted && unwanted.test(words));
  };
}

const keysByField = new WeakMap<Field, string[]>();

/** The place of a header among a field's own, from 0 for the best, or -1. */
export function rankOf(key: string, field: Field): number {
  if (!keysByField.has(field))
    keysByField.set(field, field.headers.split(', ').filter(Boolean).map(headerKey));
  return keysByField.get(field)!.indexOf(key);
}
