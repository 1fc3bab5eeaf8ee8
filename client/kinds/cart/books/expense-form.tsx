import { dayAt } from '@parley/domain/calendar/zones.ts';
import type { Booking } from '@parley/domain/kinds/cart/books/books.ts';
import { amountOf, LONGEST_TITLE, type Person } from '@parley/domain/kinds/cart/books/expense.ts';
import { expenseAsked } from '@parley/domain/kinds/cart/books/request.ts';
import { addExpense } from '@parley/domain/kinds/cart/commands/expenses.ts';
import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import type { Result } from '@parley/domain/result.ts';
import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import { createStore } from 'solid-js/store';
import { Field, TextField } from '../../../page/kit/fields.tsx';
import { CurrencyField, Form } from '../../../page/kit/form.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { blankValues, requestFrom, SEVERAL, valuesOf } from './expense-fields.ts';

/** A new expense, or a correction. Each share is shown as it will be saved. */
export function ExpenseForm(props: { correcting?: Booking; onSaved(): void }): JSX.Element {
  const { decision, terms, session, nameOf, spell, note } = useCart();
  const before = untrack(() => props.correcting);
  const { scene } = untrack(decision);
  const { chance, zone } = session.surroundings;
  const today = dayAt(chance.now(), zone);
  const named = before ? [...before.expense.paid, ...before.expense.shares] : [];
  const people = [
    ...new Set([
      ...accountsOf(scene.terms).accounts.map(({ id }) => id),
      ...scene.terms.books.merged(named).keys(),
    ]),
  ];
  const first = before ? valuesOf(scene, before, people) : blankValues(scene, today);
  const [values, setValues] = createStore({ ...first });
  const isTransfer = first.sort === 'transfer';
  const isForeign = (): boolean => values.currency !== terms().currency;

  const request = createMemo(() => requestFrom(values, people, before));
  const preview = createMemo(() => {
    const asked = request();
    const expense = asked.ok ? expenseAsked(decision().scene, asked.value, today) : asked;
    return expense.ok ? expense.value : undefined;
  });
  const shareOf = (who: Person) => preview()?.shares.find(([each]) => each === who)?.[1];

  function save(): Result<unknown> | Promise<Result<unknown>> {
    const asked = request();
    return asked.ok ? note(addExpense, asked.value) : asked;
  }

  /** The attributes that tie a field to its value. */
  const bound = (name: string) => ({
    name,
    value: untrack(() => values[name] ?? ''),
    autocomplete: 'off',
  });

  function read({ target }: InputEvent): void {
    const { name, type, checked, value } = target as HTMLInputElement;
    if (name === 'refund') setValues('sort', checked ? 'refund' : 'expense');
    else setValues(name, type === 'checkbox' && !checked ? '' : value);
  }

  return (
    <Form action={t('Save')} save={save} onSaved={props.onSaved}>
      <div class="stack" onInput={read}>
        <Show when={!isTransfer}>
          <TextField
            {...bound('title')}
            label={t('What for')}
            maxLength={LONGEST_TITLE}
            required={!before}
          />
        </Show>
        <div class="cart-pair">
          <TextField {...bound('amount')} label={t('Amount')} inputmode="decimal" required />
          <CurrencyField first={first.currency!} />
        </div>
        <Show when={isForeign()}>
          <TextField
            {...bound('rate')}
            label={t('1 {currency} in {home}', {
              currency: values.currency!,
              home: terms().currency,
            })}
            hint={preview() && t('That makes {amount}.', { amount: spell(amountOf(preview()!)) })}
            inputmode="decimal"
            required
          />
        </Show>
        <div class="cart-pair even">
          <Show when={!isTransfer}>
            <Field label={values.sort === 'refund' ? t('Received by') : t('Paid by')}>
              <select name="payer">
                <For each={[...people, SEVERAL]}>
                  {(who) => (
                    <option value={who} selected={who === first.payer}>
                      {who === SEVERAL ? t('Several people') : nameOf(who)}
                    </option>
                  )}
                </For>
              </select>
            </Field>
          </Show>
          <TextField {...bound('date')} label={t('Date')} type="date" required />
        </div>
        <Show when={values.payer === SEVERAL}>
          <div class="cart-weights">
            <For each={people}>
              {(who) => (
                <TextField
                  {...bound(`paid ${who}`)}
                  label={t('{name} paid', { name: nameOf(who) })}
                  inputmode="decimal"
                />
              )}
            </For>
          </div>
        </Show>
        <Show when={!isTransfer}>
          <Field
            label={t('How to split')}
            hint={values.way === 'exact' ? t('Those left blank share the rest evenly.') : undefined}
          >
            <select name="way">
              <For
                each={[
                  ['even', t('Evenly')],
                  ['shares', t('By shares')],
                  ['exact', t('By amounts')],
                  ...(before?.lines.some(({ claimedBy }) => claimedBy)
                    ? [['item', t('By item')]]
                    : []),
                ]}
              >
                {([way, label]) => (
                  <option value={way} selected={way === first.way}>
                    {label}
                  </option>
                )}
              </For>
            </select>
          </Field>
          <ul class="list cart-sharers" aria-label={t('Who shares it')}>
            <For each={people}>
              {(who) => (
                <li class="item">
                  <label class="checkbox">
                    <input type="checkbox" name={`in ${who}`} checked={!!first[`in ${who}`]} />
                    <span>{nameOf(who)}</span>
                  </label>
                  <Show when={values[`in ${who}`] && values.way === 'shares'}>
                    <input
                      {...bound(`weight ${who}`)}
                      placeholder="1"
                      inputmode="numeric"
                      aria-label={t('Shares of {name}', { name: nameOf(who) })}
                    />
                  </Show>
                  <Show when={values[`in ${who}`] && values.way === 'exact'}>
                    <input
                      {...bound(`exact ${who}`)}
                      inputmode="decimal"
                      aria-label={t('Amount for {name}', { name: nameOf(who) })}
                    />
                  </Show>
                  <span class="cart-amount">{shareOf(who) ? spell(shareOf(who)!) : ''}</span>
                </li>
              )}
            </For>
          </ul>
          <label class="checkbox">
            <input type="checkbox" name="refund" checked={first.sort === 'refund'} />
            <span>{t('This is money that came back')}</span>
          </label>
        </Show>
      </div>
    </Form>
  );
}
