import type { Person } from '@parley/domain/kinds/cart/books/expense.ts';
import { addExpense } from '@parley/domain/kinds/cart/commands/expenses.ts';
import type { Transfer } from '@parley/domain/kinds/cart/money/settle-up.ts';
import type { JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** For cash, and for someone who is not in the room to say that they paid. */
export function ReceivedButton(props: { transfer: Transfer<Person> }): JSX.Element {
  const { nameOf, note } = useCart();
  async function receive(): Promise<void> {
    const { from, to, amount } = props.transfer;
    reported(
      await note(addExpense, { sort: 'transfer', amount, paidBy: [[from, amount]], among: [to] }),
    );
  }
  return (
    <Button
      small
      aria-label={t('Received from {name}', { name: nameOf(props.transfer.from) })}
      onClick={receive}
    >
      {t('Received')}
    </Button>
  );
}
