import { markPaid } from '@parley/domain/kinds/cart/commands/paying.ts';
import type { Transfer } from '@parley/domain/kinds/cart/money/settle-up.ts';
import { epcCodeFor, paymentLinkFor } from '@parley/domain/kinds/cart/money/ways-to-pay.ts';
import type { Person } from '@parley/domain/kinds/cart/books/expense.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { copy } from '../../../page/kit/hand-over.ts';
import { QrCode } from '../../../page/kit/qr-code.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { OutsideLink } from '../outside-link.tsx';
import { useCart } from '../use-cart.ts';

export function PaySheet(props: { transfer: Transfer<Person>; onClose(): void }): JSX.Element {
  const { decision, terms, note, nameOf, spell } = useCart();
  const payee = () => terms().payees.get(props.transfer.to) ?? {};
  const name = (): string => nameOf(props.transfer.to);
  const code = () => epcCodeFor(payee(), props.transfer.amount, terms().currency, decision().title);

  async function markSent(): Promise<unknown> {
    const { amount, to } = props.transfer;
    props.onClose();
    return reported(await note(markPaid, { amount, to }));
  }

  return (
    <Sheet
      title={t('Pay {name} {amount}', { name: name(), amount: spell(props.transfer.amount) })}
      onClose={props.onClose}
    >
      <Show when={code()}>
        {(text) => (
          <>
            <p class="hint" aria-hidden="true">
              {t('A code for your banking app to scan')}
            </p>
            <QrCode text={text()} correction="M" label={t('A code for your banking app to scan')} />
          </>
        )}
      </Show>
      <Show when={payee().account}>
        {(account) => (
          <div class="row">
            <p class="grow">
              <strong>{account().holder}</strong>
              <br />
              {account().iban.replace(/.{4}(?=.)/g, '$& ')}
            </p>
            <Button icon="copy" label={t('Copy the IBAN')} onClick={() => copy(account().iban)} />
          </div>
        )}
      </Show>
      <Show when={paymentLinkFor(payee(), props.transfer.amount, terms().currency)}>
        {(link) => <OutsideLink href={link()} />}
      </Show>
      <Show when={!payee().account && !payee().link}>
        <p class="hint">
          {t('{name} has given no IBAN or payment link. Pay in cash, or ask them for one.', {
            name: name(),
          })}
        </p>
      </Show>
      <Button look="primary" icon="check" onClick={markSent}>
        {t('I have paid it')}
      </Button>
    </Sheet>
  );
}
