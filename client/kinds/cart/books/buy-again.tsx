import { addLines } from '@parley/domain/kinds/cart/commands/proposing.ts';
import { costOf, isPriced, type Line } from '@parley/domain/kinds/cart/list/line.ts';
import { buyOf } from '@parley/domain/kinds/cart/list/same-buy.ts';
import { lineInWords } from '@parley/domain/kinds/cart/wording.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** A purchase's items, each one tap from the list. They come back without their claims. */
export function BuyAgain(props: { lines: readonly Line[] }): JSX.Element {
  const { terms, run, nameOf, spell } = useCart();
  const wanted = createMemo(() => {
    const { basket, changes } = terms();
    const toBuy = [...basket.lines.values()].filter(
      ({ id }) => basket.ticks.get(id)?.state !== 'bought',
    );
    const waiting = [...changes.pending].flatMap(({ content: { change } }) =>
      change.type === 'add' ? [change] : [],
    );
    return new Set([...toBuy, ...waiting].map(({ goods }) => buyOf(goods)));
  });
  const isWanted = ({ goods }: Line): boolean => wanted().has(buyOf(goods));
  const missing = () => props.lines.filter((line) => !isWanted(line));
  const add = (lines: readonly Line[]) =>
    run(addLines, { lines: lines.map(({ goods, quantity }) => ({ ...goods, quantity })) });

  return (
    <Section
      title={t('Bought')}
      aside={
        <Button small icon="plus" disabled={missing().length === 0} onClick={() => add(missing())}>
          {t('Buy all again')}
        </Button>
      }
    >
      <ul class="list">
        <Each of={props.lines}>
          {(line) => (
            <li class="item">
              <span class="grow">
                {lineInWords(line())}{' '}
                <span class="hint">
                  {[
                    line().claimedBy && nameOf(line().claimedBy!),
                    isWanted(line()) && t('On the list'),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <Show when={isPriced(line())}>
                <span class="cart-amount">{spell(costOf(line()))}</span>
              </Show>
              <Button
                small
                icon={isWanted(line()) ? 'check' : 'plus'}
                label={t('Buy {item} again', { item: line().goods.name })}
                disabled={isWanted(line())}
                onClick={() => add([line()])}
              />
            </li>
          )}
        </Each>
      </ul>
    </Section>
  );
}
