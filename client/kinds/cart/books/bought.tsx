import { ticksOf } from '@parley/domain/kinds/cart/books/purchase.ts';
import { closePurchase } from '@parley/domain/kinds/cart/commands/paying.ts';
import { isPriced, totalOf, type Line } from '@parley/domain/kinds/cart/list/line.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { PaymentSheet } from './payment-sheet.tsx';

/** Takes what this person ticked off to the history. It is under the list, so no row moves. */
export function Bought(): JSX.Element {
  const { terms, room, spell, note } = useCart();
  const [isPaying, setPaying] = createSignal(false);
  const own = createMemo(() => ticksOf(terms(), room().self));
  const paidEarlier = createMemo(() =>
    terms()
      .basket.linesThatAre('bought')
      .filter(({ id }) => terms().earlier.paidLines.has(id)),
  );
  const total = (): number => (own().every(isPriced) ? totalOf(own()) : 0);
  const close = async (lines: readonly Line[], amount?: number) =>
    reported(await note(closePurchase, { lines: lines.map(({ id }) => id), amount }));

  return (
    <>
      <Show when={own().length > 0}>
        <section class="card stack tight" aria-label={t('What you ticked off')}>
          <p>
            {t('You ticked off {count} item.|You ticked off {count} items.', {
              count: own().length,
            })}
          </p>
          <div class="row wrap">
            <Show when={total() > 0}>
              <Button class="grow" look="primary" onClick={() => close(own(), total())}>
                {t('I paid {amount}', { amount: spell(total()) })}
              </Button>
            </Show>
            <Button
              class="grow"
              look={total() > 0 ? undefined : 'primary'}
              onClick={() => setPaying(true)}
            >
              {total() > 0 ? t('Another amount…') : t('Enter the receipt…')}
            </Button>
          </div>
          <Button small look="quiet" onClick={() => close(own())}>
            {t('Move to the history without a payment')}
          </Button>
        </section>
      </Show>
      <Show when={paidEarlier().length > 0}>
        <Button onClick={() => close(paidEarlier())}>
          {t('Move {count} item to the history|Move {count} items to the history', {
            count: paidEarlier().length,
          })}
        </Button>
      </Show>
      <Show when={isPaying()}>
        <PaymentSheet purpose="list" onClose={() => setPaying(false)} />
      </Show>
    </>
  );
}
