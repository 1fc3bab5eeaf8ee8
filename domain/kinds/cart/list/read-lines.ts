import * as v from 'valibot';
import { readingsOf } from '../../../language/readers/number.ts';
import { ok, refuse } from '../../../result.ts';
import type { Importer } from '../../../tables/importer.ts';
import { say } from '../../../words/phrase.ts';
import type { Product } from '../catalogue/product.ts';
import { catalogueImporter } from '../catalogue/read-catalogue.ts';
import { MOST_LINES, MOST_OF_ONE, QuantitySchema } from './change.ts';

export type ListRow = Product & { readonly quantity: number };

/** Any other word is a unit or a doubt: 500 g of flour is not 500 of them. */
const COUNT = /^[x×]?\s*([\d.,]+)\s*(?:[x×]|pcs?\.?|pieces?|stk?\.?|stück)?$/iu;

/** Things to put on the list: a catalogue's columns, and how many of each. */
export function linesImporter(currency: string): Importer<ListRow> {
  const products: Importer<Product> = catalogueImporter(currency);
  return {
    fields: {
      ...products.fields,
      quantity: { label: say('Quantity'), headers: 'quantity, qty, count, anzahl, stück' },
    },
    mostRows: MOST_LINES,
    reader(table) {
      const productIn = products.reader(table);
      return (row) => {
        const product = productIn(row);
        if (!product.ok) return product;
        const { text } = row.cell('quantity');
        const count = COUNT.exec(text.trim() || '1')?.[1] ?? '';
        const quantity = v.safeParse(QuantitySchema, readingsOf(count)[0]);
        if (quantity.success)
          return ok(product.value && { ...product.value, quantity: quantity.output });
        return refuse(
          'bad_item',
          say(
            'A quantity is a whole number up to {limit}. Put a size, such as 500 g, in the name.',
            {
              limit: MOST_OF_ONE,
            },
          ),
        );
      };
    },
    describe: (row) => [
      ...(row.quantity > 1 ? [`${row.quantity} ×`] : []),
      ...products.describe(row),
    ],
  };
}
