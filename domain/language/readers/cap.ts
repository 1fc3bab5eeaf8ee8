import { amountAt, perAt, type HeardAmount, type Per } from './amount.ts';
import { bookOf } from '../lookup/phrase-book.ts';
import { clockAt } from './clock.ts';
import { dateAt } from './date.ts';
import { quantityAt } from './quantity.ts';
import { isAttached, type Heard, type Token } from '../tokens.ts';

/** Money that is spoken of as a limit. Whether it is one may depend on a "not": see `standingOf`. */
export interface HeardCap extends Heard {
  readonly amount: Omit<HeardAmount, 'length'>;
  /** `most`: "under 20". `over`: "more than 20". `about`: "20 €", "around 20 €", "10–20 €". */
  readonly bound: 'most' | 'over' | 'least' | 'about';
  readonly per?: Per | undefined;
}

const BEFORE = bookOf([
  [
    'most',
    `at most, at the most, max, maximum, up to, upto, under, below, less than, cheaper than, within, no more than, not more than, no higher than, tops, <, <=, ≤,
     cap, capped, ceiling, limit, upper limit, budget, only have, only got, only afford, only spend, only pay, only spare, only do, can afford, can spare, can spend, can pay, can chip in, keep it to, limited to,
     höchstens, maximal, allerhöchstens, bis, bis zu, unter, weniger als, billiger als, günstiger als, nicht mehr als, nicht teurer als,
     obergrenze, höchstgrenze, schmerzgrenze, grenze, preislimit, budgetgrenze, habe nur, hab nur, kann nur`,
  ],
  [
    'over',
    `more than, any more than, much more than, over, above, beyond, exceed, exceeding, higher than, pricier than, dearer than, more expensive than, >,
     mehr als, über, teurer als`,
  ],
  ['least', 'at least, min, minimum, >=, ≥, mindestens, wenigstens, ab'],
  [
    'about',
    'around, about, roughly, approx, approximately, ~, ca, circa, etwa, ungefähr, rund, um die',
  ],
]);
/** What may stand between those words and the amount: "my budget for this is only about 30". */
const BETWEEN = bookOf([
  [
    true,
    `., :, =, is, of, at, be, would be, will be, it at, my share at, only, just, like, for me, for this, for the trip, for the weekend, for the whole trip, per person, spend, price, cost, total,
     ist, sind, von, bei, liegt bei, wäre, wären, beträgt, nur, noch, so, pro person, preis, einen, nen`,
  ],
]);
const AFTER = bookOf([
  [
    'most',
    `max, maximum, tops, at most, at the most, or less, or under, or below, or cheaper, and under, limit, cap, budget, ceiling, to spend,
     is my limit, is my max, is my maximum, is my budget, is my cap, is my ceiling, is the limit, is the max, is my absolute max, is my absolute limit, is my upper limit, is the most, is all i have, is all i can,
     höchstens, maximal, oder weniger, obergrenze, zur verfügung, ist mein limit, sind mein limit, ist mein maximum, sind mein maximum, ist das maximum, sind das maximum, ist mein budget, ist meine grenze, ist meine obergrenze, ist meine schmerzgrenze, ist schluss`,
  ],
  ['least', 'or more, minimum, at least, +, oder mehr, mindestens'],
]);
const IN_ALL = bookOf([
  [
    true,
    'total, in total, all in, overall, for the trip, for the whole trip, for the weekend, for everything, insgesamt, gesamt, für alles, für die reise, für die ganze reise, fürs wochenende',
  ],
]);
const RANGE = /^(?:-|–|to|bis)$/;

/** "Under 20 euros a head", "max 30", "höchstens 25 €", "£15 tops", "more than 300". */
export function capAt(tokens: readonly Token[], at: number): HeardCap | undefined {
  let [next, bound] = [at, undefined as HeardCap['bound'] | undefined];
  let isAboutMoney = false;
  for (;;) {
    const words = BEFORE.at(tokens, next);
    const between = next > at ? BETWEEN.at(tokens, next) : undefined;
    if (!words && !between) break;
    if (
      words &&
      (!bound || words.meaning === 'least' || words.meaning === 'over' || bound === 'about')
    )
      bound = bound === 'most' && words.meaning === 'over' ? 'least' : words.meaning;
    isAboutMoney ||= /^(?:budget|preis|price|cost)/.test(tokens[next]!.word);
    next += Math.max(words?.length ?? 0, between?.length ?? 0);
  }
  let amount = moneyAt(tokens, next);
  if (!amount) return undefined;
  next += amount.length;
  const upper = RANGE.test(tokens[next]?.word ?? '') ? moneyAt(tokens, next + 1) : undefined;
  if (upper) {
    const currencies = upper.currencies ?? amount.currencies;
    amount = { ...upper, currencies, isMoney: upper.isMoney || amount.isMoney };
    next += 1 + upper.length;
  }

  let per: Per | undefined;
  for (;;) {
    const [each, words] = [perAt(tokens, next), AFTER.at(tokens, next)];
    // In "20 € max 2 km", the "max" is the distance's.
    const after = words && !amountAt(tokens, next + words.length) ? words : undefined;
    const length = (each ?? after ?? IN_ALL.at(tokens, next))?.length;
    if (!length) break;
    if (each && (!per || per === 'person')) per = each.per;
    if (after && !each && bound !== 'over') bound = after.meaning;
    next += length;
  }
  const isMoney = amount.isMoney || isAboutMoney || per === 'person';
  if (!isMoney && (!bound || bound === 'about')) return undefined;
  return { amount: { ...amount, isMoney }, bound: bound ?? 'about', per, length: next - at };
}

/** Whether the words set a cap, or only hint at one. "Can't pay more than 20" is `negated`. */
export function standingOf({ bound }: HeardCap, negated: boolean): 'sure' | 'likely' | 'none' {
  if (bound === 'about') return 'likely';
  if (bound === 'least') return 'none';
  return (bound === 'over') === negated ? 'sure' : 'none';
}

function moneyAt(tokens: readonly Token[], at: number): HeardAmount | undefined {
  const amount = amountAt(tokens, at);
  if (!amount) return undefined;
  const next = at + amount.length;
  if ((tokens[next]?.word === 'k' && isAttached(tokens, next)) || tokens[next]?.word === 'grand') {
    const readings = [Math.round(amount.readings[0]! * 1000)];
    return { ...amount, readings, isMoney: true, length: amount.length + 1 };
  }
  const isOther =
    quantityAt(tokens, at) ??
    ((clockAt(tokens, at)?.length ?? 0) > amount.length || (dateAt(tokens, at)?.length ?? 0) > 2);
  if (!amount.isMoney && isOther) return undefined;
  // Nobody sets a round limit to a tenth of a cent, so "1,200" is in thousands.
  const [, thousands] = amount.readings;
  return thousands !== undefined && thousands % 10 === 0
    ? { ...amount, readings: [thousands] }
    : amount;
}
