import type { Amount } from '../../../money/amount.ts';
import { exclusiveGroups } from '../../../solving/cliques.ts';
import { draftModel, sumOf } from '../../../solving/model.ts';
import type { Goal, Model, ModelDraft, Sum, Variable } from '../../../solving/model.ts';
import { costOf, type Item } from '../catalogue/item.ts';
import { matcherOf, type Subject } from '../needs/rule.ts';
import type { Settings } from '../terms.ts';
import { MOST_PLANNED } from '../types.ts';
import { spendableIn, type Brief, type Preference } from './brief.ts';
import { weightOf } from './fairness.ts';
import { clash, legsOf, nightsOf, overlap, usableIn, type Placed } from './timetable.ts';
import { wantedIn } from './wishes.ts';

/** Shares are counted in these parts, so that the least step between two is well above rounding. */
const WHOLE_SHARE = 1000;

export interface TripModel {
  readonly model: Model;
  /** The model's first variables choose these. */
  readonly candidates: readonly Item[];
}

/**
 * The eleven checks as constraints. `fairest` seeks something for as many travellers as it can,
 * then the best for the worst-off of them, the best in total, and the lowest cost. `cheapest` seeks
 * the last alone.
 */
export function modelOf(
  brief: Brief,
  seek: 'fairest' | 'cheapest',
  mostCost: Amount = spendableIn(brief),
): TripModel {
  const { settings, travellers } = brief;
  const placed = usefulIn(brief);
  const candidates = placed.map(({ item }) => item);
  const draft = draftModel();
  const chosen = placed.map(draft.choice);
  const those = (test: (each: Placed) => boolean): Variable[] =>
    chosen.filter((variable) => test(placed[variable]!));
  const matching = (subject: Subject): Variable[] => {
    const matches = matcherOf(subject);
    return those(({ item }) => matches(item));
  };
  const costs: Sum = candidates.map((item, at) => [costOf(item, travellers.length), at]);

  draft.require(costs, { atMost: mostCost });
  if (chosen.length > MOST_PLANNED) draft.require(sumOf(chosen), { atMost: MOST_PLANNED });
  for (const subject of [...brief.mustHaves, ...brief.sharedPreferences])
    draft.require(sumOf(matching(subject)), { atLeast: 1 });
  const exactlyOne = { atLeast: 1, atMost: 1 };
  for (const night of nightsOf(settings))
    draft.require(sumOf(those(({ nights }) => nights.includes(night))), exactlyOne);
  for (const leg of legsOf(settings))
    draft.require(sumOf(those(({ stage }) => stage === leg.stage)), exactlyOne);
  const excludes = exclusionsAmong(placed, settings);
  for (const group of exclusiveGroups(placed.length, (a, b) => excludes(placed[a]!, placed[b]!)))
    draft.require(sumOf(group), { atMost: 1 });

  const fairness = seek === 'fairest' ? fairnessGoals(draft, brief, matching) : [];
  // A free item costs a little here, or it could be in the plan for no reason.
  const thrift: Goal = { seek: 'least', sum: costs.map(([cost, at]) => [cost || 1, at]) };
  return { candidates, model: draft.finish([...fairness, thrift]) };
}

/** Whatever no check forbids outright, and some check or preference has a use for. */
function usefulIn(brief: Brief): Placed[] {
  const { items, settings, travellers, vetoes } = brief;
  const wanted = wantedIn(brief).map(matcherOf);
  const vetoed = vetoes.map(matcherOf);
  return usableIn(items, settings, travellers.length)
    .filter(({ item }) => !vetoed.some((matches) => matches(item)))
    .filter(
      ({ item, isJourney, nights }) =>
        isJourney || nights.length > 0 || wanted.some((matches) => matches(item)),
    )
    .sort((a, b) => a.arriveBy - b.arriveBy || 0);
}

function exclusionsAmong(
  placed: readonly Placed[],
  settings: Settings,
): (a: Placed, b: Placed) => boolean {
  // Where every journey of a leg has its times, the one chosen already orders all on either side.
  const timedLegs = legsOf(settings)
    .map(({ stage }) => stage)
    .filter((leg) => placed.every(({ stage, isTimed }) => stage !== leg || isTimed));
  const liesBetween = (leg: number, a = NaN, b = NaN): boolean => (a - leg) * (b - leg) < 0;
  return (a, b) =>
    clash(a, b, settings) &&
    (overlap(a, b) || !timedLegs.some((leg) => liesBetween(leg, a.stage, b.stage)));
}

function fairnessGoals(
  draft: ModelDraft,
  { travellers }: Brief,
  matching: (subject: Subject) => Variable[],
): Goal[] {
  const known = new Map<string, Variable>();
  /** Can be 1 only if the preference is met. */
  const metOf = ({ is, subject }: Preference): Variable => {
    const items = matching(subject);
    if (is === 'include' && items.length === 1) return items[0]!;
    const key = `${is} ${items.join()}`;
    if (known.has(key)) return known.get(key)!;
    const met = draft.choice();
    if (is === 'include') draft.require([[-1, met], ...sumOf(items)], { atLeast: 0 });
    else for (const item of items) draft.require(sumOf([met, item]), { atMost: 1 });
    known.set(key, met);
    return met;
  };

  const asking = travellers.filter(({ preferences }) => preferences.length > 0);
  if (asking.length === 0) return [];
  const worst = draft.amount(WHOLE_SHARE);
  const leftOut: Variable[] = [];
  const shares = asking.map(({ preferences, insistsOn }): Sum => {
    const met = preferences.map(metOf);
    // What they insist on is in every plan, so they have something already.
    const goesWithout = insistsOn.length === 0 ? [draft.choice()] : [];
    if (goesWithout.length > 0) draft.require(sumOf([...met, ...goesWithout]), { atLeast: 1 });
    leftOut.push(...goesWithout);
    const part = WHOLE_SHARE / weightOf(preferences);
    const share: Sum = preferences.map(({ weight }, at) => [weight * part, met[at]!]);
    // One who can get nothing must not make all plans seem equally fair to the rest.
    const excused: Sum = goesWithout.map((variable) => [WHOLE_SHARE, variable]);
    draft.require([...share, ...excused, [-1, worst]], { atLeast: 0 });
    return share;
  });
  return [
    ...(leftOut.length > 0 ? [{ seek: 'least', sum: sumOf(leftOut) } as const] : []),
    { seek: 'most', sum: [[1, worst]] },
    { seek: 'most', sum: shares.flat() },
  ];
}
