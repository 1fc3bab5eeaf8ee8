import type { Variable } from '../../../solving/model.ts';
import type { GiveWay } from '../../../solving/solve.ts';
import { keyOf, type Assignment } from '../shapes.ts';
import { metresTo, spanKey, type Brief, type Shift, type Stock } from './brief.ts';
import { faultIn } from './checks.ts';
import { hasConfirmed } from './confirmations.ts';

const METRES_A_COST = 100;

/** An assignment that could be made, with `count` at its greatest. */
export interface Candidate extends Assignment {
  readonly shift: Shift;
  readonly stock: Stock;
  /** What it uses of the resource's hours. */
  readonly minutes: number;
  readonly cost: number;
  /** How many of it there are at the start. */
  readonly held: number;
  readonly isConfirmed: boolean;
}

/** Work on so many jobs or resources is short enough not to hold up a page. */
export const isTimeToGiveWay = (done: number): boolean => done % 20 === 19;

export async function candidatesIn(
  brief: Brief,
  rota: readonly Assignment[],
  giveWay?: GiveWay,
): Promise<Candidate[]> {
  const heldBefore = new Map(rota.map((each) => [keyOf(each), each.count]));
  const candidates: Candidate[] = [];
  for (const shift of brief.jobs.values()) {
    if (isTimeToGiveWay(shift.position)) await giveWay?.();
    for (const stock of brief.resources.values()) {
      const demand = shift.demands.get(stock.typeKey);
      if (!demand || faultIn(brief, shift, stock)?.verdict === 'out') continue;
      const [job, resource] = [shift.id, stock.id];
      const count = Math.min(demand.count, stock.quantity);
      const held = Math.min(count, heldBefore.get(keyOf({ job, resource })) ?? 0);
      if (!held && shift.isHistory) continue;
      // Private hours that have not answered are not taken as free.
      if (!held && shift.when && stock.fits && !stock.fits.has(spanKey(shift.when))) continue;
      const cost = Math.round((metresTo(shift, stock) ?? 0) / METRES_A_COST);
      const isConfirmed = held > 0 && hasConfirmed(brief, { job, resource });
      const minutes = shift.countedMinutes;
      candidates.push({ job, resource, count, shift, stock, minutes, cost, held, isConfirmed });
    }
  }
  return candidates;
}

export type Choice = Candidate & { readonly variable: Variable };
