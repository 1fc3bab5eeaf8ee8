import { setCollector } from '@parley/domain/kinds/cart/commands/paying.ts';
import { accountsOf, leftToPayIn, type Account } from '@parley/domain/kinds/cart/money/accounts.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Avatar } from '../../../page/kit/avatar.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { ReceivedButton } from './received-button.tsx';
import { PaySheet } from './pay-sheet.tsx';

/** Who has paid in for the list, and who has not. */
export function Collection(props: { collector: string }): JSX.Element {
  const { terms, room, run, nameOf, spell } = useCart();
  const [isPaying, setPaying] = createSignal(false);
  const left = (who: string): number => leftToPayIn(terms(), who);
  const givers = () =>
    accountsOf(terms()).accounts.filter(
      ({ id }) =>
        id !== props.collector &&
        terms()
          .basket.takingPart()
          .some((who) => who === id),
    );
  const transferFrom = (from: string) => ({ from, to: props.collector, amount: left(from) });

  function state({ id, paidIn }: Account): string {
    const values = { amount: spell(paidIn), left: spell(left(id)) };
    if (paidIn > 0)
      return left(id) > 0
        ? t('has paid in {amount}, {left} to go', values)
        : t('has paid in {amount}', values);
    return left(id) > 0 ? t('has yet to pay in {left}', values) : t('has paid in nothing');
  }

  return (
    <Section
      title={t('{name} collects first', { name: nameOf(props.collector) })}
      aside={
        <Button small look="quiet" onClick={() => run(setCollector, { member: null })}>
          {t('Stop collecting')}
        </Button>
      }
    >
      <ul class="list">
        <Each of={givers()}>
          {(account) => (
            <li class="item">
              <Avatar name={nameOf(account().id)} />
              <span class="grow">
                <strong>{nameOf(account().id)}</strong> <span class="hint">{state(account())}</span>
              </span>
              <Show when={left(account().id) > 0}>
                <Show when={account().id === room().self}>
                  <Button small look="primary" onClick={() => setPaying(true)}>
                    {t('Pay in')}
                  </Button>
                </Show>
                <Show when={props.collector === room().self}>
                  <ReceivedButton transfer={transferFrom(account().id)} />
                </Show>
              </Show>
            </li>
          )}
        </Each>
      </ul>
      <Show when={isPaying()}>
        <PaySheet transfer={transferFrom(room().self)} onClose={() => setPaying(false)} />
      </Show>
    </Section>
  );
}
