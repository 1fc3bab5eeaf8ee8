import { countOf, intersection, outside, type Bitset } from '../eligibility/bitset.ts';
import type { Counts } from '../eligibility/tally.ts';
import { digestOfBytes } from '../records/digest.ts';
import type { KnownNeed, Seen, Situation } from './decision-state.ts';

export function isBinding(need: KnownNeed): boolean {
  return need.required && !need.aside;
}

export function isQuiet(need: KnownNeed): boolean {
  return need.rung === 'quiet';
}

/** The most that this device knows of what the room will go by. */
export function inFull(need: KnownNeed): Seen {
  return need.concealed ?? need;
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

export function situationOf(size: number, needs: readonly KnownNeed[], counts: Counts): Situation {
  if (size === 0) return 'open';
  const binding = needs.filter(isBinding);
  if (countOf(unblocked(size, binding.map(inFull))) === 0) return 'impasse';

  const inPublic = binding.map((need) => need.publicly);
  if (countOf(passedByAll(size, inPublic)) > 0) return counts.works > 0 ? 'open' : 'unverified';

  // Needs that will say no more by themselves can only ever agree on what they have cleared.
  const pool = nameOfPool(poolOf(size, binding));
  const finished = binding.filter((need) => hasFinished(need, pool)).map((need) => need.publicly);
  const hopes = intersection(unblocked(size, inPublic), passedByAll(size, finished));
  return finished.length > 0 && countOf(hopes) === 0 ? 'stuck' : 'screening';
}

function hasFinished(need: KnownNeed, pool: string): boolean {
  if (need.source.from !== 'effect' || !isQuiet(need)) return false;
  const { spent, dry } = need.source.effect;
  return spent || dry === pool;
}
