import type { Product } from '@parley/domain/kinds/cart/catalogue/product.ts';
import { catalogueImporter } from '@parley/domain/kinds/cart/catalogue/read-catalogue.ts';
import { editCatalogue } from '@parley/domain/kinds/cart/commands/page-only.ts';
import { markPaid } from '@parley/domain/kinds/cart/commands/paying.ts';
import {
  expensesImporter,
  holdsExpenses,
  type Expense,
} from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Importer } from '@parley/domain/tables/importer.ts';
import type { Source } from '@parley/domain/tables/source.ts';
import type { JSX } from 'solid-js';
import { t } from '../../../page/language.ts';
import { ImportSheet } from '../../../page/tables/import-sheet.tsx';
import { useCart } from '../use-cart.ts';

export function ImportGoods(props: { onClose(): void }): JSX.Element {
  const { terms, session, decision, nameOf } = useCart();

  function importer(source: Source): Importer<Product | Expense> {
    const { self } = decision().scene;
    return holdsExpenses(source)
      ? expensesImporter(terms().currency, { terms: terms(), self, name: nameOf(self) })
      : catalogueImporter(terms().currency, terms().products);
  }

  async function notePayments(expenses: readonly Expense[]): Promise<Result<unknown>> {
    const noted = new Set(terms().payments.map(({ id }) => id));
    for (const { amount } of expenses.filter(({ id, isMine }) => isMine && !noted.has(id))) {
      const paid = await session.run(markPaid, { amount });
      if (!paid.ok) return paid;
    }
    return ok(undefined);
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
          ? notePayments(items as Expense[])
          : session.run(editCatalogue, { put: items as Product[] })
      }
      onClose={props.onClose}
    />
  );
}
