import {
  productMeantBy,
  type TypedItem,
  type TypedLine,
} from '@parley/domain/kinds/cart/list/typed-items.ts';
import { For, Index, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** How typed lines are read, and a choice wherever a line has several readings. */
export function TypedLines(props: {
  lines: readonly TypedLine[];
  chosen: Readonly<Record<string, number>>;
  onChoose(line: string, reading: number): void;
}): JSX.Element {
  const { terms, spell } = useCart();

  function describe(typed: TypedItem): string {
    const { name, price } = productMeantBy(typed, terms().products) ?? typed;
    const { quantity } = typed;
    const item = quantity > 1 ? `${quantity} × ${name}` : name;
    if (price === undefined) return t('{item}, no price', { item });
    const total = spell(price * quantity);
    return quantity > 1
      ? t('{item} at {price} each, {total} in all', { item, price: spell(price), total })
      : t('{item} for {total}', { item, total });
  }

  function describeOnly({ text, readings: [only] }: TypedLine): JSX.Element {
    return only ? describe(only) : <span class="hint">{t('“{text}” is no item', { text })}</span>;
  }

  return (
    <ul class="cart-typed" aria-label={t('How it is read')}>
      <Index each={props.lines}>
        {(line) => (
          <li>
            <Show when={line().readings.length > 1} fallback={describeOnly(line())}>
              <fieldset>
                <legend>{t('Which is “{text}”?', { text: line().text })}</legend>
                <For each={line().readings}>
                  {(reading, at) => (
                    <Button
                      look="chip"
                      aria-pressed={props.chosen[line().text] === at()}
                      onClick={() => props.onChoose(line().text, at())}
                    >
                      {describe(reading)}
                    </Button>
                  )}
                </For>
              </fieldset>
            </Show>
          </li>
        )}
      </Index>
    </ul>
  );
}
