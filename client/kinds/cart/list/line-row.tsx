import { lacksPrice } from '@parley/domain/kinds/cart/books/purchase.ts';
import { waitingOf } from '@parley/domain/kinds/cart/consent/inbox.ts';
import { costOf, type Line } from '@parley/domain/kinds/cart/list/line.ts';
import { substitutesFor } from '@parley/domain/kinds/cart/needs/fit.ts';
import { lineInWords } from '@parley/domain/kinds/cart/wording.ts';
import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Checkbox } from '../../../page/kit/fields.tsx';
import { Icon } from '../../../page/kit/icon.tsx';
import { t } from '../../../page/language.ts';
import { ProductRows } from '../catalogue/product-rows.tsx';
import { useCart } from '../use-cart.ts';
import { FitTag } from './fit-tag.tsx';

export function LineRow(props: { line: Line; isNew: boolean; onOpen(): void }): JSX.Element {
  const { decision, terms, room, nameOf, spell, change, waitingFor } = useCart();
  const state = () => terms().basket.ticks.get(props.line.id)?.state;
  const pending = createMemo(() =>
    [...terms().changes.pending].findLast(({ subject }) => subject?.id === props.line.id),
  );
  const tick = (isBought: boolean) =>
    change({ type: 'tick', line: props.line.id, state: isBought ? 'bought' : 'open' });

  // What the person has just added comes into sight.
  let row!: HTMLLIElement;
  onMount(
    () =>
      props.isNew && props.line.addedBy === room().self && row.scrollIntoView({ block: 'nearest' }),
  );

  return (
    <li ref={row} class="cart-line" classList={{ bought: state() === 'bought' }}>
      <div class="row">
        <Checkbox checked={state() === 'bought'} onChange={tick}>
          <span class="grow">
            <strong>{lineInWords(props.line)}</strong>{' '}
            <span class="facts">
              <Show when={state() === 'out_of_stock'}>
                <span class="tag out">{t('Out of stock')}</span>{' '}
              </Show>
              <Show when={props.line.claimedBy}>
                {(member) => (
                  <span class="tag">
                    <Icon shape="person" />
                    {member() === room().self ? t('Yours') : nameOf(member())}
                  </span>
                )}
              </Show>{' '}
              <Show when={lacksPrice(terms().basket, props.line)}>
                <span class="tag unverified">{t('Needs a price')}</span>{' '}
              </Show>
              <Show when={pending()}>
                {(each) => (
                  <span class="tag">
                    <Icon shape="clock" />
                    {waitingFor(waitingOf(decision(), each()))}
                  </span>
                )}
              </Show>{' '}
              <FitTag goods={props.line.goods} />
            </span>
          </span>{' '}
          <Show when={props.line.goods.price !== undefined}>
            <span class="cart-amount">{spell(costOf(props.line))}</span>
          </Show>
        </Checkbox>
        <Button
          look="quiet"
          icon="more"
          label={t('More about {item}', { item: props.line.goods.name })}
          onClick={props.onOpen}
        />
      </div>
      <Show when={state() === 'out_of_stock' && !pending()}>
        <Substitutes line={props.line} />
      </Show>
    </li>
  );
}

function Substitutes(props: { line: Line }): JSX.Element {
  const { decision, change } = useCart();
  const products = createMemo(() => substitutesFor(decision(), props.line));
  return (
    <div
      class="cart-substitutes stack tight"
      role="group"
      aria-label={t('Instead of {item}', { item: props.line.goods.name })}
    >
      <Show when={decision().scene.world.products.length > 0}>
        <p class="hint">
          {products().length > 0
            ? t('Tap one to take it instead:')
            : t('Nothing like it in the catalogue is known to fit everyone.')}
        </p>
      </Show>
      <ProductRows
        products={products()}
        inShop={props.line.goods.shop}
        icon="forward"
        onPick={({ id }) => change({ type: 'swap', line: props.line.id, item: id })}
      />
      <Button small look="quiet" onClick={() => change({ type: 'remove', line: props.line.id })}>
        {t('Do without it')}
      </Button>
    </div>
  );
}
