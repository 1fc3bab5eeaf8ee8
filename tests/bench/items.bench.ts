/**
 * Scores what an item's name says about five diets, on the invented, model-labelled items in
 * `phrases/items.txt`. Tune nothing on them, or they stop being a measure.
 */
import { readFileSync } from 'node:fs';
import { dietVerdictOn } from '@parley/domain/kinds/cart/needs/diets.ts';
import { report } from './measure.ts';

const DIETS = ['vegan', 'vegetarian', 'gluten-free', 'dairy-free', 'nut-free'] as const;

const cases = readFileSync(new URL('phrases/items.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(' | '))
  .flatMap(([name, truths]) =>
    DIETS.map((diet, at) => ({
      about: `${name}, ${diet}`,
      truth: { y: 'works', n: 'out', '?': 'unverified' }[truths[at]],
      verdict: dietVerdictOn({ name, tags: [] }, diet),
    })),
  );

for (const verdict of ['works', 'out']) {
  const given = cases.filter((each) => each.verdict === verdict);
  const wrong = given.filter(({ truth }) => truth !== verdict).map(({ about }) => about);
  const due = cases.filter(({ truth }) => truth === verdict).length;
  console.log(`       “${verdict}” found: ${given.length - wrong.length} of ${due}`);
  const measured = `${wrong.length} of ${given.length}${wrong.map((each) => `; ${each}`).join('')}`;
  if (verdict === 'works')
    report('“works” against the label', measured, 'none', wrong.length === 0);
  else console.log(`       “out” against the label: ${measured}`);
}
