import { writeAmount, type Amount } from '@parley/domain/money/amount.ts';
import { readAmount } from '@parley/domain/money/read-amount.ts';
import { currencyDigits } from '@parley/domain/money/currency.ts';
import type { Refusal, Result } from '@parley/domain/result.ts';
import { createSignal, For, onMount, untrack, type JSX } from 'solid-js';
import { Button } from './button.tsx';
import { Field, TextField } from './fields.tsx';
import { keepDraftOf } from './form-draft.ts';
import { Trouble } from './notice.tsx';
import { t } from '../language.ts';

/** A form's fields by name, trimmed. One that is not there is empty. */
export type Typed = (name: string) => string;

export function typedIn(form: HTMLFormElement): Typed {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? '').trim();
}

/** It stays as typed, with the cause, if saving is refused. Its named fields survive a reload. */
export function Form(props: {
  action: string;
  save(typed: Typed): Result<unknown> | Promise<Result<unknown>>;
  onSaved(): void;
  children: JSX.Element;
}): JSX.Element {
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);
  let form!: HTMLFormElement;
  onMount(() => keepDraftOf(form));
  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (isBusy()) return;
    setBusy(true);
    const saving = Promise.resolve(props.save(typedIn(event.currentTarget)));
    const saved = await saving.finally(() => setBusy(false));
    if (saved.ok) props.onSaved();
    else setRefusal(saved);
  }
  return (
    <form ref={form} class="stack" onSubmit={submit} onInput={() => setRefusal(undefined)}>
      {props.children}
      <Trouble refusal={refusal()} />
      <Button type="submit" look="primary" aria-busy={isBusy() || undefined}>
        {props.action}
      </Button>
    </form>
  );
}

export function AmountField(props: {
  name: string;
  label: string;
  hint?: string;
  currency: string;
  amount?: Amount;
  required?: boolean;
}): JSX.Element {
  // Read once: someone else's change must not replace what is being typed.
  const first = untrack(() =>
    props.amount === undefined ? '' : inField(props.amount, props.currency),
  );
  return (
    <TextField
      name={props.name}
      label={t('{label} ({currency})', { label: props.label, currency: props.currency })}
      hint={props.hint}
      inputmode="decimal"
      autocomplete="off"
      required={props.required}
      value={first}
    />
  );
}

export function CurrencyField(props: {
  first: string;
  onChange?(currency: string): void;
}): JSX.Element {
  const codes = untrack(() => [...new Set([props.first, ...Intl.supportedValuesOf('currency')])]);
  return (
    <Field label={t('Currency')}>
      <select name="currency" onChange={(event) => props.onChange?.(event.currentTarget.value)}>
        <For each={codes}>{(code) => <option>{code}</option>}</For>
      </select>
    </Field>
  );
}

/** An empty field is nothing. */
export function amountIn(text: string, currency: string): Result<Amount> {
  return readAmount(text || '0', currency);
}

/** Whole amounts are bare, and 1.250 dinars get a fourth decimal so as not to read as thousands. */
export function inField(amount: Amount, currency: string): string {
  const written = writeAmount(amount, currency).replace(/\.0+$/, '');
  return currencyDigits(currency) === 3 && written.includes('.') ? `${written}0` : written;
}
