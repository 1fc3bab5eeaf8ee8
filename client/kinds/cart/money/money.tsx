import { ownCapsIn } from '@parley/domain/kinds/cart/consent/private-caps.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Button } from '../../../page/kit/button.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { History } from '../books/history.tsx';
import { useCart } from '../use-cart.ts';
import { Balances } from './balances.tsx';
import { Transfers } from './transfers.tsx';
import { PaymentSheet } from '../books/payment-sheet.tsx';
import { GuardSheet } from './guard-sheet.tsx';
import { CapSheet } from './cap-sheet.tsx';
import { SplitSheet } from './split-sheet.tsx';
import { PayeeSheet } from './payee-sheet.tsx';
import { MandateSheet } from './mandate-sheet.tsx';

const SHEETS = {
  payment: PaymentSheet,
  expense: (props: { onClose(): void }) => <PaymentSheet purpose="other" onClose={props.onClose} />,
  guard: GuardSheet,
  cap: CapSheet,
  split: SplitSheet,
  payee: PayeeSheet,
  mandate: MandateSheet,
};

const WAYS = {
  even: say('Split evenly'),
  shares: say('Split by shares'),
  item: say('Split by item'),
};

export function Money(): JSX.Element {
  const { decision, terms, room, spell } = useCart();
  const [opened, setOpened] = createSignal<keyof typeof SHEETS>();
  const cap = () => ownCapsIn(decision().needs)[0];

  return (
    <>
      <Section
        title={t('Who pays what')}
        aside={
          <Button small icon="edit" onClick={() => setOpened('split')}>
            {tell(WAYS[terms().basket.split.by])}
          </Button>
        }
      >
        <Balances />
        <div class="row wrap">
          <Button class="grow" onClick={() => setOpened('payment')}>
            {t('I paid…')}
          </Button>
          <Button class="grow" icon="plus" onClick={() => setOpened('expense')}>
            {t('Add an expense')}
          </Button>
        </div>
      </Section>
      <Transfers onAddDetails={() => setOpened('payee')} />
      <History />
      <Section title={t('Limits and paying')}>
        <div class="row wrap">
          <Button
            small
            icon={cap() && cap()!.need.rung !== 'shared' ? 'lock' : undefined}
            onClick={() => setOpened('cap')}
          >
            {cap() ? t('My cap: {amount}', { amount: spell(cap()!.amount) }) : t('Set my cap')}
          </Button>
          <Button small onClick={() => setOpened('guard')}>
            {t('Ask first above {amount}', { amount: spell(terms().basket.guard) })}
          </Button>
          <Button small onClick={() => setOpened('payee')}>
            {t('How to pay me back')}
          </Button>
          <Button small onClick={() => setOpened('mandate')}>
            {terms().mandates.has(room().self) ? t('My agent may swap') : t('Let my agent swap')}
          </Button>
        </div>
      </Section>
      <Show when={opened()} keyed>
        {(name) => <Dynamic component={SHEETS[name]} onClose={() => setOpened(undefined)} />}
      </Show>
    </>
  );
}
