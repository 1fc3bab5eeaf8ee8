import type { Refusal, Result } from '../result.ts';
import type { Phrase, PhraseValue } from '../words/phrase.ts';
import type { Fields } from './fields.ts';

export interface Cell {
  /** Its column, from 0. */
  readonly position: number;
  readonly header: string;
  readonly text: string;
  /** Its text is that of a cell above or beside it, which was merged over it. */
  readonly isMerged?: boolean;
  /** It was blank until a person mended its row. */
  readonly isFilledIn?: boolean;
}

export interface Row<Name extends string = string> {
  /** As a spreadsheet counts. */
  readonly number: number;
  /** It was passed over, and a person brought it back. */
  readonly isKept: boolean;
  /** The first filled cell of a field. Its text is empty if there is none. */
  cell(name: Name): Cell;
  /** Each of a field's columns, blank or not. */
  all(name: Name): readonly Cell[];
  /** The cells that no field reads, such as notes. */
  unread(): readonly Cell[];
}

/** A table whose columns are known by their fields. */
export interface Mapped<Name extends string = string> {
  /** The header of each field that has a column. */
  readonly headers: Readonly<Partial<Record<Name, string>>>;
  readonly rows: readonly Row<Name>[];
}

/** One thing that a row may have meant, as the cells that would say so. */
export interface Suggestion {
  readonly label: PhraseValue;
  readonly cells: readonly Omit<Cell, 'header'>[];
  /** Set if the doubt is the column's: one tap then answers all rows for which this is the same. */
  readonly alike?: string | undefined;
  /** It says what a blank in its column means, so one answer holds for all of them. */
  readonly isForAllBlanks?: boolean;
}

/** A row that was not understood, with its likeliest readings first. */
export interface Doubt extends Refusal {
  readonly suggestions: readonly Suggestion[];
}

export function doubt(refusal: Refusal, suggestions: readonly Suggestion[]): Doubt {
  return { ...refusal, suggestions };
}

export function instead({ position }: Cell, text: string, label: PhraseValue = text): Suggestion {
  return { label, cells: [{ position, text }] };
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** All that a kind says about one of its tables. */
export interface Importer<Item extends Named = Named, Name extends string = string> {
  /** One of them is called `name`. */
  readonly fields: Fields<Name>;
  readonly mostRows: number;
  /** A row called “Total” can be an item here, so it is left to the reader. */
  readonly hasNoSums?: boolean;
  /** A row's date holds for those below it, so its reader is shown the skipped rows too. */
  readonly carriesDates?: boolean;
  /** Sees the whole table first, as one row can settle how another is meant. No item: passed over. */
  reader(table: Mapped<Name>): (row: Row<Name>) => Result<Item | undefined>;
  /** How an item was understood, for the preview. */
  describe(item: Item): readonly PhraseValue[];
  /** What to know about the items together. */
  remarks?(items: readonly Item[]): readonly Phrase[];
  readonly updating?: Updating<Item, Name>;
}

/** How importing again finds what a row updates. */
export interface Updating<Item, Name extends string> {
  readonly known: readonly Item[];
  /** Items for which this is the same are one item. */
  identityOf(item: Item): unknown;
  /** Ever looser identities, for a row that corrects a time or a place. */
  likenessesOf?(item: Item): readonly unknown[];
  /** What the row leaves as it was, as the table has no column for it. */
  kept(known: Item, table: Mapped<Name>, item: Item): Partial<Item>;
}
