import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import type { Person } from '@parley/domain/kinds/cart/books/expense.ts';
import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { ReceivedButton } from './received-button.tsx';
import { PaySheet } from './pay-sheet.tsx';

export function Transfers(props: { onAddDetails(): void }): JSX.Element {
  const { terms, room, nameOf, spell } = useCart();
  const settlement = createMemo(() => accountsOf(terms()).settlement());
  const [payee, setPayee] = createSignal<Person>();
  const paying = () =>
    settlement().transfers.find(({ from, to }) => from === room().self && to === payee());
  const isHere = (who: Person): boolean => [...terms().basket.members].some((each) => each === who);
  const lacksDetails = (): boolean =>
    !terms().payees.has(room().self) && settlement().transfers.some(({ to }) => to === room().self);

  return (
    <Show when={settlement().transfers.length > 0}>
      <Section title={t('Settle up')}>
        <ul class="list">
          <Index each={settlement().transfers}>
            {(transfer) => (
              <li class="item">
                <span class="grow">
                  {t('{from} pays {to}', {
                    from: nameOf(transfer().from),
                    to: nameOf(transfer().to),
                  })}
                </span>{' '}
                <span class="cart-amount">{spell(transfer().amount)}</span>
                <Show when={transfer().from === room().self}>
                  <Button small look="primary" onClick={() => setPayee(transfer().to)}>
                    {t('Pay')}
                  </Button>
                </Show>
                <Show
                  when={
                    transfer().to === room().self || ![transfer().from, transfer().to].some(isHere)
                  }
                >
                  <ReceivedButton transfer={transfer()} />
                </Show>
              </li>
            )}
          </Index>
        </ul>
        <Show when={!settlement().isFewest}>
          <p class="hint">{t('Among so many people, a few transfers fewer might do.')}</p>
        </Show>
        <Show when={lacksDetails()}>
          <Button onClick={props.onAddDetails}>{t('Add my IBAN or payment link')}</Button>
        </Show>
        <Show when={paying()}>
          {(transfer) => <PaySheet transfer={transfer()} onClose={() => setPayee(undefined)} />}
        </Show>
      </Section>
    </Show>
  );
}
