import type { Product } from '@parley/domain/kinds/cart/catalogue/product.ts';
import { catalogueImporter } from '@parley/domain/kinds/cart/catalogue/read-catalogue.ts';
import { editCatalogue } from '@parley/domain/kinds/cart/commands/page-only.ts';
import { noteExpenses } from '@parley/domain/kinds/cart/commands/paying.ts';
import {
  expensesImporter,
  holdsExpenses,
  type Expense,
} from '@parley/domain/kinds/cart/money/read-expenses.ts';
import type { Importer } from '@parley/domain/tables/importer.ts';
import type { Source } from '@parley/domain/tables/source.ts';
import type { JSX } from 'solid-js';
import { t } from '../../../page/language.ts';
import { ImportSheet } from '../../../page/tables/import-sheet.tsx';
import { useCart } from '../use-cart.ts';

export function ImportGoods(props: { onClose(): void }): JSX.Element {
  const { terms, session, decision } = useCart();

  function importer(source: Source): Importer<Product | Expense> {
    const { self, ledger } = decision().scene;
    const names = new Map([...ledger.members.values()].map(({ id, name }) => [id, name]));
    return holdsExpenses(source)
      ? expensesImporter(terms().currency, { terms: terms(), self, names })
      : catalogueImporter(terms().currency, terms().products);
  }

  return (
    <ImportSheet
      title={t('Import a catalogue')}
      hint={t(
        'It needs a column for the name. It can also have price, category, tags, shop and link. An export from Splitwise is read as expenses.',
      )}
      importer={importer}
      save={(items, source) =>
        holdsExpenses(source)
          ? session.run(noteExpenses, {
              expenses: (items as Expense[]).filter(({ isMine }) => isMine),
            })
          : session.run(editCatalogue, { put: items as Product[] })
      }
      onClose={props.onClose}
    />
  );
}
