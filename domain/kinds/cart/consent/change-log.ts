import { setIfUndefined } from 'lib0/map';
import type { Edits } from '../../../decision/edits.ts';
import type { Amount } from '../../../money/amount.ts';
import { digestOf, shortDigestOf } from '../../../records/digest.ts';
import type { MemberId, RecordId } from '../../../records/ids.ts';
import type { Counted } from '../../../room/ledger.ts';
import { ForkableMap } from '../../../room/resuming/forkable-map.ts';
import { stepInBooks, takeIntoBooks } from '../books/booking-steps.ts';
import type { Books } from '../books/books.ts';
import { isSameCategory } from '../catalogue/substitutes.ts';
import type { Basket, Step } from '../list/basket.ts';
import { isToBooks, type Change, type Clearance, type Content } from '../list/change.ts';
import { costOf, type Line } from '../list/line.ts';
import { buyOf } from '../list/same-buy.ts';
import type { Shares } from '../money/shares.ts';
import { concernsOverBooks, concernsOverGuard } from './concerns.ts';
import { concernsOverItems, concernsOverParts, concernsOverShares } from './concerns.ts';
import { isCovered, lineBefore, sharesLifted, type Concern } from './concerns.ts';

/** `lapsed`: its item, or its proposer, has gone. */
export type Status = 'pending' | 'applied' | 'rejected' | 'withdrawn' | 'lapsed';

/** A proposal, with all that has become of it. */
export interface Case {
  readonly id: string;
  /** Its place among all proposals. */
  readonly number: number;
  readonly made: Counted;
  readonly content: Content;
  readonly note: string;
  /** Not if it was made before carts had a guard. */
  readonly isGuarded: boolean;
  status: Status;
  /** The line that it is about, as it was when this was last judged. */
  subject?: Line;
  /** What is left of its change, where a later one that was made apart has been applied. */
  remainder?: Change;
  clearance: Clearance;
  /** The organiser went ahead without the private caps. */
  isOverridden?: boolean;
  /** What each member has approved it on. */
  approvals?: Map<MemberId, { readonly record: RecordId; readonly grounds: readonly string[] }>;
  closedBy?: RecordId;
  /** Without a member, a private cap declined it. */
  rejection?: { readonly member?: MemberId; readonly note: string };
  counterOffer?: { readonly id: string };
}

/** What a proposal would do to the basket as it is now. */
export interface Assessment {
  readonly step: Step;
  readonly shares: Shares;
  readonly concerns: readonly Concern[];
  /** Those whose approval it still lacks. */
  readonly awaited: readonly MemberId[];
  /** The shares that it lifts, which is all that a private cap could mind. */
  readonly lifted: ReadonlyMap<MemberId, Amount>;
}

/** No line or buy is called this. */
export const SHARES = '';

/** What an approval signs. */
export function approvalDigestOf(proposal: string, grounds: readonly string[]): string {
  return digestOf([proposal, grounds]);
}

export function outcomeOf({ shares }: Assessment): string {
  return shortDigestOf([...shares]);
}

export function isCleared(assessment: Assessment, { upTo, outcome }: Clearance): boolean {
  return (
    [...assessment.lifted.values()].every((share) => share <= (upTo ?? Infinity)) ||
    (outcome !== undefined && outcome === outcomeOf(assessment))
  );
}

/** Whether an agent that may accept a substitute up to `extra` dearer may accept this. */
export function isWithinMandate(
  { content }: Case,
  { step: { before, after }, concerns }: Assessment,
  member: MemberId,
  extra: Amount | undefined,
): boolean {
  if (extra === undefined || content.change.type !== 'swap' || !before || !after) return false;
  return (
    (isSameCategory(before.goods, after.goods) || buyOf(before.goods) === buyOf(after.goods)) &&
    after.goods.price !== undefined &&
    costOf(after) - costOf(before) <= extra &&
    !concerns.some((concern) => concern.member === member && !('about' in concern))
  );
}

/**
 * Every proposal, judged in the room's one order of records. So of two changes that were made apart
 * and break a cap only together, the same one waits on every device.
 */
export class ChangeLog {
  readonly cases: ForkableMap<string, Case>;
  readonly caseOf: ForkableMap<Content, Case>;
  readonly pending = new Set<Case>();
  /** Each member's proposals that were rejected or lapsed, oldest first. */
  readonly setbacks = new Map<MemberId, Case[]>();
  readonly #basket: Basket;
  readonly #books: Books;
  readonly #edits: Edits;
  /** Pending proposals by what they wait on, so that one that is ignored slows no other change. */
  readonly #asleep = new Map<string, Set<Case>>();
  readonly #due = new Set<Case>();

