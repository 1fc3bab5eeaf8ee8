import { setIfUndefined } from 'lib0/map';
import type { Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import { ForkableMap } from '../../../room/resuming/forkable-map.ts';
import type { Line } from '../list/line.ts';
import { effectOf, type Expense, type Person } from './expense.ts';

/** An expense in the books, with all that has become of it. */
export interface Booking {
  readonly id: string;
  readonly by: MemberId;
  readonly expense: Expense;
  /** What it paid for. */
  readonly lines: readonly Line[];
  /** Those that it took off the list, as they were there. Someone else may have paid first. */
  readonly takenOff?: readonly Line[];
  readonly isImported?: boolean;
  /** Oldest first, each with what it replaced. */
  readonly corrections?: readonly { readonly by: MemberId; readonly was: Expense }[];
  /** It stays in the history, and counts no more. */
  readonly removedBy?: MemberId;
  /** Each objector's note. It counts all the same, until it is corrected or removed. */
  readonly disputes?: ReadonlyMap<MemberId, string>;
}

type Entries<Key, Value> = readonly (readonly [Key, Value])[];

/** The books as plain values. */
export interface SavedBooks {
  /** In the order in which they were first booked. */
  readonly bookings: readonly (Omit<Booking, 'disputes'> & {
    disputes?: Entries<MemberId, string>;
  })[];
  readonly byDay: readonly string[];
  readonly guests: Entries<Person, MemberId>;
}

/** What has been paid. It keeps its sums, so a booking costs the same after years. */
export class Books {
  /** What the others owe each person, before guests are merged into members. */
  readonly balances: Map<Person, number>;
  /** What each has paid to anyone outside the group, less refunds. */
  readonly spent: Map<Person, number>;
  /** The member that a guest turned out to be. */
  readonly guests: Map<Person, MemberId>;
  readonly disputed: Set<string>;
  readonly #bookings: ForkableMap<string, Booking>;
  /** Ids, the earliest day first. */
  #byDay: string[];
  readonly #byAuthor: Map<MemberId, string[]>;

  constructor(from?: Books) {
    this.balances = new Map(from?.balances);
    this.spent = new Map(from?.spent);
    this.guests = new Map(from?.guests);
    this.disputed = new Set(from?.disputed);
    this.#bookings = from ? from.#bookings.fork() : new ForkableMap();
    this.#byDay = from ? from.#byDay.slice() : [];
    this.#byAuthor = new Map(from && [...from.#byAuthor].map(([by, ids]) => [by, ids.slice()]));
  }

  saved(): SavedBooks {
    const bookings = [...this.#bookings.values()].map((each) => ({
      ...each,
      disputes: each.disputes && [...each.disputes],
    }));
    return { bookings, byDay: this.#byDay, guests: [...this.guests] };
  }

  /** For books that are still empty. The balances follow from the bookings. */
  restore({ bookings, byDay, guests }: SavedBooks): void {
    for (const each of bookings)
      this.put({ ...each, disputes: each.disputes && new Map(each.disputes) });
    this.#byDay = [...byDay];
    for (const [guest, member] of guests) this.guests.set(guest, member);
  }

  get size(): number {
    return this.#byDay.length;
  }

  get(id: string): Booking | undefined {
    return this.#bookings.get(id);
  }

  /** A page of the history, newest first. */
  latest(count: number, skipped = 0): Booking[] {
    const end = Math.max(0, this.size - skipped);
    return this.#newestFirst(this.#byDay.slice(Math.max(0, end - count), end));
  }

  latestBy(member: MemberId, count: number): Booking[] {
    return this.#newestFirst(this.#byAuthor.get(member)?.slice(-count) ?? []);
  }

  whoIs(person: Person): Person {
    return this.guests.get(person) ?? person;
  }

  /** Each person's parts added up, a guest's with those of the member that they are. */
  merged(parts: Iterable<readonly [Person, number]>): Map<Person, number> {
    const sums = new Map<Person, number>();
    for (const [person, part] of parts) add(sums, this.whoIs(person), part);
    return sums;
  }

  /** Importing again changes only what an import booked, and undoes no correction made here. */
  isUpdatedBy(
    { expense, corrections = [], isImported, removedBy }: Booking,
    imported: Expense,
  ): boolean {
    const differs = (known: Expense): boolean =>
      [...this.gains(known, imported).values()].some(Boolean);
    return (
      !!isImported && !removedBy && [expense, ...corrections.map(({ was }) => was)].every(differs)
    );
  }

  /** What each balance gains if one expense takes another's place. */
  gains(before: Expense | undefined, after: Expense | undefined): Map<Person, number> {
    const undone = effectOf(before).map(([person, amount]) => [person, -amount] as const);
    return this.merged([...undone, ...effectOf(after)]);
  }

  /** A new booking, or a later state of one. */
  put(booking: Booking): void {
    const { id, by, expense, disputes } = booking;
    const before = this.#bookings.get(id);
    this.#bookings.set(id, booking);
    if (before) this.#count(before, -1);
    else setIfUndefined(this.#byAuthor, by, (): string[] => []).push(id);
    this.#count(booking, 1);
    if (disputes?.size) this.disputed.add(id);
    else this.disputed.delete(id);

    if (before?.expense.day === expense.day) return;
    if (before) this.#byDay.splice(this.#byDay.lastIndexOf(id), 1);
    const earlier = this.#byDay.findLastIndex((each) => this.get(each)!.expense.day <= expense.day);
    this.#byDay.splice(earlier + 1, 0, id);
  }

  #newestFirst(ids: readonly string[]): Booking[] {
    return ids.map((id) => this.get(id)!).reverse();
  }

  #count({ expense, removedBy }: Booking, sign: 1 | -1): void {
    if (removedBy) return;
    for (const [person, amount] of effectOf(expense)) add(this.balances, person, sign * amount);
    if (expense.sort === 'transfer') return;
    const way = expense.sort === 'refund' ? -sign : sign;
    for (const [person, amount] of expense.paid) add(this.spent, person, way * amount);
  }
}

function add(sums: Map<Person, number>, person: Person, amount: Amount): void {
  sums.set(person, (sums.get(person) ?? 0) + amount);
}

/** Taking it back costs nobody else anything. */
export function isOwnPayment({ by, expense, removedBy }: Booking, member: MemberId): boolean {
  const isSolePayer = expense.paid.every(([who]) => who === member);
  return by === member && isSolePayer && expense.sort !== 'refund' && !removedBy;
}

export function corrected(booking: Booking, expense: Expense, by: MemberId): Booking {
  const corrections = [...(booking.corrections ?? []), { by, was: booking.expense }];
  return { ...booking, expense, corrections, disputes: undefined };
}

export function removed(booking: Booking, removedBy: MemberId): Booking {
  return { ...booking, removedBy, disputes: undefined };
}

/** A note of `null` takes the member's dispute back. */
export function disputedBy(booking: Booking, member: MemberId, note: string | null): Booking {
  const disputes = new Map(booking.disputes);
  if (note === null) disputes.delete(member);
  else disputes.set(member, note);
  return { ...booking, disputes };
}
