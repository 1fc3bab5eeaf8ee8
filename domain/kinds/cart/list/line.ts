import type { Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { Goods } from '../catalogue/product.ts';

export interface Line {
  /** That of the proposal that added it. */
  readonly id: string;
  readonly goods: Goods;
  readonly quantity: number;
  readonly addedBy: MemberId;
  readonly claimedBy?: MemberId;
}

export function costOf(line: Pick<Line, 'goods' | 'quantity'> | undefined): Amount {
  return line ? (line.goods.price ?? 0) * line.quantity : 0;
}

export function totalOf(lines: readonly Line[]): Amount {
  return lines.reduce((sum, line) => sum + costOf(line), 0);
}

export function isPriced({ goods }: Line): boolean {
  return goods.price !== undefined;
}
