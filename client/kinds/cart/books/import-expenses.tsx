import { noteExpenses } from '@parley/domain/kinds/cart/commands/expenses.ts';
import {
  expensesImporter,
  type Imported,
  type Rates,
} from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { readRate } from '@parley/domain/money/read-amount.ts';
import type { Reading } from '@parley/domain/tables/preview.ts';
import { createSignal, For, type JSX } from 'solid-js';
import { TextField } from '../../../page/kit/fields.tsx';
import { t } from '../../../page/language.ts';
import { ImportSheet } from '../../../page/tables/import-sheet.tsx';
import { useCart } from '../use-cart.ts';

export function ImportExpenses(props: { onClose(): void }): JSX.Element {
  const { terms, note, decision } = useCart();
  const [rates, setRates] = createSignal<Rates>({});

  function otherCurrencies({ preview }: Reading<Imported>): string[] {
    const lacking = preview.badRows.flatMap(({ problem: { code, message } }) =>
      code === 'rate_needed' ? [`${message.values!.currency}`] : [],
    );
    return [...new Set([...Object.keys(rates()), ...lacking])].sort();
  }

  return (
    <ImportSheet
      title={t('Import from Splitwise')}
      hint={t(
        'In Splitwise, open the group and export it as a spreadsheet. One import gives everyone’s balances.',
      )}
      importer={() => expensesImporter(terms().currency, decision().scene, rates())}
      asking={(reading) => (
        <For each={otherCurrencies(reading())}>
          {(currency) => (
            <TextField
              label={t('1 {currency} in {home}', { currency, home: terms().currency })}
              inputmode="decimal"
              autocomplete="off"
              onInput={(text) => setRates({ ...rates(), [currency]: readRate(text) })}
            />
          )}
        </For>
      )}
      save={(expenses) => note(noteExpenses, { expenses })}
      onClose={props.onClose}
    />
  );
}
