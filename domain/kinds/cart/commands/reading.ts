import * as v from 'valibot';
import { atStep, commandsOf, type Reply } from '../../../commands/command.ts';
import { CursorSchema, pageOf } from '../../../commands/paging.ts';
import { currencyDigits } from '../../../money/currency.ts';
import { ok } from '../../../result.ts';
import { render } from '../../../words/language.ts';
import { textSchema } from '../../../words/text.ts';
import { isOwnPayment } from '../books/books.ts';
import { amountOf } from '../books/expense.ts';
import { nameIn, namesIn, partsInWords } from '../books/wording.ts';
import { LONGEST } from '../catalogue/product.ts';
import { namesAmong, searchIn } from '../catalogue/search.ts';
import { setbacksIn, waitingIn, type Waiting } from '../consent/inbox.ts';
import { ownCapsIn } from '../consent/private-caps.ts';
import { byShop } from '../list/by-shop.ts';
import type { Line } from '../list/line.ts';
import { accountsOf, cappedShareOf, leftToPayIn } from '../money/accounts.ts';
import { fitOf } from '../needs/fit.ts';
import type { CartTypes, CartView } from '../types.ts';
import { describeConcern } from '../wording.ts';
import { productRow, statusOf } from './replies.ts';
import { agentMayAccept } from './responding.ts';

const define = commandsOf<CartTypes>();

const MOST_CATEGORIES = 12;
const MOST_SETBACKS = 20;
const MOST_PAYMENTS = 3;

type Rows = Record<string, readonly (() => Reply)[]>;

/** One page through several lists, each row under its list's name. */
function pageOfLists(lists: Rows, cursor: number, characters?: number): Reply {
  const all = Object.entries(lists).flatMap(([name, rows]) => rows.map((row) => ({ name, row })));
  const { rows, next } = pageOf(all, cursor, ({ row }) => row(), characters);
  const under = (name: string): Reply[] => rows.filter((_, at) => all[cursor + at]!.name === name);
  return { ...Object.fromEntries(Object.keys(lists).map((name) => [name, under(name)])), next };
}

export const searchCatalog = define({
  name: 'search_catalog',
  input: v.strictObject({
    query: v.optional(v.pipe(v.string(), v.maxLength(LONGEST.name))),
    category: v.optional(textSchema(LONGEST.category)),
    tag: v.optional(textSchema(LONGEST.tag)),
    fitting: v.optional(v.pipe(v.boolean(), v.description('Leave out what a need rules out.'))),
    cursor: CursorSchema,
  }),
  tool: {
    description:
      'Search the catalogue by words, category and tag. Prices are in minor units. fit is what everyone’s needs say: works, unverified, out, or unscreened while a private need has not answered.',
    readOnly: true,
    untrustedContent: true,
  },
  run({ decision }, { cursor, fitting, ...search }) {
    const { world, terms } = decision.scene;
    const found = searchIn(world.products, search).filter(
      (product) => !fitting || fitOf(decision, product).answer !== 'out',
    );
    const { rows, next } = pageOf(found, cursor, (product) => productRow(decision, product), 1100);
    const categories = namesAmong(
      found.length > 0 ? found : world.products,
      (each) => each.category,
    );
    return ok({
      reply: () => ({
        currency: terms.currency,
        found: found.length,
        products: rows,
        next,
        ...(cursor === 0 && { categories: categories.slice(0, MOST_CATEGORIES) }),
      }),
    });
  },
});

