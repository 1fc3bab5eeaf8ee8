import { setIfUndefined } from 'lib0/map';
import { withCells } from '../../../decision/edits.ts';
import { LARGEST_AMOUNT, type Amount } from '../../../money/amount.ts';
import { modestAmountIn } from '../../../money/modest.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { Booking } from '../books/books.ts';
import { detailEntries, type Goods } from '../catalogue/product.ts';
import { sharesOf, sharesOfLines, type Shares, type Split } from '../money/shares.ts';
import type { ListChange } from './change.ts';
import { costOf, type Line } from './line.ts';
import { buyOf } from './same-buy.ts';

/** What someone found in the shop. */
export interface Tick {
  readonly state: 'bought' | 'out_of_stock';
  readonly by: MemberId;
}

/** What a change would do: put one line or booking in another's place, or change a setting. */
export interface Step {
  readonly before?: Line;
  readonly after?: Line;
  readonly split?: Split;
  readonly guard?: Amount;
  readonly booking?: BookingStep;
  readonly imported?: readonly BookingStep[];
}

export interface BookingStep {
  readonly before?: Booking | undefined;
  readonly after: Booking;
}

/** The list and its settings, as plain values. */
export interface SavedList extends Pick<Basket, 'guard' | 'collector' | 'lastShare'> {
  readonly lines: readonly Line[];
  readonly ticks: readonly (readonly [string, Tick])[];
  readonly by: Split['by'];
  readonly weights: readonly (readonly [string, number])[];
}

/** What is still to be paid for, and who shares it. It keeps its sums, so a change costs the same at any length. */
export class Basket {
  readonly lines = new Map<string, Line>();
  /** By line, and kept apart from it, so that a tick outlasts its line's wait for approval. */
  readonly ticks = new Map<string, Tick>();
  /** In the order that they joined. */
  readonly members = new Set<MemberId>();
  readonly countedOut = new Set<MemberId>();
  /** The shared caps, by their needs' ids. */
  readonly caps = new Map<string, { readonly owner: MemberId; readonly amount: Amount }>();
  split: Split = { by: 'even', weights: new Map() };
  /** The most that one change may cost another member without waiting for them. */
  guard: Amount = modestAmountIn('EUR');
  /** Who takes the money in before anything is bought. */
  collector: MemberId | undefined;
  /** With what is out of stock, as that can come back without anyone being asked. */
  total: Amount = 0;
  /** The highest share just before the last purchase. */
  lastShare: Amount = 0;
  readonly #claimed = new Map<MemberId, Amount>();
  /** For each buy, how many lines of it each member has claimed. */
  readonly #claims = new Map<string, Map<MemberId, number>>();

  constructor(from?: Basket) {
    if (!from) return;
    for (const member of from.members) this.members.add(member);
    for (const member of from.countedOut) this.countedOut.add(member);
    for (const [need, cap] of from.caps) this.caps.set(need, cap);
    this.restore(from.saved());
  }

  saved(): SavedList {
    const { lines, ticks, split, guard, collector, lastShare } = this;
    const settings = { by: split.by, weights: [...split.weights], guard, collector, lastShare };
    return { lines: [...lines.values()], ticks: [...ticks], ...settings };
  }

  /** For one that has no lines yet. */
  restore({ lines, ticks, by, weights, ...settings }: SavedList): void {
    this.take({ split: { by, weights: new Map(weights) }, guard: settings.guard });
    this.collector = settings.collector;
    this.lastShare = settings.lastShare;
    for (const after of lines) this.take({ after });
    for (const [line, tick] of ticks) this.ticks.set(line, tick);
  }

  /** None if its line is not on the list or is added twice, or would cost more than an amount can be. */
  stepFor(change: ListChange, by: MemberId, id: string): Step | undefined {
    if (change.type === 'guard') return { guard: change.amount };
    if (change.type === 'split') {
      const others = change.keepsOthers ? this.split.weights : [];
      return { split: { by: change.by, weights: new Map([...others, ...change.weights]) } };
    }
    const before = this.lines.get(change.type === 'add' ? id : change.line);
    // A room that has gone on has forgotten its proposals, so the same one can come again.
    if (change.type === 'add' ? before : !before) return undefined;
    const after = lineAfter(change, before!, by, id);
    return costOf(after) > LARGEST_AMOUNT ? undefined : { before, after };
  }

