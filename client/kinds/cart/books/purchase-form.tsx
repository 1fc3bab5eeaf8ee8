import { lacksPrice, linesToPay, unpaidLines } from '@parley/domain/kinds/cart/books/purchase.ts';
import type { Parts } from '@parley/domain/kinds/cart/books/expense.ts';
import { closePurchase } from '@parley/domain/kinds/cart/commands/paying.ts';
import { costOf, isPriced, totalOf, type Line } from '@parley/domain/kinds/cart/list/line.ts';
import { lineInWords } from '@parley/domain/kinds/cart/wording.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createMemo, createSignal, Index, untrack, type JSX } from 'solid-js';
import { Each } from '../../../page/kit/each.tsx';
import { Checkbox, TextField } from '../../../page/kit/fields.tsx';
import { amountIn, Form, inField } from '../../../page/kit/form.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** Pays for lines of the list: what this person ticked, or with no ticks, all of it. */
export function PurchaseForm(props: { onSaved(): void }): JSX.Element {
  const { terms, room, nameOf, spell, note } = useCart();
  const first = untrack(() => linesToPay(terms(), room().self));
  const [chosen, setChosen] = createSignal(new Set(first.map(({ id }) => id)));
  const [prices, setPrices] = createSignal<Record<string, string>>({});
  const [receipt, setReceipt] = createSignal<string>();
  const read = (text: string) => amountIn(text, terms().currency);

  const listed = createMemo(() => unpaidLines(terms()).filter(({ id }) => chosen().has(id)));
  const unpriced = () => listed().filter((line) => lacksPrice(terms().basket, line));
  const lines = createMemo(() =>
    listed().map((line): Line => {
      const price = prices()[line.id] ? read(prices()[line.id]!) : undefined;
      return price?.ok ? { ...line, goods: { ...line.goods, price: price.value } } : line;
    }),
  );
  const suggested = (): string =>
    lines().every(isPriced) && totalOf(lines()) > 0
      ? inField(totalOf(lines()), terms().currency)
      : '';
  const amount = () => read(receipt() ?? suggested());
  function shares(): [string, number][] {
    const paid = amount();
    if (!paid.ok || lines().some((line) => lacksPrice(terms().basket, line))) return [];
    return [...terms().basket.sharesFor(lines(), paid.value)].filter(([, share]) => share > 0);
  }

  function choose(id: string, isChosen: boolean): void {
    const next = new Set(chosen());
    if (isChosen) next.add(id);
    else next.delete(id);
    setChosen(next);
  }

  function save(): Result<unknown> | Promise<Result<unknown>> {
    const paid = amount();
    if (!paid.ok) return paid;
    if (paid.value === 0) return refuse('bad_amount', say('A payment is more than nothing.'));
    if (listed().length === 0) return refuse('unknown_line', say('Choose what you paid for.'));
    const given: Parts = [];
    for (const { id } of unpriced()) {
      const price = read(prices()[id] ?? '');
      if (!price.ok) return price;
      given.push([id, price.value]);
    }
    const ids = listed().map(({ id }) => id);
    return note(closePurchase, { lines: ids, amount: paid.value, prices: given });
  }

  return (
    <Form action={t('Save')} save={save} onSaved={props.onSaved}>
      <TextField
        name="amount"
        label={t('{label} ({currency})', { label: t('Amount'), currency: terms().currency })}
        hint={t('Put in what the receipt says.')}
        inputmode="decimal"
        autocomplete="off"
        required
        value={receipt() ?? suggested()}
        onInput={setReceipt}
      />
      <Each of={unpriced()}>
        {(line) => (
          <TextField
            name={`price ${line().id}`}
            label={t('Price of one: {item}', { item: line().goods.name })}
            hint={t('{name} claimed it, and pays for it alone.', {
              name: nameOf(line().claimedBy!),
            })}
            inputmode="decimal"
            autocomplete="off"
            required
            onInput={(text) => setPrices({ ...prices(), [line().id]: text })}
          />
        )}
      </Each>
      <details open={unpaidLines(terms()).length <= 6}>
        <summary>
          {t(
            'For {count} item, which moves to the history|For {count} items, which move to the history',
            {
              count: listed().length,
            },
          )}
        </summary>
        <ul class="list cart-sharers">
          <Each of={unpaidLines(terms())}>
            {(line) => (
              <li class="item">
                <Checkbox
                  name={`line ${line().id}`}
                  checked={chosen().has(line().id)}
                  onChange={(is) => choose(line().id, is)}
                >
                  {lineInWords(line())}
                </Checkbox>
                <span class="cart-amount">{isPriced(line()) ? spell(costOf(line())) : ''}</span>
              </li>
            )}
          </Each>
        </ul>
      </details>
      <p class="row wrap cart-parts" role="status" aria-label={t('Who shares it')}>
        <Index each={shares()}>
          {(share) => (
            <span>
              {nameOf(share()[0])} <strong>{spell(share()[1])}</strong>{' '}
            </span>
          )}
        </Index>
      </p>
    </Form>
  );
}
