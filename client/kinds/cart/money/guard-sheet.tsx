import type { Result } from '@parley/domain/result.ts';
import type { JSX } from 'solid-js';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

export function GuardSheet(props: { onClose(): void }): JSX.Element {
  const { terms, propose } = useCart();

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const amount = amountIn(typed('guard'), terms().currency);
    return amount.ok ? propose({ type: 'guard', amount: amount.value }) : amount;
  }

  return (
    <Sheet title={t('When to ask first')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <AmountField
          name="guard"
          label={t('Ask whoever would pay more than')}
          hint={t(
            'It holds for everyone, and for each item or expense by itself. Raising it waits for all.',
          )}
          currency={terms().currency}
          amount={terms().basket.guard}
          required
        />
      </Form>
    </Sheet>
  );
}
