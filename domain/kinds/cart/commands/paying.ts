import * as v from 'valibot';
import { dayAt } from '../../../calendar/zones.ts';
import { commandsOf, type Context, type Outcome } from '../../../commands/command.ts';
import type { Reply, Views } from '../../../commands/command.ts';
import { entering } from '../../../decision/entries.ts';
import { AmountSchema, type Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { IdSchema, type BodyOf } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { isOwnPayment } from '../books/books.ts';
import { PartsSchema, transferOf, type Expense, type Person } from '../books/expense.ts';
import { lacksPrice, linesMeant, purchaseOf } from '../books/purchase.ts';
import { recordOf, type Entry } from '../entries.ts';
import { MOST_LINES, type Change } from '../list/change.ts';
import type { Line } from '../list/line.ts';
import { accountOf, duesOf } from '../money/accounts.ts';
import type { CartScene, CartTypes } from '../types.ts';
import { findLine, findPerson } from './lookup.ts';
import { proposalsOf } from './proposing.ts';
import { notedRow } from './replies.ts';

type Cart = Context<CartTypes>;
type Noted = Promise<Result<Outcome<CartTypes>>>;

const define = commandsOf<CartTypes>();

const LinesSchema = v.pipe(v.array(IdSchema), v.maxLength(MOST_LINES));
const PaidSchema = v.pipe(AmountSchema, v.minValue(1), v.description('In minor units.'));

export const today = ({ chance, zone }: Cart): number => dayAt(chance.now(), zone);

/** So that a call that is sent again does not pay twice. */
export function lastNoted({ decision: { scene } }: Views<CartTypes>): unknown {
  const { books, changes } = scene.terms;
  const waiting = [...changes.pending].filter(({ made }) => made.member === scene.self);
  return [books.latestBy(scene.self, 1).map(({ id }) => id), waiting.map(({ id }) => id)];
}

export const markPaid = define({
  name: 'mark_paid',
  input: v.strictObject({
    amount: v.optional(PaidSchema),
    to: v.optional(
      v.pipe(IdSchema, v.description('The member who got it. Left out with an amount: a shop.')),
    ),
    lines: v.optional(
      v.pipe(LinesSchema, v.description('What a shop was paid for. Left out: what is ticked.')),
    ),
    undo: v.optional(v.pipe(IdSchema, v.description('A payment’s id, from get_room_state.'))),
  }),
  tool: {
    description:
      'Note a payment that your person has made: to a shop (amount alone), which moves the bought lines to the history, or to a member. With no amount, it notes every transfer that they owe. The reply names each payment noted: tell your person. It moves no money, and nobody can mark anyone else.',
  },
  dependsOn: lastNoted,
  async run(context, { undo, amount, to, lines }) {
    if (undo !== undefined && (amount ?? to ?? lines) !== undefined)
      return refuse('invalid_input', say('Give either a payment or one to undo.'));
    if (undo !== undefined) return undoing(context, undo);
    if (amount !== undefined && to === undefined) {
      const { scene } = context.decision;
      const named = lines && linesCalled(scene, lines);
      if (named && !named.ok) return named;
      const meant = named
        ? { lines: named.value, leaveList: true }
        : linesMeant(scene.terms, scene.self, amount);
      return purchase(context, amount, meant.lines, meant.leaveList);
    }
    if (lines) return refuse('invalid_input', say('Lines go with an amount paid to a shop.'));
    return transfers(context, amount, to);
  },
});

/** The page's way to pay a shop. It can give claims their prices, or note no payment at all. */
export const closePurchase = define({
  name: 'close_purchase',
  input: v.strictObject({
    lines: v.pipe(LinesSchema, v.nonEmpty()),
    amount: v.optional(PaidSchema),
    prices: v.optional(PartsSchema, []),
  }),
  run(context, { amount, prices, ...input }) {
    const lines = linesCalled(context.decision.scene, input.lines);
    if (!lines.ok) return lines;
    const unpaid: Expense = { sort: 'expense', day: today(context), paid: [], shares: [] };
    if (amount === undefined) return noting(context, [booking(unpaid, lines.value)]);
    const given = new Map(prices);
    const priced = lines.value.map((line) => ({
      ...line,
      goods: { ...line.goods, price: given.get(line.id) ?? line.goods.price },
    }));
    return purchase(context, amount, priced, true);
  },
});

export const setCollector = define({
  name: 'set_collector',
  input: v.strictObject({ member: v.nullable(IdSchema) }),
  run(context, { member }) {
    const found = [...context.decision.scene.terms.basket.members].find((id) => id === member);
    return entering<Entry>(context, [{ type: 'collector', member: found ?? null }]);
  },
});

function linesCalled(scene: CartScene, ids: readonly string[]): Result<Line[]> {
  const found = [...new Set(ids)].map((id) => findLine(scene, id));
  return found.find((each) => !each.ok) ?? ok(found.flatMap((each) => (each.ok ? each.value : [])));
}

export function booking(expense: Expense, lines: readonly Line[] = []): Change {
  const items = lines.map(({ id, goods: { name, price }, quantity, claimedBy }) => ({
    id,
    name,
    price,
    quantity,
    claimedBy,
  }));
  return { type: 'book', expense, items };
}

async function purchase(
  context: Cart,
  amount: Amount,
  lines: readonly Line[],
  leaveList: boolean,
): Noted {
  const { terms, self } = context.decision.scene;
  const unpriced = lines.filter((line) => lacksPrice(terms.basket, line));
  if (unpriced.length > 0)
    return refuse(
      'price_needed',
      say('Give the price of {items} first, so that only whoever claimed it pays for it.', {
        items: unpriced.map(({ goods }) => goods.name),
      }),
    );
  const expense = purchaseOf(terms.basket, lines, { by: self, amount, day: today(context) });
  return noting(context, [booking(expense, leaveList ? lines : [])]);
}

async function transfers(context: Cart, amount?: Amount, called?: string): Noted {
  const { scene } = context.decision;
  const { terms, self } = scene;
  const to = called === undefined ? undefined : findPerson(scene, called);
  if (to && !to.ok) return to;
  if (to?.value === self) return refuse('invalid_input', say('You cannot pay yourself.'));
  const paid: [Person, Amount][] =
    to && amount !== undefined
      ? [[to.value, amount]]
      : [...duesOf(terms, self)].filter(([whom]) => whom === (to?.value ?? whom));
  if (paid.length === 0)
    return refuse('nothing_owed', say('Nothing is owed here. Give an amount to note a payment.'));
  const changes = paid.map(([whom, sum]) => booking(transferOf(self, whom, sum, today(context))));
  const isFirstIn = to !== undefined && startsCollection(scene, to.value);
  return noting(
    context,
    changes,
    isFirstIn ? [{ type: 'collector', member: to.value as MemberId }] : [],
  );
}

/** Money for a friend from someone who owes nothing, while they have a share of the list, is for that. */
export function startsCollection({ terms, self }: CartScene, to: Person): boolean {
  const { share, balance } = accountOf(terms, self);
  const { collector, members } = terms.basket;
  return !collector && members.has(to as MemberId) && share > 0 && balance >= 0;
}

async function undoing(context: Cart, id: string): Noted {
  const { id: decision, scene } = context.decision;
  const { books, changes } = scene.terms;
  const waiting = changes.cases.get(id);
  const withdrawal: BodyOf<'proposal.withdraw'> = {
    type: 'proposal.withdraw',
    decision,
    proposal: id,
  };
  if (
    waiting?.status === 'pending' &&
    waiting.made.member === scene.self &&
    waiting.content.change.type === 'book'
  )
    return ok({
      records: [withdrawal],
      reply: (after) => ({ undone: id, ...ownAccount(after) }),
    });
  const found = books.get(id);
  if (!found || !isOwnPayment(found, scene.self))
    return refuse('not_yours', say('You have noted no such payment. People mark only their own.'));
  return noting(context, [{ type: 'unbook', booking: id }]);
}

/** Proposes changes to the books, and names each in the reply. */
export async function noting(
  context: Cart,
  changes: readonly Change[],
  entries: readonly Entry[] = [],
): Noted {
  const made = await proposalsOf(context, changes);
  if (!made.ok) return made;
  const { records, ids } = made.value;
  return ok({
    records: [...records, ...entries.map((entry) => recordOf(context.decision.id, entry))],
    reply: (after) => ({
      noted: ids.map((id) => notedRow(after.decision, id)),
      ...ownAccount(after),
    }),
  });
}

function ownAccount({ decision: { scene } }: Views<CartTypes>): Reply {
  const { paid, balance, paidIn } = accountOf(scene.terms, scene.self);
  return { paid, balance, paidIn: paidIn || undefined };
}
