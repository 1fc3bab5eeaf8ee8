import type { Booking } from '@parley/domain/kinds/cart/books/books.ts';
import { amountOf } from '@parley/domain/kinds/cart/books/expense.ts';
import { dayInWords, namesIn, titleOf } from '@parley/domain/kinds/cart/books/wording.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Each } from '../../../page/kit/each.tsx';
import { t, tell } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { BookingSheet } from './booking-sheet.tsx';

const MOST_NAMED = 3;

export function BookingRows(props: { bookings: readonly Booking[] }): JSX.Element {
  const { decision, terms, room, spell } = useCart();
  const [opened, setOpened] = createSignal('');

  function facts({ expense, lines, corrections }: Booking): string {
    const payer = namesIn(decision().scene, expense.paid);
    const share = terms().books.merged(expense.shares).get(room().self);
    const isShared = expense.sort !== 'transfer' && payer.length > 0;
    const parts = [
      tell(dayInWords(expense.day)),
      lines.length > MOST_NAMED
        ? t('{count} item|{count} items', { count: lines.length })
        : lines.map(({ goods }) => goods.name).join(', '),
      payer.length === 0 && t('No payment noted'),
      isShared &&
        (expense.sort === 'refund'
          ? t('refunded to {payer}', { payer })
          : t('paid by {payer}', { payer })),
      isShared && share && t('your part {amount}', { amount: spell(share) }),
      corrections && t('corrected'),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  return (
    <>
      <ul class="list">
        <Each of={props.bookings}>
          {(booking) => (
            <li class="cart-booking" classList={{ removed: !!booking().removedBy }}>
              <button type="button" class="item" onClick={() => setOpened(booking().id)}>
                <span class="grow">
                  <strong>{tell(titleOf(booking().expense, decision().scene))}</strong>{' '}
                  <span class="hint">{booking().removedBy ? t('Removed') : facts(booking())}</span>{' '}
                  <Show when={booking().disputes?.size}>
                    <span class="tag unverified">{t('Disputed')}</span>
                  </Show>
                </span>{' '}
                <Show when={booking().expense.paid.length > 0}>
                  <span class="cart-amount">
                    {spell(
                      amountOf(booking().expense) * (booking().expense.sort === 'refund' ? -1 : 1),
                    )}
                  </span>
                </Show>
              </button>
            </li>
          )}
        </Each>
      </ul>
      <Show when={terms().books.get(opened())}>
        {(booking) => <BookingSheet booking={booking()} onClose={() => setOpened('')} />}
      </Show>
    </>
  );
}
