import { onlyChanged } from '@parley/domain/decision/edits.ts';
import { lacksPrice } from '@parley/domain/kinds/cart/books/purchase.ts';
import type { Line } from '@parley/domain/kinds/cart/list/line.ts';
import { MOST_OF_ONE } from '@parley/domain/kinds/cart/list/change.ts';
import { fitOf } from '@parley/domain/kinds/cart/needs/fit.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { createSignal, Index, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { Mark } from '../../../page/kit/mark.tsx';
import { MenuItem } from '../../../page/kit/menu-item.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { DetailFields, goodsIn } from '../catalogue/goods-fields.tsx';
import { OtherItem } from '../catalogue/other-item.tsx';
import { TagsField } from '../catalogue/tags-field.tsx';
import { OutsideLink } from '../outside-link.tsx';
import { useCart, type Request } from '../use-cart.ts';

/** What is done most in a shop comes last, nearest the thumb. */
export function LineSheet(props: { line: Line; onClose(): void }): JSX.Element {
  const { decision, terms, room, nameOf, spell, change } = useCart();
  const [task, setTask] = createSignal<'swap' | 'amend' | 'price'>();
  const line = props.line.id;
  const isMissing = (): boolean => terms().basket.ticks.get(line)?.state === 'out_of_stock';
  const isMine = (): boolean => props.line.claimedBy === room().self;

  function finishWith(request: Request): Promise<unknown> {
    props.onClose();
    return change(request);
  }

  async function claim(): Promise<unknown> {
    if (!lacksPrice(terms().basket, { ...props.line, claimedBy: room().self }))
      return finishWith({ type: 'claim', line });
    setTask('price');
    return change({ type: 'claim', line });
  }

  function story(): string {
    const { addedBy, claimedBy, goods } = props.line;
    const parts = [
      goods.price !== undefined && t('{amount} each', { amount: spell(goods.price) }),
      t('added by {name}', { name: nameOf(addedBy) }),
      claimedBy && t('claimed by {name}', { name: nameOf(claimedBy) }),
      goods.tags.join(', '),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  return (
    <Sheet title={props.line.goods.name} onClose={props.onClose}>
      <Switch>
        <Match when={task() === 'swap'}>
          <OtherItem
            like={props.line.goods}
            onPick={(item) => finishWith({ type: 'swap', line, item })}
          />
        </Match>
        <Match when={task() === 'amend'}>
          <DetailsForm line={props.line} onSaved={props.onClose} />
        </Match>
        <Match when={task() === 'price'}>
          <PriceForm line={line} onSaved={props.onClose} />
        </Match>
        <Match when>
          <div class="stack tight">
            <p class="hint">{story()}</p>
            <Index each={fitOf(decision(), props.line.goods).answers}>
              {(each) => (
                <p class="row hint">
                  <Mark answer={each().answer} />
                  {tell(each().need.label)}
                </p>
              )}
            </Index>
            <Show when={props.line.goods.link}>{(link) => <OutsideLink href={link()} />}</Show>
          </div>
          <ul class="list">
            <MenuItem
              icon="trash"
              title={t('Remove')}
              onClick={() => finishWith({ type: 'remove', line })}
            />
            <MenuItem
              icon="edit"
              title={isTyped(props.line) ? t('Price, shop and diets') : t('Price, shop and link')}
              onClick={() => setTask('amend')}
            />
            <MenuItem
              icon="M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4"
              title={t('Swap for something else')}
              onClick={() => setTask('swap')}
            />
            <MenuItem
              icon="person"
              title={isMine() ? t('Release my claim') : t('Claim it')}
              hint={isMine() ? undefined : t('Nobody can take or double it without asking you')}
              onClick={() => (isMine() ? finishWith({ type: 'release', line }) : claim())}
            />
            <MenuItem
              icon="alert"
              title={isMissing() ? t('Back in stock') : t('Out of stock')}
              onClick={() =>
                finishWith({ type: 'tick', line, state: isMissing() ? 'open' : 'out_of_stock' })
              }
            />
          </ul>
          <Quantity
            quantity={props.line.quantity}
            onSet={(quantity) => finishWith({ type: 'quantity', line, quantity })}
          />
        </Match>
      </Switch>
    </Sheet>
  );
}

const isTyped = ({ goods }: Line): boolean => goods.id === undefined;

function DetailsForm(props: { line: Line; onSaved(): void }): JSX.Element {
  const { terms, propose } = useCart();
  const { id: line, goods: seen } = untrack(() => props.line);
  function amend(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const goods = goodsIn(typed, terms().currency, seen.name);
    if (!goods.ok) return goods;
    const { price = null, shop = null, link = null, tags } = goods.value;
    const details = { price, shop, link, ...(seen.id === undefined && { tags }) };
    return propose({ type: 'amend', line, ...onlyChanged(seen, details) });
  }
  return (
    <Form action={t('Save')} save={amend} onSaved={props.onSaved}>
      <DetailFields goods={seen} />
      <Show when={isTyped(props.line)}>
        <TagsField first={seen.tags} />
      </Show>
    </Form>
  );
}

function PriceForm(props: { line: string; onSaved(): void }): JSX.Element {
  const { terms, propose } = useCart();
  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    if (!typed('price')) return ok(undefined);
    const price = amountIn(typed('price'), terms().currency);
    return price.ok ? propose({ type: 'amend', line: props.line, price: price.value }) : price;
  }
  return (
    <Form action={t('Save')} save={save} onSaved={props.onSaved}>
      <AmountField
        name="price"
        label={t('Price of one')}
        hint={t(
          'You pay for what you claim. If you do not know the price yet, whoever pays is asked.',
        )}
        currency={terms().currency}
      />
    </Form>
  );
}

/** Counted up here and proposed once, so that three taps are not three requests. */
function Quantity(props: { quantity: number; onSet(quantity: number): unknown }): JSX.Element {
  const [chosen, choose] = createSignal<number>();
  const shown = (): number => chosen() ?? props.quantity;
  return (
    <div class="row cart-quantity" role="group" aria-label={t('Quantity')}>
      <Button
        icon="M5 12h14"
        label={t('One fewer')}
        disabled={shown() <= 1}
        onClick={() => choose(shown() - 1)}
      />
      <output>{shown()}</output>
      <Button
        icon="plus"
        label={t('One more')}
        disabled={shown() >= MOST_OF_ONE}
        onClick={() => choose(shown() + 1)}
      />
      <Button
        look="primary"
        class="grow"
        disabled={shown() === props.quantity}
        onClick={() => props.onSet(shown())}
      >
        {t('Set the quantity')}
      </Button>
    </div>
  );
}
