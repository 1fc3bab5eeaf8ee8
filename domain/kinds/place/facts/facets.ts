import { currencyDigits } from '../../../money/currency.ts';
import { say } from '../../../words/phrase.ts';
import type { Facet } from '../../../decision/needs.ts';
import { choiceVerdict } from '../needs/choice-rule.ts';
import { describeFeature } from '../needs/feature-rule.ts';
import type { World } from '../world.ts';
import { amountsIn, medianOf } from './amounts.ts';
import { answerFor, featureFor, featureLabel } from './answers.ts';
import { choiceLabel, TYPE_KEY, valueLabel, valuesIn } from './choices.ts';
import { columnsIn } from './columns.ts';
import { FEATURES } from './features.ts';
import { perWorld } from './per-world.ts';

const MOST_SUGGESTIONS = 8;

const answersIn = perWorld((world, key) => world.places.map(({ tags }) => answerFor(tags, key)));

const servesIn = perWorld((world, value) => {
  const rule = { key: 'cuisine', value, wanted: true };
  return Uint8Array.from(valuesIn(world, 'cuisine'), (values, option) =>
    Number(choiceVerdict(rule, values, world.places[option]!) === 'works'),
  );
});

/** What the remaining places can be asked, the best-known facts first. */
export function facetsOf(remaining: readonly number[], world: World): Facet[] {
  const makers = { feature: featureFacet, choice: choiceFacet, amount: amountFacet };
  const facets = [
    ...[TYPE_KEY, 'cuisine', 'sport'].map((key) => choiceFacet(key, remaining, world)),
    ...FEATURES.map(({ key }) => featureFacet(key, remaining, world)),
    amountFacet('price', remaining, world),
    ...columnsIn(world).flatMap(({ key, holds }) =>
      holds === 'prose' ? [] : makers[holds](key, remaining, world),
    ),
  ];
  return facets
    .filter(({ unknown }) => unknown < remaining.length)
    .sort((a, b) => a.unknown - b.unknown);
}

function featureFacet(key: string, remaining: readonly number[], world: World): Facet {
  const answers = answersIn(world, key);
  let [yes, no] = [0, 0];
  for (const option of remaining) {
    if (answers[option] === 'yes') yes++;
    else if (answers[option] === 'no') no++;
  }
  const wanted = !featureFor(key)?.absence;
  const works = wanted ? yes : no;
  return {
    name: featureLabel(key),
    suggestions: works > 0 ? [{ words: describeFeature({ key, wanted }), works }] : [],
    unknown: remaining.length - yes - no,
  };
}

function choiceFacet(key: string, remaining: readonly number[], world: World): Facet {
  const values = valuesIn(world, key);
  const counts = new Map<string, number>();
  for (const option of remaining) {
    for (const value of values[option]!) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_SUGGESTIONS);
  const suggestions = commonest.map(([value, count]) => {
    const label = valueLabel(key, value, world);
    const isKnown = label.values === undefined;
    return {
      words: isKnown ? label : say('{label}: {value}', { label: choiceLabel(key), value: label }),
      works: key === 'cuisine' ? serving(value, remaining, world) : count,
    };
  });
  return {
    name: choiceLabel(key),
    suggestions: suggestions.sort((a, b) => b.works - a.works),
    unknown: remaining.filter((option) => values[option]!.length === 0).length,
  };
}

/** More places can serve a cuisine than list it: Thai ones are Asian, and cafes have coffee. */
function serving(cuisine: string, remaining: readonly number[], world: World): number {
  const serves = servesIn(world, cuisine);
  return remaining.reduce((count, option) => count + serves[option]!, 0);
}

function amountFacet(key: string, remaining: readonly number[], world: World): Facet {
  const all = amountsIn(world, key);
  const amounts = remaining.flatMap((option) => all[option] ?? []);
  const name = key === 'price' ? say('Price') : featureLabel(key);
  const facet = { name, suggestions: [], unknown: remaining.length - amounts.length };
  const median = medianOf(amounts);
  if (!median) return facet;

  const limit = Math.ceil(median.most * 100) / 100;
  const currency =
    key === 'price' && /^[A-Z]{3}$/.test(median.currency ?? '') ? median.currency : undefined;
  const amount = currency
    ? { minorUnits: Math.round(limit * 10 ** currencyDigits(currency)), currency }
    : limit;
  const comparable = amounts.filter(
    (each) => !currency || (each.currency ?? currency) === currency,
  );
  const atMost = {
    words: say('{label} at most {amount}', { label: name, amount }),
    works: comparable.filter(({ most }) => most <= limit).length,
  };
  const atLeast = {
    words: say('{label} at least {amount}', { label: name, amount }),
    works: comparable.filter(({ least }) => least >= limit).length,
  };
  return { ...facet, suggestions: key === 'price' ? [atMost] : [atLeast, atMost] };
}
