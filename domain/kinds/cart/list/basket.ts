import { setIfUndefined } from 'lib0/map';
import { withCells } from '../../../decision/edits.ts';
import { LARGEST_AMOUNT, type Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import { detailEntries, type Goods } from '../catalogue/product.ts';
import { sharesOf, type Shares, type Split } from '../money/shares.ts';
import type { Change } from './change.ts';
import { buyOf } from './same-buy.ts';

export interface Line {
  /** That of the proposal that added it. */
  readonly id: string;
  readonly goods: Goods;
  readonly quantity: number;
  readonly addedBy: MemberId;
  readonly claimedBy?: MemberId;
}

/** What someone found in the shop. */
export interface Tick {
  readonly state: 'bought' | 'out_of_stock';
  readonly by: MemberId;
}

/** What a change would do: put one line in another's place, or split another way. */
export interface Step {
  readonly before?: Line;
  readonly after?: Line;
  readonly split?: Split;
}

export function costOf(line: Pick<Line, 'goods' | 'quantity'> | undefined): Amount {
  return line ? (line.goods.price ?? 0) * line.quantity : 0;
}

/** The list and those who share it. It keeps its sums, so a change costs the same at any length. */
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
  total: Amount = 0;
  readonly #claimed = new Map<MemberId, Amount>();
  /** For each buy, how many lines of it each member has claimed. */
  readonly #claims = new Map<string, Map<MemberId, number>>();

  /** None if its line is not on the list, or would cost more than an amount can be. */
  stepFor(change: Change, by: MemberId, id: string): Step | undefined {
    if (change.type === 'split') {
      const others = change.keepsOthers ? this.split.weights : [];
      return { split: { by: change.by, weights: new Map([...others, ...change.weights]) } };
    }
    const before = change.type === 'add' ? undefined : this.lines.get(change.line);
    if (change.type !== 'add' && !before) return undefined;
    const after = lineAfter(change, before!, by, id);
    return costOf(after) > LARGEST_AMOUNT ? undefined : { before, after };
  }

  take({ before, after, split }: Step): void {
    this.split = split ?? this.split;
    if (before) this.#count(before, -1);
    if (after) this.#count(after, 1);
    if (after) this.lines.set(after.id, after);
    else if (before) this.lines.delete(before.id);
  }

  /** In the order that they joined. If all have counted themselves out, that is everyone. */
  takingPart(): MemberId[] {
    const stillIn = [...this.members].filter((member) => !this.countedOut.has(member));
    return stillIn.length > 0 ? stillIn : [...this.members];
  }

  /** As they are, or as they would be after a step or of another total. */
  shares({ before, after, split = this.split }: Step = {}, total = this.total): Shares {
    const partOf = (line: Line | undefined, member: MemberId): Amount =>
      line?.claimedBy === member ? costOf(line) : 0;
    const claimed = new Map<MemberId, Amount>();
    for (const member of split.by === 'item' ? this.members : []) {
      const was = this.#claimed.get(member) ?? 0;
      claimed.set(member, was - partOf(before, member) + partOf(after, member));
    }
    return sharesOf(total - costOf(before) + costOf(after), this.takingPart(), split, claimed);
  }

  capOf(member: MemberId): Amount {
    let lowest = Infinity;
    for (const { owner, amount } of this.caps.values())
      if (owner === member) lowest = Math.min(lowest, amount);
    return lowest;
  }

  /** Who has claimed the same buy. */
  claimantsOf(goods: Goods): MemberId[] {
    const claims = [...(this.#claims.get(buyOf(goods)) ?? [])];
    return claims.filter(([, lines]) => lines > 0).map(([member]) => member);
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
  change: Exclude<Change, { type: 'split' }>,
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
