import { setPayee } from '@parley/domain/kinds/cart/commands/payee.ts';
import { LONGEST_HOLDER } from '@parley/domain/kinds/cart/entries.ts';
import { LONGEST_LINK } from '@parley/domain/words/text.ts';
import type { JSX } from 'solid-js';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

export function PayeeSheet(props: { onClose(): void }): JSX.Element {
  const { terms, room, session } = useCart();
  const seen = terms().payees.get(room().self) ?? {};
  const { account, link } = seen;
  return (
    <Sheet title={t('How to pay me back')} onClose={props.onClose}>
      <Form
        action={t('Save')}
        save={(typed) =>
          session.run(setPayee, {
            holder: typed('holder'),
            iban: typed('iban'),
            link: typed('link'),
            seen,
          })
        }
        onSaved={props.onClose}
      >
        <p class="hint">{t('Give either, or both. Everyone in this room can read them.')}</p>
        <TextField
          name="link"
          label={t('Payment link')}
          hint={t('Such as your paypal.me or revolut.me address.')}
          inputmode="url"
          maxLength={LONGEST_LINK}
          value={link ?? ''}
        />
        <TextField
          name="iban"
          label={t('IBAN')}
          spellcheck={false}
          maxLength={60}
          value={account?.iban ?? ''}
        />
        <TextField
          name="holder"
          label={t('Account holder')}
          autocomplete="name"
          maxLength={LONGEST_HOLDER}
          value={account?.holder ?? ''}
        />
      </Form>
    </Sheet>
  );
}
