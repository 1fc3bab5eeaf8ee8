import { markPaid, startsCollection } from '@parley/domain/kinds/cart/commands/paying.ts';
import { accountOf, accountsOf, duesOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { Field } from '../../../page/kit/fields.tsx';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** Money that went to a friend. It starts with whom this person owes, and how much. */
export function TransferForm(props: { onSaved(): void }): JSX.Element {
  const { decision, terms, room, nameOf, note } = useCart();
  const { self } = room();
  const dues = untrack(() => duesOf(terms(), self));
  const others = untrack(() => accountsOf(terms()).accounts.filter(({ id }) => id !== self));
  const [to, setTo] = createSignal([...dues.keys()][0] ?? others[0]?.id ?? '');
  const isPayingIn = (): boolean => startsCollection(decision().scene, to());

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const amount = amountIn(typed('amount'), terms().currency);
    if (!amount.ok) return amount;
    if (amount.value === 0) return refuse('bad_amount', say('A payment is more than nothing.'));
    return note(markPaid, { amount: amount.value, to: to() });
  }

  return (
    <Form action={t('Save')} save={save} onSaved={props.onSaved}>
      <Field label={t('Paid to')}>
        <select name="to" required onChange={(event) => setTo(event.currentTarget.value)}>
          <For each={others}>
            {({ id }) => (
              <option value={id} selected={id === to()}>
                {nameOf(id)}
              </option>
            )}
          </For>
        </select>
      </Field>
      <Show when={to()} keyed>
        {(whom) => (
          <AmountField
            name="amount"
            label={t('Amount')}
            hint={
              isPayingIn()
                ? t('You owe nothing yet, so this counts as paid in for the list.')
                : undefined
            }
            currency={terms().currency}
            amount={isPayingIn() ? accountOf(terms(), self).share : dues.get(whom)}
            required
          />
        )}
      </Show>
    </Form>
  );
}
