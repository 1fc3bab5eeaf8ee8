import { offerSummary } from '@parley/client/session/going-on.ts';
import { effectOf } from '@parley/domain/kinds/cart/books/expense.ts';
import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { isCleared } from '@parley/domain/kinds/cart/consent/change-log.ts';
import { shortDigestOf } from '@parley/domain/records/digest.ts';
import { isSummedUp } from '@parley/domain/room/ledger.ts';
import { expect } from 'vitest';
import type { Friend } from '../../support/group.ts';
import type { KindStory, Move, Turn } from '../moves.ts';

const termsOf = (friend: Friend): any => friend.view().scene.terms;
const aLine = ({ friend, pick }: Turn) =>
  pick<string>([...termsOf(friend).basket.lines.keys()]) ?? 'none';
const aProduct = ({ friend, pick }: Turn) => pick<any>(termsOf(friend).products)?.id ?? 'none';

const aBooking = ({ friend, pick }: Turn) =>
  pick<any>(termsOf(friend).books.latest(5))?.id ?? 'none';

const changing =
  (changeFor: (turn: Turn) => object): Move =>
  (turn) =>
    turn.chance(0.25)
      ? turn.friend.agent('propose_change', { change: changeFor(turn) })
      : turn.friend.tries('propose_change', { change: changeFor(turn) });

const adds = changing((turn) => ({
  type: 'add',
  item: aProduct(turn),
  quantity: turn.pick([1, 2, 3]),
  claim: turn.chance(0.3),
}));

/** The beginnings of an order of records that have been looked at already. */
const checked = new Set<string>();

/**
 * Looks at the cart before and after each record, however they raced. A change may lift a share
 * above a shared cap only if its member, as a person, consented to that much for that proposal.
 */
function noCapBreaksInSilence({ kind, scene: { ledger }, folded: { accepted } }) {
  const termsUpTo = (end: number) => {
    const records = ledger.records.slice(0, end);
    const ids = new Set(records.map(({ id }) => id));
    return kind.foldTerms(
      [],
      { ...ledger, records },
      accepted.filter(({ id }) => ids.has(id)),
    );
  };
  const consentedBy = (owner, { id, made, content }) => [
    ...(made.member === owner && !made.throughAgent ? [content.ownShare] : []),
    ...accepted
      .filter(
        ({ member, body, throughAgent }) =>
          member === owner && body.proposal === id && !throughAgent,
      )
      .flatMap(({ body }) => body.steps ?? [])
      .map((step) => Number(step.replace('share ', '')) || 0),
  ];
  const caps = new Map<string, number>();
  const lastSummedUp = ledger.records.findLastIndex(({ id }) => isSummedUp(ledger, id));
  let order = '';
  for (const [at, { id, member, body }] of ledger.records.entries()) {
    order = shortDigestOf([order, id]);
    if (body.type === 'need.set') {
      const isCap = body.test.rule?.is === 'cap' && body.required && body.state === 'active';
      caps.set(`${member} ${body.name}`, isCap ? body.test.rule.amount : Infinity);
    }
    if (at <= lastSummedUp) continue;
    // Whoever comes or goes changes the shares by that, and the page says so.
    if (checked.has(order) || !body.decision || body.type === 'decision.part') continue;
    const [before, after] = [termsUpTo(at).basket.shares(), termsUpTo(at + 1)];
    const applied = [...after.changes.cases.values()].filter(
      ({ status, closedBy }) => status === 'applied' && closedBy === id,
    );
    // Removing a purchase puts back what was on the list before, and the page says so too.
    if (applied.some(({ content }) => content.change.type === 'unbook')) continue;
    for (const [owner, share] of after.basket.shares()) {
      const own = [...caps].filter(([key]) => key.startsWith(owner)).map(([, amount]) => amount);
      if (share <= Math.min(...own) || share <= before.get(owner)) continue;
      const consented = Math.max(0, ...applied.flatMap((each) => consentedBy(owner, each)));
      expect(consented, 'no cap is broken in silence').toBeGreaterThanOrEqual(share);
    }
    checked.add(order);
  }
}

/** The running balances are what the applied changes themselves say, whatever happened since. */
function booksAreClosed({ id: decision, scene: { terms, ledger } }) {
  const summedUp = ledger.summary?.states.get(decision).books.bookings ?? [];
  const expenses = new Map<string, unknown[]>(summedUp.map(({ id, expense }) => [id, [expense]]));
  for (const { id, status, content } of terms.changes.cases.values()) {
    const { type, booking, expense, expenses: rows = [] } = content.change;
    if (status !== 'applied') continue;
    if (type === 'book') expenses.set(id, [expense]);
    for (const row of rows) expenses.set(row.id, [...(expenses.get(row.id) ?? []), row.expense]);
    if (type === 'correct') expenses.get(booking)?.push(expense);
  }
  const counting = terms.books.latest(terms.books.size).filter(({ removedBy }) => !removedBy);
  for (const { id, expense } of counting) expect(expenses.get(id)).toContainEqual(expense);
  const sums = terms.books.merged(counting.flatMap(({ expense }) => effectOf(expense)));
  for (const [who, balance] of terms.books.balances) expect(balance).toBe(sums.get(who) ?? 0);
  expect(accountsOf(terms).accounts.reduce((sum, { balance }) => sum + balance, 0)).toBe(0);
}