  /** It goes on `from` another, which stays as it is: only a pending case ever changes. */
  constructor(basket: Basket, books: Books, edits: Edits, from?: ChangeLog) {
    this.#books = books;
    this.#edits = edits;
    this.#basket = basket;
    this.cases = from?.cases.fork() ?? new ForkableMap();
    this.caseOf = from?.caseOf.fork() ?? new ForkableMap();
    if (!from) return;
    for (const [member, own] of from.setbacks) this.setbacks.set(member, own.slice());
    for (const each of from.pending)
      this.#put({ ...each, approvals: each.approvals && new Map(each.approvals) });
    const copiesOf = (cases: Set<Case>): Case[] =>
      [...cases].flatMap(({ id, status }) => (status === 'pending' ? this.cases.get(id)! : []));
    for (const each of copiesOf(from.#due)) this.#due.add(each);
    for (const [subject, cases] of from.#asleep) {
      const sleepers = copiesOf(cases);
      if (sleepers.length > 0) this.#asleep.set(subject, new Set(sleepers));
    }
  }

  /** Takes in a case from a summary. They come in the order in which they were made. */
  restore(saved: Case): void {
    const each = { ...saved, number: this.cases.size };
    this.#put(each);
    this.#noteSetback(each);
    this.review(each);
  }

  open(id: string, made: Counted, content: Content, note: string, isGuarded: boolean): Case {
    const { clearance, counters } = content;
    const opened: Case = {
      id,
      number: this.cases.size,
      made,
      content,
      note,
      isGuarded,
      clearance,
      status: 'pending',
    };
    this.#put(opened);
    this.review(opened);
    const countered = this.cases.get(counters ?? '');
    if (countered?.rejection?.member === made.member && !countered.counterOffer) {
      const setbacks = this.setbacks.get(countered.made.member)!;
      const answered = { ...countered, counterOffer: { id } };
      setbacks[setbacks.lastIndexOf(countered)] = answered;
      this.#put(answered);
    }
    return opened;
  }

  close(each: Case, status: Exclude<Status, 'pending'>, record: RecordId): void {
    each.status = status;
    each.closedBy = record;
    this.pending.delete(each);
    this.#due.delete(each);
    this.#noteSetback(each);
    this.wake(each.id);
  }

  /** Something about this line or buy has changed, or with `SHARES`, about shares or caps. */
  wake(subject: string): void {
    for (const each of this.#asleep.get(subject) ?? []) this.review(each);
    this.#asleep.delete(subject);
  }

  review(each: Case): void {
    if (each.status === 'pending') this.#due.add(each);
  }

  /** Applies or ends each pending proposal that nothing holds up any longer, the oldest first. */
  advance(record: RecordId): void {
    while (this.#due.size > 0) {
      for (const each of [...this.#due].sort((a, b) => a.number - b.number)) {
        if (!this.#due.delete(each)) continue;
        const awaited = this.#judge(each, record);
        if (each.status !== 'pending') break;
        for (const subject of awaited)
          setIfUndefined(this.#asleep, subject, () => new Set<Case>()).add(each);
      }
    }
  }

  /** None while its line is not on the list. */
  assess(
    each: Pick<Case, 'id' | 'content' | 'remainder' | 'approvals' | 'isGuarded'> & { made: Author },
  ): Assessment | undefined {
    const { id, made, content } = each;
    const step = this.#stepFor(each.remainder ?? content.change, made.member, id);
    if (!step) return undefined;
    const shares = this.#basket.shares(step);
    // An agent cannot consent to its own person's share.
    const seen = { member: made.member, share: made.throughAgent ? 0 : content.ownShare };
    const lifted = sharesLifted(this.#basket, shares, seen);
    const concerns = [
      ...this.#concernsOverItems(each, step),
      ...concernsOverParts(this.#basket, step).filter(
        ({ member }) => member !== made.member || made.throughAgent,
      ),
      ...(each.isGuarded ? concernsOverGuard(this.#basket, step, shares) : []).filter(
        ({ member, reason }) => member !== made.member || (made.throughAgent && reason === 'guard'),
      ),
      ...concernsOverShares(this.#basket, step, lifted),
    ];
    const awaited = concerns.filter((concern) => !isApproved(each, concern));
    return {
      step,
      shares,
      concerns,
      awaited: [...new Set(awaited.map(({ member }) => member))],
      lifted: new Map(lifted),
    };
  }

  #put(each: Case): void {
    this.cases.set(each.id, each);
    this.caseOf.set(each.content, each);
    if (each.status === 'pending') this.pending.add(each);
  }

  #noteSetback(each: Case): void {
    if (each.status === 'rejected' || each.status === 'lapsed')
      setIfUndefined(this.setbacks, each.made.member, (): Case[] => []).push(each);
  }

  #stepFor(change: Change, by: MemberId, id: string): Step | undefined {
    return isToBooks(change)
      ? stepInBooks(this.#basket, this.#books, change, by, id)
      : this.#basket.stepFor(change, by, id);
  }

  #concernsOverItems({ made, content }: { made: Author; content: Content }, step: Step): Concern[] {
    const concerns = [
      ...concernsOverItems(this.#basket, content.change, step),
      ...concernsOverBooks(this.#basket, this.#books, step, made.member),
    ];
    const asker = this.cases.get(content.counters ?? '')?.made.member;
    if (asker) concerns.push({ member: asker, reason: 'counter', about: lineBefore(step) });
    // An agent cannot consent to what a booking costs its own person.
    const isAsked = ({ member, reason }: Concern): boolean =>
      member !== made.member || (made.throughAgent && reason === 'rise');
    return concerns.filter((each) => isAsked(each) && this.#basket.members.has(each.member));
  }

  #remainderOf({ content: { change }, made }: Case): Change {
    const isLate = (field: string): boolean => this.#edits.isOvertaken(cellOf(change, field), made);
    if (change.type === 'split' && change.keepsOthers) {
      const by = isLate('by') ? this.#basket.split.by : change.by;
      return { ...change, by, weights: change.weights.filter(([member]) => !isLate(member)) };
    }
    if (change.type !== 'amend' && change.type !== 'quantity') return change;
    if (change.type === 'amend')
      return { ...change, changed: change.changed?.filter((field) => !isLate(field)) };
    const quantity = isLate('quantity') && this.#basket.lines.get(change.line)?.quantity;
    return quantity ? { ...change, quantity } : change;
  }

  /** Applies or ends it, or else says what would have to change. */
  #judge(each: Case, record: RecordId): string[] {
    const change = (each.remainder = this.#remainderOf(each));
    const basket = this.#basket;
    const line = 'line' in change ? [change.line] : [];
    const step = this.#stepFor(change, each.made.member, each.id);
    each.subject = step?.before ?? each.subject;
    // Made offline, an item's changes can arrive to find that adding it now needs approval.
    const isEarly = !step && line.some((id) => this.cases.get(id)?.status === 'pending');
    if (isEarly) return line;
    if (!step || !basket.members.has(each.made.member)) {
      this.close(each, 'lapsed', record);
      return [];
    }
    const touched = [
      ...line,
      ...[step.before, step.after].flatMap((one) => (one ? buyOf(one.goods) : [])),
      ...(step.booking?.after.lines ?? []).flatMap(({ id, goods }) => [id, buyOf(goods)]),
      ...(step.booking ? [step.booking.after.id] : []),
      ...(isToBooks(change) ? [SHARES] : []),
    ];
    if (!this.#concernsOverItems(each, step).every((concern) => isApproved(each, concern)))
      return touched;
    const assessment = this.assess(each)!;
    const isHeld = !each.isOverridden && !isCleared(assessment, each.clearance);
    if (isHeld || assessment.awaited.length > 0) return [...touched, SHARES];

    basket.take(step);
    takeIntoBooks(basket, this.#books, step);
    // Bought offline, an item can be paid for while adding it turns out to need approval.
    for (const { id } of change.type === 'book' ? change.items : []) {
      const adding = this.cases.get(id);
      if (adding?.status === 'pending' && adding.content.change.type === 'add')
        this.close(adding, 'lapsed', record);
    }
    for (const field of fieldsOf(change)) this.#edits.wins(cellOf(change, field), each.made);
    if (change.type === 'swap' && basket.ticks.get(change.line)?.state === 'out_of_stock')
      basket.ticks.delete(change.line);
    this.close(each, 'applied', record);
    for (const subject of [...touched, SHARES]) this.wake(subject);
    return [];
  }
}

const cellOf = (change: Change, field: string): string =>
  `${'line' in change ? `line ${change.line}` : 'split'}.${field}`;

function fieldsOf(change: Change): string[] {
  if (change.type === 'quantity') return ['quantity'];
  if (change.type === 'split') return ['by', ...change.weights.map(([member]) => member)];
  return (change.type === 'amend' && change.changed) || [];
}

type Author = Pick<Counted, 'member' | 'throughAgent'>;

function isApproved({ approvals }: Pick<Case, 'approvals'>, concern: Concern): boolean {
  return isCovered(concern, approvals?.get(concern.member)?.grounds);
}