  take({ before, after, split, guard }: Step): void {
    this.guard = guard ?? this.guard;
    this.split = split ?? this.split;
    if (before) this.#count(before, -1);
    if (after) this.#count(after, 1);
    if (after) this.lines.set(after.id, after);
    else if (before) for (const byLine of [this.lines, this.ticks]) byLine.delete(before.id);
  }

  /** They are paid for, so their claims end and they count towards no cap. */
  takeOff(lines: readonly Line[]): void {
    if (lines.length === 0) return;
    this.lastShare = Math.max(0, ...this.shares().values());
    for (const before of lines) this.take({ before });
    if (this.inStock().length === 0) this.collector = undefined;
  }

  /** Nobody can pay in to a collector who has gone. */
  seeOff(member: MemberId): void {
    this.members.delete(member);
    if (this.collector === member) this.collector = undefined;
  }

  putBack(line: Line, tick: Tick): void {
    this.take({ before: this.lines.get(line.id), after: line });
    this.ticks.set(line.id, tick);
  }

  linesThatAre(state: Tick['state']): Line[] {
    return [...this.lines.values()].filter(({ id }) => this.ticks.get(id)?.state === state);
  }

  inStock(): Line[] {
    return [...this.lines.values()].filter(
      ({ id }) => this.ticks.get(id)?.state !== 'out_of_stock',
    );
  }

  /** Who would bear an amount that was paid for these lines. */
  sharesFor(lines: readonly Line[], amount: Amount): Shares {
    return sharesOfLines(lines, amount, this.takingPart(), this.split, this.members);
  }

  /** In the order that they joined. If all have counted themselves out, that is everyone. */
  takingPart(): MemberId[] {
    const stillIn = [...this.members].filter((member) => !this.countedOut.has(member));
    return stillIn.length > 0 ? stillIn : [...this.members];
  }

  /** As they are, or as they would be after a step. */
  shares({ before, after, split = this.split }: Step = {}): Shares {
    const partOf = (line: Line | undefined, member: MemberId): Amount =>
      line?.claimedBy === member ? costOf(line) : 0;
    const claimed = new Map<MemberId, Amount>();
    for (const member of split.by === 'item' ? this.members : []) {
      const was = this.#claimed.get(member) ?? 0;
      claimed.set(member, was - partOf(before, member) + partOf(after, member));
    }
    return sharesOf(this.total - costOf(before) + costOf(after), this.takingPart(), split, claimed);
  }

  capOf(member: string): Amount {
    let lowest = Infinity;
    for (const { owner, amount } of this.caps.values())
      if (owner === member) lowest = Math.min(lowest, amount);
    return lowest;
  }

  /** Who has claimed the same buy. */
  claimantsOf(goods: Goods): MemberId[] {
    const claims = [...(this.#claims.get(buyOf(goods)) ?? [])];
    return claims
      .filter(([, lines]) => lines > 0)
      .map(([member]) => member)
      .sort();
  }

  #count(line: Line, sign: 1 | -1): void {
    const { claimedBy: member, goods } = line;
    this.total += sign * costOf(line);
    if (!member) return;
    this.#claimed.set(member, (this.#claimed.get(member) ?? 0) + sign * costOf(line));
    const claims = setIfUndefined(this.#claims, buyOf(goods), () => new Map<MemberId, number>());
    claims.set(member, (claims.get(member) ?? 0) + sign);
  }
}

const DETAILS = Object.keys(detailEntries);

function lineAfter(
  change: Exclude<ListChange, { type: 'split' | 'guard' }>,
  line: Line,
  by: MemberId,
  id: string,
): Line | undefined {
  switch (change.type) {
    case 'add': {
      const { goods, quantity, claim } = change;
      return { id, goods, quantity, addedBy: by, claimedBy: claim ? by : undefined };
    }
    case 'remove':
      return undefined;
    case 'claim':
      return { ...line, claimedBy: by };
    case 'release':
      return { ...line, claimedBy: undefined };
    case 'swap':
      return { ...line, goods: change.goods };
    case 'quantity':
      return { ...line, quantity: change.quantity };
    case 'amend': {
      const { price, shop, link, tags = line.goods.tags, changed = DETAILS } = change;
      return {
        ...line,
        goods: withCells(line.goods, { ...line.goods, price, shop, link, tags }, changed),
      };
    }
  }
}
