import { HEAVIEST_SHARE } from '@parley/domain/kinds/cart/list/change.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { Choice, TextField } from '../../../page/kit/fields.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

const MEANINGS = {
  even: say('Everyone pays the same.'),
  shares: say('Two shares pay twice as much as one, as for a couple.'),
  item: say('Each pays for what they claimed. The rest is split evenly.'),
};

export function SplitSheet(props: { onClose(): void }): JSX.Element {
  const { terms, nameOf, propose } = useCart();
  const { split } = terms().basket;
  const sharers = terms().basket.takingPart();
  const [by, setBy] = createSignal(split.by);

  function save(typed: Typed): ReturnType<typeof propose> {
    const weights = sharers
      .map((member): [MemberId, number] => [member, Number(typed(member))])
      .filter(([member, weight]) => weight !== (split.weights.get(member) ?? 1));
    return propose({ type: 'split', by: by(), weights: by() === 'shares' ? weights : [] });
  }

  return (
    <Sheet title={t('How to split')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <Choice
          label={t('How to split')}
          value={by()}
          onChange={setBy}
          choices={[
            { value: 'even', label: t('Evenly') },
            { value: 'shares', label: t('By shares') },
            { value: 'item', label: t('By item') },
          ]}
        />
        <p class="hint">
          {tell(MEANINGS[by()])} {t('Whoever would pay more is asked first.')}
        </p>
        <Show when={by() === 'shares'}>
          <div class="cart-weights">
            <For each={sharers}>
              {(member) => (
                <TextField
                  name={member}
                  label={nameOf(member)}
                  type="number"
                  min={0}
                  max={HEAVIEST_SHARE}
                  required
                  value={split.weights.get(member) ?? 1}
                />
              )}
            </For>
          </div>
        </Show>
      </Form>
    </Sheet>
  );
}
