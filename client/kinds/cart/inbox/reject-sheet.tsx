import { respondToChange } from '@parley/domain/kinds/cart/commands/responding.ts';
import type { Waiting } from '@parley/domain/kinds/cart/consent/inbox.ts';
import { MOST_OF_ONE } from '@parley/domain/kinds/cart/list/change.ts';
import { LONGEST_NOTE } from '@parley/domain/room/decisions/bodies.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { OtherItem } from '../catalogue/other-item.tsx';
import { useCart } from '../use-cart.ts';
import type { ChangeRequestSchema } from '@parley/domain/kinds/cart/commands/requests.ts';
import type * as v from 'valibot';

export function RejectSheet(props: {
  waiting: Waiting;
  title: string;
  onClose(): void;
}): JSX.Element {
  const { session } = useCart();
  const [note, setNote] = createSignal('');
  const { id: proposal, content } = props.waiting.case;
  const { before, after } = props.waiting.assessment!.step;
  const { change } = content;
  const reject = (counter?: v.InferInput<typeof ChangeRequestSchema>) =>
    session.run(respondToChange, { proposal, response: 'object', note: note(), counter });

  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <Form
        action={t('Reject')}
        save={(typed) =>
          reject(
            typed('quantity')
              ? { type: 'quantity', line: before!.id, quantity: Number(typed('quantity')) }
              : undefined,
          )
        }
        onSaved={props.onClose}
      >
        <TextField
          label={t('Why not? (optional)')}
          maxLength={LONGEST_NOTE}
          autocomplete="off"
          onInput={(text) => setNote(text.trim())}
        />
        <Show when={change.type === 'quantity'}>
          <TextField
            name="quantity"
            label={t('Offer another quantity (optional)')}
            type="number"
            min={1}
            max={MOST_OF_ONE}
          />
        </Show>
      </Form>
      <Show when={['add', 'swap', 'remove'].includes(change.type)}>
        <details>
          <summary>{t('Reject, and offer something else')}</summary>
          <OtherItem
            like={(after ?? before)!.goods}
            onPick={async (item) =>
              reported(
                await reject(
                  before
                    ? { type: 'swap', line: before.id, item }
                    : { type: 'add', item, quantity: after!.quantity },
                ),
              )
            }
          />
        </details>
      </Show>
    </Sheet>
  );
}
