import { byShop } from '@parley/domain/kinds/cart/list/by-shop.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { LineRow } from './line-row.tsx';
import { LineSheet } from './line-sheet.tsx';

/** A row that is ticked stays where it is, so that nothing moves under a thumb. */
export function ShoppingList(): JSX.Element {
  const { terms } = useCart();
  const shops = createMemo(() => byShop(terms().basket.lines.values()));
  const [opened, setOpened] = createSignal('');
  const first = new Set(terms().basket.lines.keys());
  const stateOf = ({ id }: { id: string }) => terms().basket.ticks.get(id)?.state;

  return (
    <div class="cart-shops">
      <Each of={shops()}>
        {(each) => (
          <Section
            title={each().shop ?? (shops().length > 1 ? t('Any shop') : t('The list'))}
            aside={
              <span class="hint">
                {t('{done} of {all}', {
                  done: each().lines.filter((line) => stateOf(line) === 'bought').length,
                  all: each().lines.filter((line) => stateOf(line) !== 'out_of_stock').length,
                })}
              </span>
            }
          >
            <ul class="list">
              <Each of={each().lines}>
                {(line) => (
                  <LineRow
                    line={line()}
                    isNew={!first.has(line().id)}
                    onOpen={() => setOpened(line().id)}
                  />
                )}
              </Each>
            </ul>
          </Section>
        )}
      </Each>
      <Show when={shops().length === 0}>
        <p class="empty">
          {t('The list is empty. Type or paste what to buy below. Prices can wait.')}
        </p>
      </Show>
      <Show when={terms().basket.lines.get(opened())}>
        {(line) => <LineSheet line={line()} onClose={() => setOpened('')} />}
      </Show>
    </div>
  );
}
