import * as v from 'valibot';
import { money } from '../../../money/amount.ts';
import { canonical } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { LINK, linkIn, oneLine, tagsReader } from '../../../tables/cells.ts';
import { mentions, type Fields } from '../../../tables/fields.ts';
import type { Importer, Mapped, Row } from '../../../tables/importer.ts';
import { isMoney, isTick } from '../../../tables/looks.ts';
import { CURRENCY, priceReader } from '../../../tables/prices.ts';
import type { Rate } from '../../../tables/rates.ts';
import { keptFrom } from '../../../tables/updating.ts';
import { say } from '../../../words/phrase.ts';
import { dietCalled } from '../needs/diets.ts';
import { faultInGoods } from './faults.ts';
import { MOST_PRODUCTS, productIdOf, ProductSchema, type Product } from './product.ts';

const FIELDS = {
  name: {
    label: say('Name'),
    headers:
      'name, product, product name, item, item name, title, article, what, description, produkt, produktname, artikel, bezeichnung, was',
    isRequired: true,
  },
  price: {
    label: say('Price'),
    headers: 'price, unit price, price each, cost, preis, einzelpreis, stückpreis, kosten',
    mentioned: mentions(
      'price|cost|preis|kosten',
      'total|gesamt|old|was|shipping|delivery|kg|kilo|l|litre|liter|100 ?(g|ml)|person|pp',
    ),
    fits: isMoney,
  },
  currency: CURRENCY,
  category: {
    label: say('Category'),
    headers: 'category, aisle, department, type, kategorie, abteilung, warengruppe',
  },
  tags: {
    label: say('Tags'),
    headers: 'tags, tag, labels, diet, dietary, stichworte, stichwörter, schlagwörter, merkmale',
    mentioned: (header) => !!dietCalled(header),
    fits: isTick,
    takesMany: true,
  },
  shop: {
    label: say('Shop'),
    headers: 'shop, store, retailer, supermarket, laden, geschäft, markt, händler',
  },
  link: LINK,
} satisfies Fields;
type Name = keyof typeof FIELDS;

const FOR_ONE: readonly Rate[] = ['each', 'piece', 'group', 'whole', 'total'];

export function catalogueImporter(
  currency: string,
  known: readonly Product[] = [],
): Importer<Product, Name> {
  return {
    fields: FIELDS,
    mostRows: MOST_PRODUCTS,
    reader: (table) => productReader(table, currency),
    describe: ({ price, category, shop, tags }) =>
      [price !== undefined && money(price, currency), category, shop, tags.join(', ')].flatMap(
        (detail) => detail || [],
      ),
    updating: {
      known,
      identityOf: productIdOf,
      kept: (before, table) =>
        keptFrom(before, table, {
          price: ['price'],
          category: ['category'],
          tags: ['tags'],
          link: ['link'],
        }),
    },
  };
}

function productReader(
  table: Mapped<Name>,
  currency: string,
): (row: Row<Name>) => Result<Product | undefined> {
  const priceIn = priceReader(table, currency);
  const tagsOf = tagsReader(table);
  const earlier = new Map<string, { product: Product; row: number }>();

  return (row) => {
    const price = priceIn(row);
    if (!price.ok) return price;
    const rates = Object.values(price.value?.rates ?? {}).flat();
    if (!rates.every((rate) => FOR_ONE.includes(rate)))
      return refuse('bad_item', say('In a cart, a price is for one of the item.'));
    const tags = tagsOf(row);
    if (!tags.ok) return tags;
    const [name, shop] = [oneLine(row.cell('name')) ?? '', oneLine(row.cell('shop'))];
    const parsed = v.safeParse(ProductSchema, {
      id: productIdOf({ name, shop }),
      name,
      price: price.value?.amount,
      category: oneLine(row.cell('category')),
      tags: tags.value,
      shop,
      link: linkIn(row.cell('link')),
    });
    if (!parsed.success) return refuse('bad_item', faultInGoods(parsed.issues[0]));

    const product = parsed.output;
    const twin = earlier.get(product.id);
    if (!twin) {
      earlier.set(product.id, { product, row: row.number });
      return ok(product);
    }
    if (canonical(twin.product) === canonical(product)) return ok(undefined);
    return refuse(
      'bad_item',
      say('“{name}” is in row {other} too, with other details. Tell them apart by name or shop.', {
        name,
        other: `${twin.row}`,
      }),
    );
  };
}
