import { stepReaching, stepWithin } from '@parley/domain/kinds/cart/consent/allowance.ts';
import { ownCapsIn } from '@parley/domain/kinds/cart/consent/private-caps.ts';
import type { Result } from '@parley/domain/result.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Choice } from '../../../page/kit/fields.tsx';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { StepUpSheet } from '../../../page/needs/ladder.tsx';

export function CapSheet(props: { onClose(): void }): JSX.Element {
  const { decision, terms, spell, propose, change } = useCart();
  const [first] = ownCapsIn(decision().needs);
  const [isPrivate, setPrivate] = createSignal(first?.need.rung !== 'shared');
  const [isWeighing, setWeighing] = createSignal(false);
  const rung = () => ownCapsIn(decision().needs)[0]?.need.rung;
  const isAmountShown = (): boolean => rung() === 'map' || rung() === 'topic';

  const [cap, setCap] = createSignal(first?.amount);

  function readCap(text: string): void {
    const amount = amountIn(text, terms().currency);
    setCap(amount.ok && amount.value > 0 ? amount.value : undefined);
  }

  function whatShows(): string {
    const amount = cap();
    if (amount === undefined)
      return t(
        'The others can learn that someone has a cap, and which two round amounts it lies between.',
      );
    return t(
      'The others can learn that someone’s cap is between {low} and {high}. It says yes by itself up to {low}. Above that you are asked, and only your own answers tell more.',
      { low: spell(stepWithin(amount)), high: spell(stepReaching(amount + 1)) },
    );
  }

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const amount = amountIn(typed('cap'), terms().currency);
    return amount.ok
      ? propose({ type: 'budget', amount: amount.value, private: isPrivate() })
      : amount;
  }

  return (
    <Sheet title={t('Your cap')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <div onInput={({ target }) => readCap((target as HTMLInputElement).value)}>
          <AmountField
            name="cap"
            label={t('You pay at most')}
            hint={t(
              'A change that would lift your share of the list above this waits for you. What is paid for counts no more.',
            )}
            currency={terms().currency}
            amount={first?.amount}
            required
          />
        </div>
        <Choice
          label={t('Who sees it')}
          value={isPrivate()}
          onChange={setPrivate}
          choices={[
            { value: false, label: t('Shared'), icon: 'people' },
            { value: true, label: t('Private'), icon: 'lock' },
          ]}
        />
        <Show
          when={isPrivate()}
          fallback={<p class="hint">{t('Everyone reads it, with your name.')}</p>}
        >
          <Show
            when={!isAmountShown()}
            fallback={
              <p class="hint">{t('The others see the amount, but not whose cap it is.')}</p>
            }
          >
            <p class="hint">{whatShows()}</p>
            <p class="hint">{t('While you are offline, larger additions wait for your device.')}</p>
          </Show>
        </Show>
      </Form>
      <Show when={rung() === 'quiet'}>
        <Button onClick={() => setWeighing(true)}>{t('Show the amount without my name…')}</Button>
      </Show>
      <Show when={isWeighing()}>
        <StepUpSheet need={first!.need} rung="map" onClose={() => setWeighing(false)} />
      </Show>
      <Show when={first}>
        <Button
          look="quiet"
          onClick={() => (props.onClose(), change({ type: 'budget', amount: null }))}
        >
          {t('Remove my cap')}
        </Button>
      </Show>
    </Sheet>
  );
}
