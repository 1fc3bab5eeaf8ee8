import type { Booking } from '@parley/domain/kinds/cart/books/books.ts';
import { dayInWords, expenseInWords } from '@parley/domain/kinds/cart/books/wording.ts';
import { partsInWords, titleOf } from '@parley/domain/kinds/cart/books/wording.ts';
import { disputeExpense, removeExpense } from '@parley/domain/kinds/cart/commands/expenses.ts';
import { money } from '@parley/domain/money/amount.ts';
import { LONGEST_NOTE } from '@parley/domain/room/decisions/bodies.ts';
import { createSignal, Index, Match, Show, Switch, type JSX } from 'solid-js';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { MenuItem } from '../../../page/kit/menu-item.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { BuyAgain } from './buy-again.tsx';
import { ExpenseForm } from './expense-form.tsx';

export function BookingSheet(props: { booking: Booking; onClose(): void }): JSX.Element {
  const { decision, room, session, run, note } = useCart();
  const [task, setTask] = createSignal<'correct' | 'dispute' | 'remove'>();
  const expense = props.booking.id;

  return (
    <Sheet title={tell(titleOf(props.booking.expense, decision().scene))} onClose={props.onClose}>
      <Switch>
        <Match when={task() === 'correct'}>
          <ExpenseForm correcting={props.booking} onSaved={props.onClose} />
        </Match>
        <Match when={task() === 'dispute'}>
          <Form
            action={t('Dispute it')}
            save={(typed) => session.run(disputeExpense, { expense, note: typed('note') })}
            onSaved={props.onClose}
          >
            <TextField
              name="note"
              label={t('What is wrong?')}
              hint={t('Everyone sees this. It still counts until it is corrected or removed.')}
              maxLength={LONGEST_NOTE}
              autocomplete="off"
              required
            />
          </Form>
        </Match>
        <Match when={task() === 'remove'}>
          <Form
            action={t('Remove')}
            save={() => note(removeExpense, { expense })}
            onSaved={props.onClose}
          >
            <p>
              {t('It will count no more, and stay in the history, struck out.')}{' '}
              {props.booking.takenOff?.length ? t('Its items go back on the list.') : ''}
            </p>
          </Form>
        </Match>
        <Match when>
          <Story booking={props.booking} />
          <Show when={props.booking.lines.length > 0}>
            <BuyAgain lines={props.booking.lines} />
          </Show>
          <Show when={!props.booking.removedBy}>
            <ul class="list">
              <MenuItem icon="edit" title={t('Correct it')} onClick={() => setTask('correct')} />
              <Show when={props.booking.by !== room().self}>
                <Show
                  when={props.booking.disputes?.has(room().self)}
                  fallback={
                    <MenuItem
                      icon="alert"
                      title={t('Dispute it')}
                      onClick={() => setTask('dispute')}
                    />
                  }
                >
                  <MenuItem
                    icon="check"
                    title={t('Take my dispute back')}
                    onClick={() => run(disputeExpense, { expense, note: null })}
                  />
                </Show>
              </Show>
              <MenuItem icon="trash" title={t('Remove')} onClick={() => setTask('remove')} />
            </ul>
          </Show>
        </Match>
      </Switch>
    </Sheet>
  );
}

/** What it is now, and all that has happened to it. */
function Story(props: { booking: Booking }): JSX.Element {
  const { decision, nameOf } = useCart();
  function origin(): string {
    const { by, expense, isImported, removedBy } = props.booking;
    const { foreign } = expense;
    const name = nameOf(by);
    const parts = [
      tell(dayInWords(expense.day)),
      foreign &&
        t('{amount} at a rate of {rate}', {
          amount: money(foreign.amount, foreign.currency),
          rate: `${foreign.rate}`,
        }),
      isImported ? t('imported by {name}', { name }) : t('noted by {name}', { name }),
      removedBy && t('removed by {name}', { name: nameOf(removedBy) }),
    ];
    return parts.filter(Boolean).join(' · ');
  }
  return (
    <div class="stack tight">
      <p>{tell(partsInWords(props.booking.expense, decision().scene))}</p>
      <p class="hint">{origin()}</p>
      <Index each={props.booking.corrections?.toReversed()}>
        {(correction) => (
          <p class="hint cart-note">
            {t('{name} corrected it. It was: {expense}. {parts}', {
              name: nameOf(correction().by),
              expense: expenseInWords(correction().was, decision().scene),
              parts: partsInWords(correction().was, decision().scene),
            })}
          </p>
        )}
      </Index>
      <Index each={[...(props.booking.disputes ?? [])]}>
        {(dispute) => (
          <Notice tone="unverified" icon="alert">
            {t('{name} disputes it: “{note}”', { name: nameOf(dispute()[0]), note: dispute()[1] })}
          </Notice>
        )}
      </Index>
    </div>
  );
}