export default {
  plan: () => ({ sample: true }),
  phrases: ['vegan', 'gluten-free', 'no nuts', 'at most 15', 'at most 25'],
  moves: {
    adds: [8, adds],
    'adds offline, as another does': [
      4,
      async (turn) => {
        const other = turn.pick(
          turn.town.phones.filter(({ friend }) => friend.session.state().tab?.view),
        );
        for (const phone of [turn.phone, other]) phone.setOnline(false);
        for (const { friend } of [turn.phone, other]) await adds({ ...turn, friend });
        for (const phone of [turn.phone, other]) phone.setOnline(true);
      },
    ],
    'removes, claims or releases': [
      6,
      changing((turn) => ({
        type: turn.pick(['remove', 'remove', 'claim', 'release']),
        line: aLine(turn),
      })),
    ],
    swaps: [2, changing((turn) => ({ type: 'swap', line: aLine(turn), item: aProduct(turn) }))],
    'changes a quantity': [
      2,
      changing((turn) => ({ type: 'quantity', line: aLine(turn), quantity: turn.pick([1, 4]) })),
    ],
    'splits another way': [
      1,
      changing(({ pick, friend }) => ({
        type: 'split',
        by: pick(['even', 'shares', 'item']),
        weights: [[friend.id, pick([0, 2])]],
      })),
    ],
    'sets a cap a little above their share': [
      5,
      changing(({ friend, chance }) => ({
        type: 'budget',
        amount: (termsOf(friend).basket.shares().get(friend.id) ?? 0) + 300,
        private: chance(0.3),
      })),
    ],
    ticks: [
      2,
      changing((turn) => ({
        type: 'tick',
        line: aLine(turn),
        state: turn.pick(['bought', 'out_of_stock']),
      })),
    ],
    'answers their inbox': [
      6,
      async ({ friend, chance }) => {
        const [waiting] = (await friend.call('list_pending_proposals')).inbox ?? [];
        const response = chance(0.7) ? 'approve' : 'object';
        return (
          waiting && friend.tries('respond_to_proposal', { proposal: waiting.proposal, response })
        );
      },
    ],
    delegates: [0.5, ({ friend }) => friend.tries('delegate_substitutes', { extra: 100 })],
    pays: [
      3,
      ({ friend, chance }) => friend.agent('mark_paid', chance(0.6) ? { amount: 500 } : {}),
    ],
    'notes or corrects an expense': [
      3,
      (turn) =>
        turn.friend.tries('add_expense', {
          amount: turn.pick([1000, 1001, 40_000]),
          sort: turn.pick(['expense', 'expense', 'refund']),
          corrects: turn.chance(0.4) ? aBooking(turn) : undefined,
        }),
    ],
    'sends a friend money': [
      1,
      ({ friend, pick }) =>
        friend.tries('mark_paid', {
          amount: pick([1000, 20_000]),
          to: pick([...termsOf(friend).basket.members]),
        }),
    ],
    imports: [
      1,
      ({ friend, pick }) => {
        const amount = pick([1000, 20_000]);
        const shares = [[pick([...termsOf(friend).basket.members]), amount]];
        const expense = { sort: 'expense', day: 1, paid: [['~Kim', amount]], shares };
        return friend.tries('note_expenses', { expenses: [{ id: pick(['a', 'b']), expense }] });
      },
    ],
    'makes room': [2, ({ friend }) => offerSummary(friend.replica, friend.session.state().room)],
    disputes: [
      1,
      (turn) => turn.friend.tries('dispute_expense', { expense: aBooking(turn), note: 'No' }),
    ],
    'removes an expense': [
      1,
      (turn) => turn.friend.tries('remove_expense', { expense: aBooking(turn) }),
    ],
    collects: [0.5, ({ friend }) => friend.tries('set_collector', { member: friend.id })],
  },

  check(friend) {
    const { basket, changes } = termsOf(friend);
    const total = [...basket.lines.values()].reduce(
      (sum, { goods, quantity }) => sum + goods.price * quantity,
      0,
    );
    const shares: number[] = [...basket.shares().values()];
    expect(shares.reduce((sum, share) => sum + share, 0)).toBe(total);
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
    noCapBreaksInSilence(friend.view());
    booksAreClosed(friend.view() as any);

    for (const each of changes.pending) {
      const assessment = changes.assess(each);
      const isHeldUp = assessment
        ? assessment.awaited.length > 0 ||
          !(each.isOverridden || isCleared(assessment, each.clearance))
        : changes.cases.get(each.content.change.line)?.status === 'pending';
      expect(isHeldUp, 'nothing is pending without a cause').toBe(true);
    }
  },
} satisfies KindStory;
