// Carts once had no books: all payments to shops were split over the list as it stood. Their
// records are still read that way, until the first record that knows of the books closes them.
import { DAY } from '../../../calendar/days.ts';
import { splitAmong, sumOf } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { Counted } from '../../../room/ledger.ts';
import type { Entry } from '../entries.ts';
import type { Basket } from '../list/basket.ts';
import { totalOf } from '../list/line.ts';
import { isOwnPayment, removed, type Booking, type Books } from './books.ts';
import { transferOf } from './expense.ts';

type Payment = Extract<Entry, { type: 'payment' }>;

export interface SavedPayments {
  readonly open: readonly Booking[];
  readonly paidLines: readonly string[];
}

export class EarlierPayments {
  /** Ticked lines that these payments covered. They stay on the list, but are not paid again. */
  readonly paidLines = new Set<string>();
  readonly #open = new Map<string, Booking>();
  readonly #basket: Basket;
  readonly #books: Books;

  constructor(basket: Basket, books: Books, from?: EarlierPayments) {
    this.#basket = basket;
    this.#books = books;
    if (from) this.restore(from.saved());
  }

  saved(): SavedPayments {
    return { open: [...this.#open.values()], paidLines: [...this.paidLines] };
  }

  restore({ open, paidLines }: SavedPayments): void {
    for (const booking of open) this.#open.set(booking.id, booking);
    for (const line of paidLines) this.paidLines.add(line);
  }

  get isOpen(): boolean {
    return this.#open.size > 0;
  }

  note({ id, member, at }: Counted, { amount, to, purpose }: Payment): void {
    const transfer = transferOf(member, to ?? member, amount, Math.floor(at / DAY));
    const expense = { ...transfer, sort: to ? 'transfer' : 'expense', title: purpose } as const;
    const booking = { id, by: member, expense, lines: [] };
    this.#books.put(booking);
    if (!to) this.#open.set(id, booking);
  }

  undo(id: string, member: MemberId): boolean {
    const booking = this.#books.get(id);
    if (!booking || !isOwnPayment(booking, member)) return false;
    this.#books.put(removed(this.#open.get(id) ?? booking, member));
    this.#open.delete(id);
    return true;
  }

  /** Shares the open ones out over the list as it is now. Doing so again replaces that. */
  split(): void {
    if (!this.isOpen) return;
    const { lines, ticks } = this.#basket;
    const paid = this.#books.merged([...this.#open.values()].flatMap((each) => each.expense.paid));
    const left = new Map(this.#basket.sharesFor([...lines.values()], sumOf(paid)));
    for (const booking of this.#open.values()) {
      const shares = splitAmong(sumOf(booking.expense.paid), left);
      for (const [member, share] of shares) left.set(member, left.get(member)! - share);
      this.#books.put({ ...booking, expense: { ...booking.expense, shares } });
    }

    this.paidLines.clear();
    const ticked = this.#basket.linesThatAre('bought');
    // A receipt seldom matches the list, so whoever paid a shop at all paid for their own ticks.
    const isAllPaid = sumOf(paid) >= totalOf(ticked);
    for (const { id } of ticked)
      if (isAllPaid || paid.has(ticks.get(id)!.by)) this.paidLines.add(id);
  }

  close(): void {
    this.split();
    this.#open.clear();
  }
}
