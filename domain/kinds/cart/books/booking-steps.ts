import type { MemberId } from '../../../records/ids.ts';
import type { Entry } from '../entries.ts';
import type { Basket, BookingStep, Step } from '../list/basket.ts';
import type { BooksChange } from '../list/change.ts';
import { corrected, disputedBy, removed, type Books } from './books.ts';
import { isGuest, type Expense } from './expense.ts';

/** None if its booking has been removed. */
export function stepInBooks(
  basket: Basket,
  books: Books,
  change: BooksChange,
  by: MemberId,
  id: string,
): Step | undefined {
  if (change.type === 'import') return { imported: importSteps(books, change.expenses, by) };
  if (change.type === 'book') {
    const items = [...new Map(change.items.map((item) => [item.id, item])).values()];
    const lines = items.map(({ name, price, ...item }) => {
      const goods = { tags: [], ...basket.lines.get(item.id)?.goods, name, price };
      return { ...item, goods, addedBy: by };
    });
    const takenOff = items.flatMap((item) => basket.lines.get(item.id) ?? []);
    const after = { id, by, expense: change.expense, lines, takenOff };
    return books.get(id) ? undefined : { booking: { after } };
  }
  const before = books.get(change.booking);
  if (!before || before.removedBy) return undefined;
  const after =
    change.type === 'correct' ? corrected(before, change.expense, by) : removed(before, by);
  return { booking: { before, after } };
}

/** Only for the rows that are new, or that have changed since they were last imported. */
export function importSteps(
  books: Books,
  rows: readonly { id: string; expense: Expense }[],
  by: MemberId,
): BookingStep[] {
  const expenses = new Map(rows.map(({ id, expense }) => [id, expense]));
  return [...expenses].flatMap(([id, expense]): BookingStep[] => {
    const before = books.get(id);
    if (!before) return [{ after: { id, by, expense, lines: [], isImported: true } }];
    if (!books.isUpdatedBy(before, expense)) return [];
    return [{ before, after: corrected(before, expense, by) }];
  });
}

/** A purchase takes its lines off the list, and removing it puts them back, still ticked. */
export function takeIntoBooks(
  basket: Basket,
  books: Books,
  { booking, imported = [] }: Step,
): void {
  for (const { after } of imported) books.put(after);
  if (!booking) return;
  const { before, after } = booking;
  books.put(after);
  const { takenOff = [] } = after;
  if (!before) basket.takeOff(takenOff);
  if (after.removedBy)
    for (const line of takenOff) basket.putBack(line, { state: 'bought', by: after.by });
}

/** Says whether the entry had any effect. */
export function enterInBooks(
  books: Books,
  member: MemberId,
  entry: Extract<Entry, { type: 'dispute' | 'guest' }>,
): boolean {
  switch (entry.type) {
    case 'dispute': {
      const booking = books.get(entry.booking);
      if (!booking || booking.removedBy) return false;
      books.put(disputedBy(booking, member, entry.note));
      return true;
    }
    case 'guest':
      if (!isGuest(entry.guest) || (books.guests.get(entry.guest) ?? member) !== member)
        return false;
      if (entry.isMe) books.guests.set(entry.guest, member);
      else books.guests.delete(entry.guest);
      return true;
  }
}
