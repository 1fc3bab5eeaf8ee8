import type { Case } from '@parley/domain/kinds/cart/consent/change-log.ts';
import { setbacksIn, waitingIn } from '@parley/domain/kinds/cart/consent/inbox.ts';
import { describeCase, describeSetback } from '@parley/domain/kinds/cart/wording.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { remembered } from '../../../page/device/remembered.ts';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { BookingRows } from '../books/booking-rows.tsx';
import { useCart } from '../use-cart.ts';
import { AskedCard } from './asked-card.tsx';
import { WaitingRow } from './waiting-row.tsx';

const MOST_SETBACKS = 3;
const MOST_REMEMBERED = 200;

const [read, setRead] = remembered('cart-setbacks-read', v.array(v.string()), []);

/** What waits for this person, what did not go through, and what waits for others. */
export function Inbox(): JSX.Element {
  const { decision, terms } = useCart();
  const disputed = () => [...terms().books.disputed].map((id) => terms().books.get(id)!);
  const waiting = createMemo(() => waitingIn(decision()));
  const asked = () => waiting().filter(({ awaitsMe }) => awaitsMe);
  const others = () => waiting().filter(({ awaitsMe }) => !awaitsMe);
  // A counter-offer's own card tells of the rejection.
  const setbacks = createMemo(() =>
    setbacksIn(decision(), MOST_SETBACKS).filter(
      ({ id, counterOffer }) => !counterOffer && !read().includes(id),
    ),
  );

  return (
    <>
      <Show when={asked().length > 0}>
        <Section class="proposals" title={t('Waiting for you')}>
          <Each of={asked()}>{(each) => <AskedCard waiting={each()} />}</Each>
        </Section>
      </Show>
      <Show when={disputed().length > 0}>
        <Section title={t('Disputed')}>
          <BookingRows bookings={disputed()} />
        </Section>
      </Show>
      <Show when={setbacks().length > 0}>
        <Section title={t('Not applied')}>
          <ul class="list">
            <Each of={setbacks()}>{(each) => <Setback case={each()} />}</Each>
          </ul>
        </Section>
      </Show>
      <Show when={others().length > 0}>
        <Section title={t('Waiting for others')}>
          <ul class="list">
            <Each of={others()}>{(each) => <WaitingRow waiting={each()} />}</Each>
          </ul>
        </Section>
      </Show>
    </>
  );
}

function Setback(props: { case: Case }): JSX.Element {
  const { decision } = useCart();
  return (
    <li class="item">
      <span class="grow">
        <strong>{tell(describeCase(props.case, decision().scene))}</strong>{' '}
        <span class="hint">{tell(describeSetback(props.case, decision().scene))}</span>
      </span>
      <Button small onClick={() => setRead([...read(), props.case.id].slice(-MOST_REMEMBERED))}>
        {t('Got it')}
      </Button>
    </li>
  );
}
