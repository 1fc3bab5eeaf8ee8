import * as v from 'valibot';
import { commandsOf, type Context } from '../../../commands/command.ts';
import { editsTo } from '../../../decision/edits.ts';
import { AmountSchema, type Amount } from '../../../money/amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { LONGEST_LINK } from '../../../words/text.ts';
import { LONGEST_HOLDER, PayeeSchema, PurposeSchema, recordOf, type Entry } from '../entries.ts';
import { accountsOf } from '../money/accounts.ts';
import type { CartTypes } from '../types.ts';
import { findMember } from './lookup.ts';

const define = commandsOf<CartTypes>();

export const markPaid = define({
  name: 'mark_paid',
  input: v.strictObject({
    amount: v.optional(v.pipe(AmountSchema, v.minValue(1), v.description('In minor units.'))),
    to: v.optional(
      v.pipe(IdSchema, v.description('The member who got it. Left out with an amount: a shop.')),
    ),
    undo: v.optional(v.pipe(IdSchema, v.description('A payment’s id, from get_room_state.'))),
  }),
  tool: {
    description:
      'Note a payment that your person has made: to a shop (amount alone), or to a member. With no amount, it notes the transfers that settle them up. It moves no money, and nobody can mark anyone else.',
  },
  // So a call that is sent again does not pay twice.
  dependsOn: ({ decision: { scene } }) =>
    scene.terms.payments.filter(({ by }) => by === scene.self),
  run(context, { undo, ...payment }) {
    if (undo !== undefined && (payment.amount ?? payment.to) !== undefined)
      return refuse('invalid_input', say('Give either a payment or one to undo.'));
    const entries = undo === undefined ? paymentsOf(context, payment) : undoing(context, undo);
    if (!entries.ok) return entries;
    return ok({
      records: entries.value.map((entry) => recordOf(context.decision.id, entry)),
      reply({ decision: { scene } }) {
        const own = accountsOf(scene.terms).accounts.find(({ id }) => id === scene.self);
        return { paid: own?.paid ?? 0, balance: own?.balance ?? 0 };
      },
    });
  },
});

function paymentsOf(
  { decision: { scene } }: Context<CartTypes>,
  { amount, to: called }: { amount?: Amount; to?: string },
): Result<Entry[]> {
  const to = called === undefined ? ok(undefined) : findMember(scene, called);
  if (!to.ok) return to;
  if (to.value === scene.self) return refuse('invalid_input', say('You cannot pay yourself.'));
  if (amount !== undefined) return ok([{ type: 'payment', amount, to: to.value }]);
  const owed = accountsOf(scene.terms)
    .settlement()
    .transfers.filter((each) => each.from === scene.self && each.to === (to.value ?? each.to));
  if (owed.length === 0)
    return refuse('nothing_owed', say('Nothing is owed here. Give an amount to note a payment.'));
  return ok(owed.map((each) => ({ type: 'payment', amount: each.amount, to: each.to })));
}

function undoing({ decision: { scene } }: Context<CartTypes>, payment: string): Result<Entry[]> {
  return scene.terms.payments.some(({ id, by }) => id === payment && by === scene.self)
    ? ok([{ type: 'payment-undone', payment }])
    : refuse('not_yours', say('You have noted no such payment. People mark only their own.'));
}

/** One's own payments from a file. What is noted already stays, and a corrected one is replaced. */
export const noteExpenses = define({
  name: 'note_expenses',
  input: v.strictObject({
    expenses: v.array(
      v.object({
        /** That of the payment which it updates, if any. */
        id: IdSchema,
        amount: v.pipe(AmountSchema, v.minValue(1)),
        to: v.optional(IdSchema),
        purpose: PurposeSchema,
      }),
    ),
  }),
  run(context, { expenses }) {
    const { id: decision, scene } = context.decision;
    const entries: Entry[] = [];
    for (const { id, purpose, ...payment } of expenses) {
      const before = scene.terms.payments.find((each) => each.id === id && each.by === scene.self);
      if (before?.amount === payment.amount && before.to === payment.to) continue;
      const noted = paymentsOf(context, payment);
      if (!noted.ok) return noted;
      if (before) entries.push({ type: 'payment-undone', payment: id });
      entries.push(...noted.value.map((entry) => ({ ...entry, purpose })));
    }
    return ok({ records: entries.map((entry) => recordOf(decision, entry)) });
  },
});

/** Page-only, so that no text that an agent reads can send the money elsewhere. */
export const setPayee = define({
  name: 'set_payee',
  input: v.strictObject({
    holder: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_HOLDER)), ''),
    iban: v.optional(v.pipe(v.string(), v.maxLength(80)), ''),
    link: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_LINK)), ''),
    /** What the form opened with. */
    seen: v.optional(PayeeSchema),
  }),
  async run({ decision }, { holder, link, seen, ...typed }) {
    const { isValidIBAN } = await import('ibantools');
    const iban = typed.iban.replace(/[\s-]/g, '').toUpperCase();
    if (iban && !isValidIBAN(iban))
      return refuse('bad_iban', say('That IBAN does not add up. Check it for a slip.'));
    if (iban && !holder) return refuse('bad_iban', say('An IBAN needs its account holder’s name.'));
    const payee = v.safeParse(PayeeSchema, {
      account: iban ? { holder, iban } : undefined,
      link: link.replace(/^(?=[\w-]+(\.[\w-]+)+\/)/, 'https://') || undefined,
    });
    if (!payee.success) return refuse('bad_link', say('A payment link starts with https://.'));
    const { terms, self } = decision.scene;
    const edits = editsTo(seen ?? terms.payees.get(self) ?? {}, payee.output);
    return ok({
      records: edits.map((edit) => recordOf(decision.id, { type: 'payee', payee: edit })),
    });
  },
});
