import { money } from '../../../money/amount.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { Item } from '../catalogue/item.ts';
import { matcherOf, type Subject } from '../needs/rule.ts';
import type { Plan } from '../types.ts';
import { itemsOf, nameOfBrief, poolOf, totalOf, type Brief } from './brief.ts';
import { fairnessOf, type Fairness } from './fairness.ts';

/** A proof holds only for the brief that it was made from. */
export function isBestPossible(brief: Brief, { search }: Plan): boolean {
  return !!search?.proven && !search.narrowed && search.brief === nameOfBrief(brief);
}

/** What speaks for a plan. But for how it was found, each device works this out for itself. */
export function rationaleOf(brief: Brief, plan: Plan): Phrase[] {
  const { travellers, settings } = brief;
  const items = itemsOf(brief, plan.items);
  const left = poolOf(travellers) - totalOf(items, travellers);
  return [
    originOf(brief, plan),
    fairnessInWords(fairnessOf(brief, items)),
    ...(left < 0
      ? []
      : [say('{amount} stays in the pool.', { amount: money(left, settings.currency) })]),
  ];
}

function fairnessInWords({ worst, mean: share = 0 }: Fairness): Phrase {
  if (worst === undefined)
    return say('Nobody has shared a preference yet, so there is nothing to weigh.');
  const mean = { share };
  if (worst === 0)
    return say('On average, travellers get {mean} of what they asked for.', { mean });
  return say('Everyone gets at least {worst} of what they asked for, and {mean} on average.', {
    worst: { share: Math.floor(worst * 100 + 1e-9) / 100 },
    mean,
  });
}

function originOf(brief: Brief, plan: Plan): Phrase {
  const { search } = plan;
  if (!search) return say('It was put together item by item.');
  if (isBestPossible(brief, plan)) return say('No fairer plan fits the shared needs.');
  if (search.brief !== nameOfBrief(brief))
    return say('Things have changed since it was found, so a fairer plan may exist.');
  if (search.narrowed && !search.proven)
    return say('It was found within limits. A fairer plan may exist.');
  return search.proven
    ? say('It is the fairest within the limits that its search was given.')
    : say('It is the fairest that was found in time. A fairer plan may exist.');
}

/** Who asked for an item, by name. */
export function wantedBy({ travellers }: Brief, item: Item): string[] {
  const isIt = (subject: Subject): boolean => matcherOf(subject)(item);
  return travellers
    .filter(
      ({ insistsOn, preferences }) =>
        insistsOn.some(isIt) ||
        preferences.some(({ is, subject }) => is === 'include' && isIt(subject)),
    )
    .map(({ name }) => name);
}
