import {
  countOf,
  emptyBitset,
  intersection,
  outside,
  union,
  type Bitset,
} from '../eligibility/bitset.ts';
import type { Counts } from '../eligibility/tally.ts';
import { digestOfBytes } from '../records/digest.ts';
import type { DrawView, KnownNeed, Seen, Situation } from './decision-state.ts';
import type { Verdicts } from '../eligibility/verdicts.ts';

export function isBinding(need: KnownNeed): boolean {
  return need.required && !need.aside;
}

export function isQuiet(need: KnownNeed): boolean {
  return need.rung === 'quiet';
}

export function bindsQuietly(need: KnownNeed): boolean {
  return isBinding(need) && isQuiet(need);
}

/** Others' quiet needs share one row, which every room has. */
export function hasRow(need: KnownNeed): boolean {
  return need.mine || !isQuiet(need);
}

/** What a need adds to the counts. What nobody has answered of a question may work. */
export function counted({
  verdicts,
  isQuestion,
}: Pick<KnownNeed, 'verdicts' | 'isQuestion'>): Verdicts {
  return isQuestion
    ? {
        ...verdicts,
        unverified: emptyBitset(verdicts.size),
        unscreened: union(verdicts.unverified, verdicts.unscreened),
      }
    : verdicts;
}

/** The options that none of these needs blocks. */
export function unblocked(size: number, needs: readonly Seen[]): Bitset {
  return outside(
    size,
    needs.flatMap(({ verdicts, thin }) =>
      thin ? [verdicts.out] : [verdicts.out, verdicts.unverified],
    ),
  );
}

/** The options that each of these needs has answered for, and none blocks. */
export function passedByAll(size: number, needs: readonly Seen[]): Bitset {
  const answered = outside(
    size,
    needs.map((need) => need.verdicts.unscreened),
  );
  return intersection(unblocked(size, needs), answered);
}

/** What quiet needs search in. It is the same on every device, so its name says nothing. */
export function poolOf(size: number, needs: readonly KnownNeed[]): Bitset {
  const open = needs.filter((need) => isBinding(need) && !isQuiet(need));
  return unblocked(
    size,
    open.map((need) => need.publicly),
  );
}

export function nameOfPool(pool: Bitset): string {
  return digestOfBytes(new Uint8Array(pool.buffer)).slice(0, 16);
}

export function situationOf(
  size: number,
  needs: readonly KnownNeed[],
  counts: Counts,
  draw: DrawView | undefined,
): Situation {
  if (size === 0) return 'open';
  if (countOf(unblocked(size, needs.filter(isBinding))) === 0) return 'impasse';
  if (draw?.isEmpty) return 'stuck';
  return counts.works > 0 ? 'open' : 'unverified';
}
