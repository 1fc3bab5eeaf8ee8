import { markPaid } from '@parley/domain/kinds/cart/commands/paying.ts';
import { unpaidTicksOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Field } from '../../../page/kit/fields.tsx';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

export function PaymentSheet(props: { onClose(): void }): JSX.Element {
  const { terms, room, session, run, nameOf, spell } = useCart();
  const { self } = room();
  const own = () => terms().payments.filter(({ by }) => by === self);
  const ticked = unpaidTicksOf(terms(), self) || undefined;

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const amount = amountIn(typed('amount'), terms().currency);
    if (!amount.ok) return amount;
    if (amount.value === 0) return refuse('bad_amount', say('A payment is more than nothing.'));
    return session.run(markPaid, { amount: amount.value, to: typed('to') || undefined });
  }

  return (
    <Sheet title={t('What did you pay?')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <AmountField
          name="amount"
          label={t('Amount')}
          hint={
            ticked
              ? t('What you ticked off comes to this. Put in what the receipt says.')
              : undefined
          }
          currency={terms().currency}
          amount={ticked}
          required
        />
        <Field label={t('Paid to')}>
          <select name="to">
            <option value="">{t('A shop')}</option>
            <For each={[...terms().basket.members].filter((member) => member !== self)}>
              {(member) => <option value={member}>{nameOf(member)}</option>}
            </For>
          </select>
        </Field>
      </Form>
      <Show when={own().length > 0}>
        <Section title={t('Your payments')}>
          <ul class="list">
            <Each of={own()}>
              {(payment) => (
                <li class="item">
                  <span class="grow">
                    {payment().purpose ?? (payment().to ? nameOf(payment().to!) : t('A shop'))}
                  </span>
                  <span class="cart-amount">{spell(payment().amount)}</span>
                  <Button small onClick={() => run(markPaid, { undo: payment().id })}>
                    {t('Take back')}
                  </Button>
                </li>
              )}
            </Each>
          </ul>
        </Section>
      </Show>
    </Sheet>
  );
}
