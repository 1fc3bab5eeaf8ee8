import { countInBoth, countOf, type Bitset } from '@parley/domain/eligibility/bitset.ts';
import { coversAmong } from '@parley/domain/privacy/cover.ts';
import { bandOf } from '@parley/domain/privacy/effect.ts';
import type { PublicOrder } from '@parley/domain/view/decision-state.ts';
import type { CommonNeed } from './cities.ts';

/** What someone who knows the method expects a need to say, or a room without one to draw. */
export function predictor(order: PublicOrder, pool: Bitset) {
  const coverFor = coversAmong(order, pool);
  return (need?: CommonNeed) => ({
    band: bandOf(need ? countInBoth(pool, need.verdicts.out) / countOf(pool) : 0),
    cleared: coverFor(need?.works ?? pool)
      .toSorted()
      .join(),
  });
}
