import { answerAt, type Verdicts } from '../../../eligibility/verdicts.ts';
import { clearingLeft } from '../../../privacy/budget.ts';
import { coverEverything } from '../../../privacy/cover-everything.ts';
import { targetAt } from '../../../privacy/coverage.ts';
import type { Disclosure } from '../../../privacy/effect.ts';
import { alikeIn } from '../catalogue/substitutes.ts';
import { capOf, discloseCap } from '../consent/private-caps.ts';
import type { CartView } from '../types.ts';
import { inStock, MOST_SUBSTITUTES, optionOf } from './fit.ts';

/** A long list must not use up the answers that finding a substitute takes. */
const KEPT_FOR_SUBSTITUTES = 6;

/** A quiet need spends its budget where it helps: on substitutes first, then on the list. */
export function disclose(usual: Disclosure, verdicts: Verdicts, view: CartView): Disclosure {
  const { options } = view;
  const { kept, shown } = usual;
  if (kept.state !== 'active') return usual;
  const cap = capOf(kept.test);
  if (cap !== undefined) {
    const coverage = coverEverything(options, verdicts);
    return discloseCap({ kept, shown: { ...shown, coverage, spent: false } }, cap, view);
  }
  if (kept.rung !== 'quiet' || !kept.required) return usual;

  const examined = [...kept.examined];
  const answers = [...shown.coverage.answers];
  function answerFor(option: number, reserve: number): void {
    const answer = option < 0 ? 'unscreened' : answerAt(verdicts, option);
    if (answer === 'unscreened' || clearingLeft({ ...kept, examined }) <= reserve) return;
    const target = targetAt(options, option);
    if (answers.some(([id]) => id === target[0])) return;
    examined.push(target);
    answers.push([...target, answer]);
  }

  const { lines, ticks } = view.scene.terms.basket;
  for (const { id, goods } of lines.values()) {
    if (ticks.get(id)?.state !== 'out_of_stock') continue;
    // In turn until enough fit: to skip one would say that it is out, at no cost.
    let wanted = MOST_SUBSTITUTES;
    for (const product of alikeIn(inStock(view), goods)) {
      const option = optionOf(view, product);
      if (wanted === 0 || !fitsOpenNeeds(view, option)) continue;
      answerFor(option, 0);
      if (answerAt(verdicts, option) === 'works') wanted--;
    }
  }
  for (const { goods } of lines.values()) answerFor(optionOf(view, goods), KEPT_FOR_SUBSTITUTES);

  answers.sort(([a], [b]) => (a < b ? -1 : 1));
  const spent = clearingLeft({ ...kept, examined }) <= 0;
  return { kept: { ...kept, examined }, shown: { ...shown, coverage: { answers }, spent } };
}

/** By what everyone can see, so that one private need's answers give away no other's. */
function fitsOpenNeeds({ allNeeds }: CartView, option: number): boolean {
  return allNeeds.every(
    ({ required, aside, publicly }) =>
      !required || aside || ['works', 'unscreened'].includes(answerAt(publicly.verdicts, option)),
  );
}
