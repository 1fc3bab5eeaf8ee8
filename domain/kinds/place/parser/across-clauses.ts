import { canonical } from '../../../records/digest.ts';
import { typesIn } from '../categories.ts';
import { TYPE_KEY } from '../facts/choices.ts';
import type { ChoiceRule } from '../needs/choice-rule.ts';
import type { Rule } from '../needs/rules.ts';
import type { Heard } from './hear.ts';

/** "Gluten free, I'm coeliac" is one need, and so is "halal, I'm Muslim". */
export function withoutRepeats(heard: readonly Heard[]): Heard[] {
  const applied = heard
    .filter(({ rule }) => rule)
    .sort((a, b) => Number(!!a.wish) - Number(!!b.wish));
  const stating = (rule: Rule): Heard | undefined =>
    applied.find((need) => canonical(need.rule) === canonical(rule));
  // "I'm broke" is said in full by "under 10 €".
  const isCovered = (rule: Rule): boolean =>
    stating(rule) !== undefined ||
    applied.some((need) => limitedBy(need.rule!) && limitedBy(need.rule!) === limitedBy(rule));
  return heard.flatMap((need) => {
    if (need.rule) return stating(need.rule) === need ? [need] : [];
    const likeliest = need.readings?.[0];
    const first =
      likeliest &&
      heard.find(
        ({ readings, aside }) => !aside && canonical(readings?.[0] ?? []) === canonical(likeliest),
      );
    return likeliest?.every(isCovered) || (first && first !== need)
      ? [{ text: need.text, aside: true }]
      : [need];
  });
}

function limitedBy(rule: Rule): string | undefined {
  if (rule.type === 'amount') return rule.key;
  return rule.type === 'distance' || rule.type === 'travel' ? 'the way' : undefined;
}

/** Beside a wheelchair, "a toilet" is probably an accessible one. */
export function withToiletsAccessible(heard: readonly Heard[]): Heard[] {
  const asksFor = (key: string, { rule }: Heard): boolean =>
    rule?.type === 'feature' && rule.key === key;
  if (!heard.some((need) => asksFor('wheelchair', need))) return [...heard];
  return heard.map((need): Heard => {
    if (!asksFor('toilets', need)) return need;
    const { rule, ...words } = need;
    const accessible = { type: 'feature', key: 'toilets:wheelchair', wanted: true } as const;
    return { ...words, readings: [[accessible], [rule!]] };
  });
}

const TAKEAWAY: Rule = { type: 'feature', key: 'takeaway', wanted: true };
const EATING = /\b(?:eat(?:ing)?|lunch|dinner|food|\p{L}*essen)\b/iu;

/** Beside food, a park or a cinema is where people go with it or after it, and not what they seek. */
export function withSettingsApart(heard: readonly Heard[], text: string): Heard[] {
  const rules = heard.flatMap(({ rule }) => rule ?? []);
  const hasTakeaway = rules.some((rule) => canonical(rule) === canonical(TAKEAWAY));
  const isAboutFood = EATING.test(text) || rules.some(asksForFood);
  return heard.map((need): Heard => {
    const { rule, ...words } = need;
    if (need.readings) return { ...need, readings: need.readings.map(withoutSetting) };
    if (!rule || !isSetting(rule) || !rule.wanted) return need;
    if (hasTakeaway) return { text: need.text, aside: true };
    if (!isAboutFood) return need;
    return { ...words, readings: isIn('parks', rule) ? [[TAKEAWAY], [rule]] : [[rule]] };
  });
}

function withoutSetting(reading: readonly Rule[]): readonly Rule[] {
  return reading.some(asksForFood) ? reading.filter((rule) => !isSetting(rule)) : reading;
}

function isSetting(rule: Rule): rule is ChoiceRule {
  return rule.type === 'choice' && rule.key === TYPE_KEY && !isIn('food', rule);
}

function isIn(category: string, rule: ChoiceRule): boolean {
  return typesIn([category]).some(({ value }) => value === rule.value);
}

function asksForFood(rule: Rule): boolean {
  return 'wanted' in rule && rule.wanted && /^(?:cuisine|diet:|takeaway)/.test(rule.key);
}

/** "Pizza, but sushi works too" asks for one of them, and not for both. */
export function withRivalsJoined(heard: readonly Heard[], text: string): Heard[] {
  const joined: Heard[] = [];
  for (const need of heard) {
    const before = joined.at(-1);
    const [first, second] = [before && choiceIn(before), choiceIn(need)];
    if (!first || first.key !== second?.key || first.value === second.value) {
      joined.push(need);
      continue;
    }
    const start = text.indexOf(before!.text);
    const end = text.indexOf(need.text, start) + need.text.length;
    joined[joined.length - 1] = {
      text: text.slice(start, end),
      readings: [[{ type: 'either', of: [first, second] }], [first], [second]],
    };
  }
  return joined;
}

/** The one cuisine or sort of place that some words require, or most likely do. */
function choiceIn({ rule, readings, wish, aside }: Heard): ChoiceRule | undefined {
  const [only, other] = rule ? [rule] : (readings?.[0] ?? []);
  return only?.type === 'choice' && only.wanted && !other && !wish && !aside ? only : undefined;
}
