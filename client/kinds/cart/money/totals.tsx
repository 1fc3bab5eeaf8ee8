import { ownCapsIn } from '@parley/domain/kinds/cart/consent/private-caps.ts';
import { isPriced } from '@parley/domain/kinds/cart/list/line.ts';
import { accountOf, accountsOf, cappedShareOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { Index, Show, type JSX } from 'solid-js';
import { Notice } from '../../../page/kit/notice.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** The sums, and any cap that is passed: by consent, or because someone left or paid more. */
export function Totals(): JSX.Element {
  const { decision, terms, room, nameOf, spell } = useCart();
  const share = (): number => accountOf(terms(), room().self).share;
  const total = (): number => accountsOf(terms()).total;
  const balance = (): number => accountOf(terms(), room().self).balance;
  const capped = (who: string): number => cappedShareOf(terms(), who);
  function caption(): string {
    const count = terms()
      .basket.inStock()
      .filter((line) => !isPriced(line)).length;
    return count > 0
      ? t('and {count} item without a price|and {count} items without a price', { count })
      : t('on the list');
  }
  const overCap = () =>
    accountsOf(terms()).accounts.filter(({ id }) => capped(id) > terms().basket.capOf(id));
  const passedInPrivate = () =>
    ownCapsIn(decision().needs).find(
      ({ need, amount }) => need.rung !== 'shared' && capped(room().self) > amount,
    );

  return (
    <>
      <div class="cart-totals" role="status" aria-label={t('Totals')}>
        <Show when={total() > 0}>
          <p>
            <strong>{spell(total())}</strong> <span class="hint">{caption()}</span>
          </p>
          <p>
            <strong>{spell(share())}</strong> <span class="hint">{t('your share')}</span>
          </p>
        </Show>
        <Show when={balance() !== 0}>
          <p>
            <strong>{spell(Math.abs(balance()))}</strong>{' '}
            <span class="hint">{balance() < 0 ? t('you owe') : t('you get back')}</span>
          </p>
        </Show>
      </div>
      <Index each={overCap()}>
        {(account) => (
          <Notice tone="out" icon="alert">
            {t('{name}’s share of {share} is above their cap of {cap}.', {
              name: nameOf(account().id),
              share: spell(capped(account().id)),
              cap: spell(terms().basket.capOf(account().id)),
            })}
          </Notice>
        )}
      </Index>
      <Show when={passedInPrivate()}>
        {(cap) => (
          <Notice tone="yours" icon="lock">
            {t('Your share is above your private cap of {cap}. Only you see this.', {
              cap: spell(cap().amount),
            })}
          </Notice>
        )}
      </Show>
    </>
  );
}
