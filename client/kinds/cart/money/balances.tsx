import { isGuest, nameOfGuest } from '@parley/domain/kinds/cart/books/expense.ts';
import { claimGuest } from '@parley/domain/kinds/cart/commands/expenses.ts';
import { accountsOf, leftToPayIn, type Account } from '@parley/domain/kinds/cart/money/accounts.ts';
import { For, Show, type JSX } from 'solid-js';
import { Avatar } from '../../../page/kit/avatar.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { MenuItem } from '../../../page/kit/menu-item.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

export function Balances(): JSX.Element {
  const { terms, showSheet } = useCart();
  return (
    <ul class="list">
      <Each of={accountsOf(terms()).accounts}>
        {(account) => <AccountRow account={account()} />}
      </Each>
      <Show when={terms().basket.members.size === 1}>
        <MenuItem
          icon="share"
          title={t('Send the link to the others')}
          onClick={() => showSheet('share')}
        />
      </Show>
    </ul>
  );
}

function AccountRow(props: { account: Account }): JSX.Element {
  const { terms, room, run, nameOf, spell } = useCart();
  const guestsOf = (who: string): string[] =>
    [...terms().books.guests].flatMap(([guest, member]) => (member === who ? guest : []));

  function details(): string {
    const { id, share } = props.account;
    const cap = terms().basket.capOf(id);
    const parts = [
      isGuest(id) && t('not in this room'),
      share > 0 && t('{amount} of the list', { amount: spell(share) }),
      cap < Infinity && t('cap {amount}', { amount: spell(cap) }),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  function balance(): string {
    const { id, balance: owed } = props.account;
    const amount = spell(Math.abs(owed));
    if (owed === 0)
      return terms().books.size > 0 && leftToPayIn(terms(), id) === 0 ? t('settled') : '';
    return owed > 0 ? t('gets {amount} back', { amount }) : t('owes {amount}', { amount });
  }

  return (
    <li class="item">
      <Avatar name={nameOf(props.account.id)} />
      <span class="grow">
        <strong>{nameOf(props.account.id)}</strong> <span class="hint">{details()}</span>{' '}
        <Show when={isGuest(props.account.id) && guestsOf(room().self).length === 0}>
          <button
            type="button"
            class="link hint"
            onClick={() => run(claimGuest, { guest: props.account.id, isMe: true })}
          >
            {t('I am {name}', { name: nameOf(props.account.id) })}
          </button>
        </Show>
        <For each={props.account.id === room().self ? guestsOf(room().self) : []}>
          {(guest) => (
            <button
              type="button"
              class="link hint"
              onClick={() => run(claimGuest, { guest, isMe: false })}
            >
              {t('I am not {name} of the import', { name: nameOfGuest(guest) })}
            </button>
          )}
        </For>
      </span>{' '}
      <span class="cart-amount">{balance()}</span>
    </li>
  );
}
