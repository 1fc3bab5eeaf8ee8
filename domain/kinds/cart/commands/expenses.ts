import * as v from 'valibot';
import { writeDay } from '../../../calendar/days.ts';
import { commandsOf, stage, type Reply } from '../../../commands/command.ts';
import { CursorSchema, pageOf } from '../../../commands/paging.ts';
import { entering } from '../../../decision/entries.ts';
import { MAX_CONTENT_BYTES } from '../../../records/envelope.ts';
import { encodePlain } from '../../../records/plain-value.ts';
import { ok } from '../../../result.ts';
import { IdSchema, NoteSchema } from '../../../room/decisions/bodies.ts';
import { spell } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { importSteps } from '../books/booking-steps.ts';
import type { Booking } from '../books/books.ts';
import { amountOf } from '../books/expense.ts';
import { expenseAsked, ExpenseRequestSchema } from '../books/request.ts';
import { dayInWords, expenseInWords, nameIn, partsInWords, titleOf } from '../books/wording.ts';
import type { Entry } from '../entries.ts';
import { ImportedSchema } from '../list/change.ts';
import type { CartScene, CartTypes } from '../types.ts';
import { lineInWords } from '../wording.ts';
import { findBooking } from './lookup.ts';
import { booking, lastNoted, noting, today } from './paying.ts';

const define = commandsOf<CartTypes>();

/** More than fit one reply. */
const PAGE = 20;
const MOST_ITEMS_NAMED = 30;
/** The rest of a record is for its parents and the proposal around the rows. */
const BYTES_OF_ROWS = 0.7 * MAX_CONTENT_BYTES;

export const addExpense = define({
  name: 'add_expense',
  input: ExpenseRequestSchema,
  tool: {
    description:
      'Prepare an expense that is not on the list, or a correction of one: any payers, some or all people, even, weighted or exact shares, a refund, another currency. It is staged: your person confirms it on the page.',
    inChat: true,
    untrustedContent: true,
  },
  dependsOn: (views, { corrects = '' }) => [
    lastNoted(views),
    views.decision.scene.terms.books.get(corrects)?.expense,
    views.decision.scene.terms.basket.takingPart(),
  ],
  run(context, request) {
    const { scene } = context.decision;
    const before =
      request.corrects === undefined ? undefined : findBooking(scene, request.corrects);
    if (before && !before.ok) return before;
    const expense = expenseAsked(scene, request, before?.value.expense.day ?? today(context));
    if (!expense.ok) return expense;
    if (context.caller === 'agent') {
      const values = {
        expense: expenseInWords(expense.value, scene),
        date: dayInWords(expense.value.day),
        parts: partsInWords(expense.value, scene),
      };
      return stage(
        before
          ? say('Correct “{was}” to “{expense}” on {date}? {parts}', {
              ...values,
              was: expenseInWords(before.value.expense, scene),
            })
          : say('Note “{expense}” on {date}? {parts}', values),
      );
    }
    return noting(context, [
      before
        ? { type: 'correct', booking: before.value.id, expense: expense.value }
        : booking(expense.value),
    ]);
  },
});

export const listExpenses = define({
  name: 'list_expenses',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    description:
      'The history, newest first: purchases with their items, other expenses, refunds and transfers, each with who paid, who shares it, and any dispute. Amounts are in minor units.',
    readOnly: true,
    untrustedContent: true,
  },
  run({ decision: { scene } }, { cursor }) {
    const { books, currency } = scene.terms;
    const { rows } = pageOf(books.latest(PAGE, cursor), 0, (each) => bookingRow(scene, each));
    const next = cursor + rows.length < books.size ? cursor + rows.length : undefined;
    return ok({ reply: () => ({ currency, expenses: rows, next }) });
  },
});

function bookingRow(scene: CartScene, { id, expense, lines, ...story }: Booking): Reply {
  const named = <Part>(parts: Iterable<readonly [string, Part]>): [string, Part][] =>
    [...parts].map(([who, part]) => [nameIn(scene, who), part]);
  return {
    id,
    date: writeDay(expense.day),
    title: spell(titleOf(expense, scene)),
    sort: expense.sort,
    amount: amountOf(expense),
    foreign: expense.foreign,
    paidBy: named(expense.paid),
    shares: named(expense.shares),
    items: lines.length > 0 ? lines.slice(0, MOST_ITEMS_NAMED).map(lineInWords) : undefined,
    moreItems: Math.max(0, lines.length - MOST_ITEMS_NAMED) || undefined,
    correctedBy: story.corrections?.map(({ by }) => nameIn(scene, by)),
    disputes: story.disputes?.size ? named(story.disputes) : undefined,
    removedBy: story.removedBy && nameIn(scene, story.removedBy),
  };
}

export const removeExpense = define({
  name: 'remove_expense',
  input: v.strictObject({ expense: IdSchema }),
  run(context, { expense }) {
    const found = findBooking(context.decision.scene, expense);
    return found.ok ? noting(context, [{ type: 'unbook', booking: expense }]) : found;
  },
});

export const disputeExpense = define({
  name: 'dispute_expense',
  input: v.strictObject({ expense: IdSchema, note: v.nullable(NoteSchema) }),
  run(context, { expense, note }) {
    const found = findBooking(context.decision.scene, expense);
    return found.ok
      ? entering<Entry>(context, [{ type: 'dispute', booking: expense, note }])
      : found;
  },
});

/** Everyone's expenses from a file. They are judged together, so a debt that was repaid asks nobody. */
export const noteExpenses = define({
  name: 'note_expenses',
  input: v.strictObject({ expenses: v.array(ImportedSchema) }),
  run(context, { expenses }) {
    const { terms, self } = context.decision.scene;
    const news = importSteps(terms.books, expenses, self)
      .map(({ after: { id, expense } }) => ({ id, expense }))
      // Oldest first, as the history finds a booking's place from its end.
      .sort((a, b) => a.expense.day - b.expense.day);
    return noting(
      context,
      asFewAsFit(news).map((rows) => ({ type: 'import', expenses: rows })),
    );
  },
});

/** The rows in as few records as hold them. */
function asFewAsFit<Row>(rows: readonly Row[]): Row[][] {
  const batches: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    const { length } = encodePlain(row);
    if (length > room) {
      batches.push([]);
      room = BYTES_OF_ROWS;
    }
    batches.at(-1)!.push(row);
    room -= length;
  }
  return batches;
}

/** A member takes over the balance of someone whom an import named, or gives it back. */
export const claimGuest = define({
  name: 'claim_guest',
  input: v.strictObject({ guest: IdSchema, isMe: v.boolean() }),
  run: (context, input) => entering<Entry>(context, [{ type: 'guest', ...input }]),
});
