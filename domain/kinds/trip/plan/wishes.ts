import type { Item } from '../catalogue/item.ts';
import { matcherOf, type Subject } from '../needs/rule.ts';
import type { Brief, Traveller } from './brief.ts';
import { isMet } from './fairness.ts';
import { obstacleTo } from './obstacles.ts';

export function wishesOf({ preferences }: Traveller): Subject[] {
  return preferences.filter(({ is }) => is === 'include').map(({ subject }) => subject);
}

/** Everything that somebody wants in the plan. */
export function wantedIn({ mustHaves, sharedPreferences, travellers }: Brief): Subject[] {
  return [...mustHaves, ...sharedPreferences, ...travellers.flatMap(wishesOf)];
}

/** Those who asked for something, and get none of it. */
export function leftOutOf(plan: readonly Item[], { travellers }: Brief): Traveller[] {
  return travellers.filter(
    ({ preferences, insistsOn }) =>
      preferences.length > 0 &&
      !preferences.some((each) => isMet(each, plan)) &&
      !insistsOn.some((subject) => plan.some(matcherOf(subject))),
  );
}

/**
 * The activities and meals on offer, while nobody has asked for any of them. The search takes only
 * what is asked for, so its plan would be beds and journeys alone.
 */
export function awaitingWishes(brief: Brief): Item[] {
  const outings = brief.items.filter(
    (item) => (item.type === 'activity' || item.type === 'meal') && !obstacleTo(item, brief),
  );
  return wantedIn(brief).some((subject) => outings.some(matcherOf(subject))) ? [] : outings;
}
