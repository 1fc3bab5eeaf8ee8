import { setIfUndefined } from 'lib0/map';
import type { Amount } from '../../money/amount.ts';
import type { MemberId } from '../../records/ids.ts';
import type { DecisionBody } from '../../room/decisions/bodies.ts';
import { startsOutOf } from '../../room/decisions/decision.ts';
import { isSummedUp, type Counted, type Ledger } from '../../room/ledger.ts';
import type { Roster } from '../../room/membership/roster.ts';
import { ResumableFold } from '../../room/resuming/resumable-fold.ts';
import { CartState } from './cart-state.ts';
import type { Product } from './catalogue/product.ts';
import type { Payee } from './entries.ts';
import { takeUpSummary } from './summary.ts';
import { takeRecord } from './take-record.ts';

export interface Terms extends Readonly<
  Pick<CartState, 'edition' | 'isBlank' | 'basket' | 'changes' | 'books' | 'earlier' | 'counted'>
> {
  readonly currency: string;
  readonly products: readonly Product[];
  /** Their ids, and those that they had before they were renamed. */
  readonly productIds: ReadonlySet<string>;
  readonly caseOf: CartState['changes']['caseOf'];
  /** It has payments from before the books, and no device has yet said that they are closed. */
  readonly awaitsClosing: boolean;
  readonly payees: ReadonlyMap<string, Payee>;
  readonly mandates: ReadonlyMap<MemberId, Amount>;
  /** All of the above, as the fold goes on from it. */
  readonly state: CartState;
}

type Accepted = readonly Counted<DecisionBody>[];

/** By decision. A change of membership makes a new roster, and so starts each fold again. */
const folds = new WeakMap<Roster, Map<string, ResumableFold<CartState>>>();

export function foldTerms(accepted: Accepted, ledger: Ledger): Terms {
  const decision = accepted[0]?.body.decision ?? '';
  if (!folds.has(ledger.roster)) folds.set(ledger.roster, new Map());
  const fold = setIfUndefined(
    folds.get(ledger.roster)!,
    decision,
    () => new ResumableFold<CartState>(),
  );
  const summary = ledger.summary?.states.get(decision);
  const isInSummary = ({ id }: Counted): boolean => summary !== undefined && isSummedUp(ledger, id);

  // Who shares the total is whoever is in the room at that place in the order, not who is now.
  const members = [...ledger.members.values()];
  const joins = new Map(members.map(({ id, joinedBy }) => [joinedBy, id]));
  const exits = new Map(members.map(({ id, goneBy }) => [goneBy, id]));
  function comeOrGo({ basket, changes, earlier }: CartState, { id, body }: Counted): void {
    // Only someone who joined before carts had books shares what was paid before they came.
    if (joins.has(id) && 'rules' in body) earlier.close();
    if (joins.has(id)) basket.members.add(joins.get(id)!);
    else basket.seeOff(exits.get(id)!);
    for (const each of changes.pending) changes.review(each);
  }
  const isComingOrGoing = ({ id }: Counted): boolean => joins.has(id) || exits.has(id);

  /** All that a summary covers comes first, so a record that it had not seen counts on top of it. */
  function start(): CartState {
    const state = new CartState(ledger);
    for (const member of members)
      if (startsOutOf(decision, member)) state.basket.countedOut.add(member.id);
    if (summary === undefined) return state;
    for (const record of ledger.records.filter(isComingOrGoing).filter(isInSummary))
      comeOrGo(state, record);
    for (const record of accepted.filter(isInSummary))
      if (!record.body.type.startsWith('proposal.')) takeRecord(state, record, ledger);
    takeUpSummary(state, summary, accepted);
    return state;
  }

  function take(state: CartState, record: Counted): void {
    const { earlier, closings, changes } = state;
    const own = accepted[state.met]?.id === record.id ? accepted[state.met++] : undefined;
    if ((!own && !isComingOrGoing(record)) || isInSummary(record)) return;
    // Not at the closing itself, whose writer may have lacked some of the earlier records.
    if (earlier.isOpen && closings.some((closing) => ledger.sees(record.id, closing)))
      earlier.close();
    if (own) takeRecord(state, own, ledger);
    else comeOrGo(state, record);
    changes.advance(record.id);
  }

  return termsOf(fold.run(ledger.records, start, take));
}

function termsOf(folded: CartState): Terms {
  const state = folded.earlier.isOpen ? folded.fork() : folded;
  state.earlier.split();
  const { edition, basket, changes, books, earlier, payees, mandates, counted } = state;
  const { list: products, ids: productIds } = folded.products.listed();
  return {
    currency: state.currency ?? 'EUR',
    products,
    productIds,
    edition,
    isBlank: state.isBlank,
    basket,
    changes,
    caseOf: changes.caseOf,
    books,
    earlier,
    awaitsClosing: earlier.isOpen && state.closings.length === 0,
    payees,
    mandates,
    counted,
    state,
  };
}
