import {
  countInBoth,
  countOf,
  difference,
  emptyBitset,
  has,
  intersection,
  setBit,
  type Bitset,
} from '../eligibility/bitset.ts';
import type { OptionList } from '../decision/options.ts';
import { shortDigestOf } from '../records/digest.ts';
import type { KnownNeed, PublicOrder, Seen } from '../view/decision-state.ts';
import { bindsQuietly, nameOfPool, passedByAll, poolOf, unblocked } from '../view/situation.ts';
import { clearingLeft } from './budget.ts';
import { nextToClear } from './clearing.ts';
import { WANTED } from './cover.ts';
import { positionOfTarget, targetAt } from './coverage.ts';
import type { KeptNeed } from './effect.ts';

/** One turn of a quiet need's search for options to clear, paid for from its budget. */
export function search(
  order: PublicOrder,
  before: KeptNeed,
  own: Seen,
  others: readonly KnownNeed[],
): { kept: KeptNeed; isDry: boolean } {
  const { options } = order;
  const { size } = options;
  const quiet = others.filter(bindsQuietly).map((need) => need.publicly);
  const pool = poolOf(size, others);
  const reach = difference(pool, own.verdicts.unscreened);
  const running = intersection(reach, unblocked(size, quiet));
  // Where the facts can hardly answer it, the few options that are known to work still come first.
  const sure = passedByAll(size, [{ ...own, thin: false }]);
  const passes = countInBoth(running, sure) > 0 ? sure : passedByAll(size, [own]);
  const found = countInBoth(running, passes);
  const shown = emptyBitset(size);
  for (const target of before.examined) {
    const option = positionOfTarget(options, target);
    if (option >= 0) setBit(shown, option);
  }

  // More may pass where an agent is still screening, or where only the exact rule can tell.
  const knowsAll = countInBoth(pool, own.verdicts.unscreened) === 0;
  const isDry = before.required && knowsAll && found === 0 && countOf(running) > 0;
  const chosen = isDry
    ? []
    : nextToClear({
        order,
        running,
        passes,
        shown,
        passedByOthers: quiet.map((need) => passedByAll(size, [need])),
        left: clearingLeft(before),
      });
  for (const option of chosen) setBit(shown, option);
  const examined = [...before.examined, ...chosen.map((option) => targetAt(options, option))];
  let kept = { ...before, examined };

  // To stop short says that the rest are out. That is an answer too, and costs one for each list.
  const stopsShort = knowsAll && found < WANTED && countOf(difference(running, shown)) > 0;
  if (stopsShort && clearingLeft(kept) > 0) {
    const isAllSaid = countInBoth(difference(reach, shown), passes) === 0;
    const list = nameOfList(options, isAllSaid ? reach : running);
    kept = { ...kept, dryPools: [...new Set([...kept.dryPools, list])] };
  }
  // Once the budget is spent, not even this may change with the room.
  return { kept, isDry: isDry && clearingLeft(kept) > 0 };
}

/** It changes with the options and with their facts. */
function nameOfList(options: OptionList, list: Bitset): string {
  const amended = options.amended.filter((option) => has(list, option));
  return shortDigestOf([
    options.edition,
    nameOfPool(list),
    amended.map((option) => options.stampAt(option)),
  ]);
}
