import { keyOf, type Pair } from '../shapes.ts';
import { clashOf, stampOf, type Brief, type Shift } from './brief.ts';

export type Confirmation = 'coming' | 'vouched' | 'declined' | 'silent';

/** `vouched`: the organiser said that they are coming. A job that moves must be confirmed again. */
export function confirmationOf(brief: Brief, pair: Pair): Confirmation {
  const [answer, job] = [brief.answers.get(keyOf(pair)), brief.jobs.get(pair.job)];
  const isOut = brief.resources.get(pair.resource)?.isOut && !job?.isHistory;
  if (answer?.isComing === false || isOut) return 'declined';
  if (!answer || !job || answer.stamp !== stampOf(job)) return 'silent';
  return answer.isTheirOwn ? 'coming' : 'vouched';
}

export const isYes = (confirmation: Confirmation | undefined): boolean =>
  confirmation === 'coming' || confirmation === 'vouched';

export const hasConfirmed = (brief: Brief, pair: Pair): boolean =>
  isYes(confirmationOf(brief, pair));

/** Another job that they have confirmed, and that leaves no time for this one. */
export function confirmedAtOnce(
  brief: Brief,
  rota: readonly Pair[],
  { job, resource }: Pair,
): Shift | undefined {
  return rota
    .filter((each) => each.resource === resource && each.job !== job && hasConfirmed(brief, each))
    .map((each) => brief.jobs.get(each.job)!)
    .find((other) => clashOf(other, brief.jobs.get(job)!, brief.settings));
}
