import * as v from 'valibot';
import type { RecordId } from '../../records/ids.ts';
import type { DecisionBody } from '../../room/decisions/bodies.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import type { Counted } from '../../room/ledger.ts';
import type { SavedBooks } from './books/books.ts';
import type { SavedPayments } from './books/earlier-payments.ts';
import type { CartState } from './cart-state.ts';
import type { Case, ChangeLog } from './consent/change-log.ts';
import { EntrySchema, type Entry } from './entries.ts';
import type { SavedList } from './list/basket.ts';
import { ContentSchema } from './list/change.ts';

/** They stay records, so that each is still its author's own word. */
const LASTING_ENTRIES: readonly Entry['type'][] = ['products', 'payee', 'mandate'];
const SETBACKS_KEPT = 5;

/** What has become of a proposal. The rest of its case is in its record. */
type SavedCase = Omit<Case, 'made' | 'content' | 'approvals'> & {
  readonly made: RecordId;
  readonly approvals: Parameters<NonNullable<Case['approvals']>['set']>[];
};

interface CartSummary extends Pick<CartState, 'currency' | 'closings' | 'firstGuarded'> {
  readonly version: 1;
  readonly list: SavedList;
  readonly books: SavedBooks;
  readonly earlier: SavedPayments;
  readonly cases: readonly SavedCase[];
}

/** Every member's device made these very bytes by `sumUp`, so only the version is checked. */
const VersionSchema = v.object({ version: v.literal(1) });

/** The list, the books and whatever still waits, without the steps that led there. */
export function sumUp(
  state: CartState,
  accepted: readonly Counted<DecisionBody>[],
): { state: CartSummary; kept: RecordId[] } {
  const cases = casesWorthKeeping(state.changes);
  const proposals = new Set(cases.map(({ id }) => id));
  const kept = accepted.filter(({ body }) =>
    'proposal' in body ? proposals.has(body.proposal) : isLastingEntry(body),
  );
  return {
    state: {
      version: 1,
      currency: state.currency,
      closings: state.closings,
      firstGuarded: state.firstGuarded,
      list: state.basket.saved(),
      books: state.books.saved(),
      earlier: state.earlier.saved(),
      cases: cases.map(({ made, approvals = [], ...rest }) => ({
        ...rest,
        made: made.id,
        content: undefined,
        approvals: [...approvals],
      })),
    },
    kept: [...kept, ...cases.map(({ made }) => made)].map(({ id }) => id),
  };
}

function casesWorthKeeping({ pending, setbacks, cases }: ChangeLog): Case[] {
  const ids = new Set([
    ...[...pending].flatMap(({ id, content }) => [id, content.counters ?? id]),
    ...[...setbacks.values()].flatMap((own) => own.slice(-SETBACKS_KEPT).map(({ id }) => id)),
  ]);
  return [...ids].flatMap((id) => cases.get(id) ?? []).sort((a, b) => a.number - b.number);
}

function isLastingEntry(body: DecisionBody): boolean {
  const entry = body.type === 'decision.entry' && parseOnce(EntrySchema, body.entry);
  return !!entry && LASTING_ENTRIES.includes(entry.type);
}

/** `state` holds what the kept records say, but for proposals. */
export function takeUpSummary(
  state: CartState,
  unchecked: unknown,
  accepted: readonly Counted<DecisionBody>[],
): void {
  if (!v.is(VersionSchema, unchecked)) return;
  const { currency, closings, firstGuarded, list, books, earlier, cases } =
    unchecked as CartSummary;
  Object.assign(state, { currency, closings, firstGuarded });
  state.basket.restore(list);
  state.books.restore(books);
  state.earlier.restore(earlier);
  const records = new Map(accepted.map((record) => [record.id, record]));
  for (const saved of cases) {
    const made = records.get(saved.made);
    if (made?.body.type !== 'proposal.make') continue;
    const content = parseOnce(ContentSchema, made.body.content)!;
    state.changes.restore({ ...saved, made, content, approvals: new Map(saved.approvals) });
  }
}