export const getRoomState = define({
  name: 'get_room_state',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    description:
      'The cart: the open list by shop, with its total and each member’s share and cap; and from all that was paid, the balances, the transfers that settle up, and your person’s latest payments. Amounts are in minor units. Follow next for the rest.',
    inChat: true,
    isNext: (step, { decision: { scene } }) => step === 'wait' && !scene.terms.isBlank,
    guide: ({ decision: { scene } }) => ({ currency: scene.terms.currency }),
    readOnly: true,
    untrustedContent: true,
  },
  run({ decision }, { cursor }) {
    const { scene, needs } = decision;
    const { terms, self } = scene;
    const { basket, books, currency } = terms;
    const { accounts, total, paid, settlement } = accountsOf(terms);
    const finite = (cap: number): number | undefined => (cap < Infinity ? cap : undefined);
    const lists: Rows = {
      members: accounts.map(({ id, paidIn, ...account }) => () => ({
        name: nameIn(scene, id),
        ...account,
        cap: finite(basket.capOf(id)),
        ...(basket.collector && { paidIn, toPayIn: leftToPayIn(terms, id) }),
        ...(cappedShareOf(terms, id) > basket.capOf(id) && { overCap: true }),
      })),
      transfers: settlement().transfers.map(({ from, to, amount }) => () => ({
        from: nameIn(scene, from),
        to: nameIn(scene, to),
        amount,
      })),
      yourPayments: books
        .latestBy(self, MOST_PAYMENTS)
        .filter((booking) => isOwnPayment(booking, self))
        .map(({ id, expense }) => () => ({
          id,
          amount: amountOf(expense),
          to: expense.sort === 'transfer' ? namesIn(scene, expense.shares)[0] : undefined,
        })),
      lines: byShop(basket.lines.values())
        .flatMap(({ lines }) => lines)
        .map((line) => () => lineRow(decision, line)),
    };
    const summary = cursor === 0 && {
      you: nameIn(scene, self),
      currency,
      decimals: currencyDigits(currency),
      total,
      paid,
      split: basket.split.by,
      guard: basket.guard,
      collector: basket.collector && nameIn(scene, basket.collector),
      disputed: books.disputed.size || undefined,
      lineCount: basket.lines.size,
      pending: terms.changes.pending.size,
      yourCap: finite(Math.min(...ownCapsIn(needs).map(({ amount }) => amount))),
      mayAcceptSubstitutesDearerBy: terms.mandates.get(self),
    };
    return ok({ reply: () => ({ ...summary, ...pageOfLists(lists, cursor, 1100) }) });
  },
});

function lineRow(view: CartView, { id, goods, quantity, addedBy, claimedBy }: Line): Reply {
  const { name, price, shop, link } = goods;
  return {
    id,
    name,
    quantity,
    price,
    shop,
    link,
    addedBy: nameIn(view.scene, addedBy),
    claimedBy: claimedBy && nameIn(view.scene, claimedBy),
    state: view.scene.terms.basket.ticks.get(id)?.state,
    tags: goods.tags.length > 0 ? goods.tags : undefined,
    fit: fitOf(view, goods).answer,
  };
}

export const listPendingProposals = define({
  name: 'list_pending_proposals',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    description:
      'inbox: changes that wait for your person; answer them with respond_to_proposal, where object rejects and may carry a note and a counter-offer. waiting: those that wait for others. notApplied: your person’s own that were rejected, with the note and any counter-offer.',
    isNext: atStep('approve'),
    readOnly: true,
    untrustedContent: true,
  },
  run({ decision }, { cursor }) {
    const all = waitingIn(decision);
    const rowsOf = (awaitsMe: boolean): (() => Reply)[] =>
      all
        .filter((each) => each.awaitsMe === awaitsMe)
        .map((each) => () => waitingRow(decision, each));
    const notApplied = setbacksIn(decision, MOST_SETBACKS).map(
      ({ id }) =>
        () =>
          statusOf(decision, id),
    );
    const lists = { inbox: rowsOf(true), notApplied, waiting: rowsOf(false) };
    return ok({ reply: () => pageOfLists(lists, cursor) });
  },
});

function waitingRow(decision: CartView, waiting: Waiting): Reply {
  const { scene } = decision;
  const { case: each, assessment, awaitsMe, ownCaps } = waiting;
  const { change, counters } = each.content;
  const concerns = assessment?.concerns.filter(({ member }) => member === scene.self) ?? [];
  return {
    ...statusOf(decision, each.id),
    status: undefined,
    by: nameIn(scene, each.made.member),
    note: each.note || undefined,
    counters,
    ...(awaitsMe && {
      line: 'line' in change ? change.line : undefined,
      item: 'goods' in change ? productRow(decision, change.goods) : undefined,
      expense: 'expense' in change ? render(partsInWords(change.expense, scene)) : undefined,
      why:
        ownCaps.length > 0
          ? 'Your person’s private cap is asked. Answer without a note.'
          : concerns.map((concern) => render(describeConcern(concern, scene))).join(' '),
      yourShareThen: assessment!.shares.get(scene.self),
      youMayAccept: agentMayAccept({ decision }, waiting),
    }),
  };
}
