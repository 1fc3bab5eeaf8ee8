import { writeCsv } from '../../../files/write-csv.ts';
import { writeExactAmount } from '../../../money/amount.ts';
import type { Item } from './item.ts';

export type Column = readonly [header: string, cellOf: (item: Item) => string | number | undefined];

/** The columns that `catalogueImporter` reads. */
export function catalogueColumns(currency: string): Column[] {
  return [
    ['Name', ({ name }) => name],
    ['Type', ({ type }) => type],
    [`Price (${currency})`, ({ price }) => writeExactAmount(price, currency)],
    ['Per', ({ per }) => per],
    ['Tags', ({ tags }) => tags.join(', ')],
    ['Place', ({ place }) => place],
    ['To', ({ to }) => to],
    ['Start', ({ start }) => start?.replace('T', ' ')],
    ['End', ({ end }) => end?.replace('T', ' ')],
    ['Capacity', ({ capacity }) => capacity],
    ['Link', ({ link }) => link],
    ['Latitude', ({ point }) => point?.lat],
    ['Longitude', ({ point }) => point?.lon],
  ];
}

export function rowsOf(items: readonly Item[], columns: readonly Column[]): (string | number)[][] {
  return [
    columns.map(([header]) => header),
    ...items.map((item) => columns.map(([, cellOf]) => cellOf(item) ?? '')),
  ];
}

export function writeCatalogue(items: readonly Item[], currency: string): string {
  return writeCsv(rowsOf(items, catalogueColumns(currency)));
}
