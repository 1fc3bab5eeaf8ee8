import { ticksOf, unpaidLines } from '@parley/domain/kinds/cart/books/purchase.ts';
import { accountsOf, duesOf, leftToPayIn } from '@parley/domain/kinds/cart/money/accounts.ts';
import type { Terms } from '@parley/domain/kinds/cart/terms.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import { createSignal, Show, untrack, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Choice } from '../../../page/kit/fields.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { ExpenseForm } from './expense-form.tsx';
import { PurchaseForm } from './purchase-form.tsx';
import { TransferForm } from './transfer-form.tsx';

const FORMS = { list: PurchaseForm, friend: TransferForm, other: ExpenseForm };
type Purpose = keyof typeof FORMS;

/** None where it could as well be the list as a friend who collects for it. */
function likeliestPurpose(terms: Terms, self: MemberId): Purpose | undefined {
  const hasTicks = ticksOf(terms, self).length > 0;
  if (hasTicks && leftToPayIn(terms, self) === 0) return 'list';
  if (duesOf(terms, self).size > 0) return 'friend';
  if (unpaidLines(terms).length === 0) return 'other';
  return terms.basket.collector === self ? 'list' : undefined;
}

export function PaymentSheet(props: { purpose?: Purpose; onClose(): void }): JSX.Element {
  const { terms, room } = useCart();
  const first = untrack(terms);
  const [purpose, setPurpose] = createSignal(props.purpose ?? likeliestPurpose(first, room().self));
  const choices: { value: Purpose; label: string }[] = [
    ...(unpaidLines(first).length > 0 ? [{ value: 'list', label: t('The list') } as const] : []),
    ...(accountsOf(first).accounts.length > 1
      ? [{ value: 'friend', label: t('A friend') } as const]
      : []),
    { value: 'other', label: t('Something else') },
  ];

  return (
    <Sheet title={t('What did you pay?')} onClose={props.onClose}>
      <Show when={choices.length > 1}>
        <Choice
          label={t('What did you pay?')}
          value={purpose()}
          onChange={setPurpose}
          choices={choices}
        />
      </Show>
      <Show
        when={purpose()}
        fallback={
          <p class="hint">
            {t(
              'Did you pay a shop for the list, give money to a friend, or pay for something else?',
            )}
          </p>
        }
      >
        {(chosen) => <Dynamic component={FORMS[chosen()]} onSaved={props.onClose} />}
      </Show>
    </Sheet>
  );
}
