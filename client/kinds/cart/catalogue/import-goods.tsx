import type { Product } from '@parley/domain/kinds/cart/catalogue/product.ts';
import { catalogueImporter } from '@parley/domain/kinds/cart/catalogue/read-catalogue.ts';
import { editCatalogue } from '@parley/domain/kinds/cart/commands/page-only.ts';
import { noteExpenses } from '@parley/domain/kinds/cart/commands/expenses.ts';
import {
  expensesImporter,
  holdsExpenses,
  type Imported,
} from '@parley/domain/kinds/cart/money/read-expenses.ts';
import type { JSX } from 'solid-js';
import { t } from '../../../page/language.ts';
import { ImportSheet } from '../../../page/tables/import-sheet.tsx';
import { useCart } from '../use-cart.ts';

export function ImportGoods(props: { onClose(): void }): JSX.Element {
  const { terms, session, decision } = useCart();
  return (
    <ImportSheet<Product | Imported>
      title={t('Import a catalogue')}
      hint={t(
        'It needs a column for the name. It can also have price, category, tags, shop and link. An export from Splitwise is read as expenses.',
      )}
      importer={(source) =>
        holdsExpenses(source)
          ? expensesImporter(terms().currency, decision().scene)
          : catalogueImporter(terms().currency, terms().products)
      }
      save={(items, source) =>
        holdsExpenses(source)
          ? session.run(noteExpenses, { expenses: items as Imported[] })
          : session.run(editCatalogue, { put: items as Product[] })
      }
      onClose={props.onClose}
    />
  );
}
