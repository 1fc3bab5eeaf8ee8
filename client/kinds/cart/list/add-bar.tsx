import { searchIn } from '@parley/domain/kinds/cart/catalogue/search.ts';
import { readTypedItems, readTypedLines } from '@parley/domain/kinds/cart/list/typed-items.ts';
import { understand } from '@parley/domain/kinds/cart/needs/understand.ts';
import { LONGEST_NEED } from '@parley/domain/room/decisions/bodies.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { reported, toast } from '../../../page/kit/toast.tsx';
import { language, t, tell } from '../../../page/language.ts';
import { ProductRows } from '../catalogue/product-rows.tsx';
import { useCart } from '../use-cart.ts';
import { TypedLines } from './typed-lines.tsx';
import { useAdding } from './use-adding.ts';

const MOST_SUGGESTED = 4;
const LONGEST_TYPED = 4000;

export function AddBar(props: { onNeed(): void }): JSX.Element {
  const { terms, spell } = useCart();
  const { addProduct, addTyped } = useAdding();
  const [text, setText] = createSignal('');
  const found = createMemo(() =>
    text().trim() ? searchIn(terms().products, { query: text() }).slice(0, MOST_SUGGESTED) : [],
  );
  const [chosen, setChosen] = createSignal<Readonly<Record<string, number>>>({});
  const lines = createMemo(() => readTypedLines(text(), terms().currency));
  const isOpen = (): boolean => text().trim() !== '';
  let input!: HTMLInputElement;

  function isNeed(typed: string): boolean {
    if (typed.length > LONGEST_NEED) return false;
    const read = understand(typed, { ...terms(), language: language() });
    const needs = read.ok ? read.value.filter(({ aside }) => !aside) : [];
    return needs.length > 0 && needs.every(({ rule }) => rule?.is === 'diet' || rule?.is === 'cap');
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text();
    // As an item, a diet that was meant to be private would reach everyone, with a name on it.
    if (isNeed(typed)) {
      toast(
        t('That sounds like a need, so it is not on the list. State it here, shared or private.'),
        { isTrouble: true },
      );
      setText('');
      return props.onNeed();
    }
    const items = reported(readTypedItems(typed, terms().currency, chosen()));
    if (!items.ok) return;
    setText('');
    setChosen({});
    if (!reported(await addTyped(items.value)).ok) setText((newer) => newer || typed);
  }

  function preview(): JSX.Element {
    const read = lines();
    if (!read.ok) return <p class="hint">{tell(read.message)}</p>;
    return (
      <TypedLines
        lines={read.value}
        chosen={chosen()}
        onChoose={(line, reading) => (setChosen({ ...chosen(), [line]: reading }), input.focus())}
      />
    );
  }

  /** A field of one line would run a pasted list's lines together. */
  function paste(event: ClipboardEvent): void {
    const lines =
      event.clipboardData
        ?.getData('text')
        .trim()
        .split(/\s*\n\s*/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    setText([text(), ...lines].filter(Boolean).join('; '));
  }

  return (
    <form
      class="composer"
      classList={{ open: isOpen() }}
      aria-label={t('Add to the list')}
      onSubmit={add}
      onKeyDown={({ key }) => key === 'Escape' && setText('')}
    >
      <div class="entry">
        <input
          ref={input}
          aria-label={t('What to buy')}
          placeholder={t('Add: milk, 2x bread, tea {price}', { price: spell(250) })}
          maxLength={LONGEST_TYPED}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="send"
          value={text()}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={paste}
        />
        <Button
          type="submit"
          look="primary"
          small
          icon="plus"
          label={t('Add it')}
          disabled={!text().trim()}
        />
      </div>
      <Show when={isOpen()}>
        <div class="tray">
          <Show when={found().length > 0}>
            <ProductRows
              products={found()}
              onPick={(product) => (setText(''), input.focus(), addProduct(product))}
            />
          </Show>
          {preview()}
        </div>
      </Show>
    </form>
  );
}
