import * as v from 'valibot';
import { verdictsFrom } from '../../../eligibility/verdicts.ts';
import { currencyDigits } from '../../../money/currency.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { amountKeyIn, amountsIn } from '../facts/amounts.ts';
import { featureLabel } from '../facts/answers.ts';
import { statementOf } from '../facts/provenance.ts';
import { KeySchema } from '../terms.ts';
import type { RuleType } from './rule-type.ts';

export const AmountRuleSchema = v.strictObject({
  type: v.literal('amount'),
  key: v.pipe(KeySchema, v.description('price, or a column of numbers.')),
  is: v.picklist(['<', '<=', '>=', '>']),
  limit: v.pipe(v.number(), v.minValue(-1e12), v.maxValue(1e12)),
  currency: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{3}$/))),
});

export type AmountRule = v.InferOutput<typeof AmountRuleSchema>;

const MOST_RELAXATIONS = 24;

export const amountRule: RuleType<AmountRule> = {
  describe({ key, is, limit, currency }) {
    const amount = currency
      ? { minorUnits: Math.round(limit * 10 ** currencyDigits(currency)), currency }
      : limit;
    const values = { label: labelOf(key), amount };
    if (is === '<') return say('{label} under {amount}', values);
    if (is === '>') return say('{label} over {amount}', values);
    return is === '<='
      ? say('{label} at most {amount}', values)
      : say('{label} at least {amount}', values);
  },
  topic: ({ key }) => (key === 'price' ? say('price') : say('the sort of place')),
  verdicts(rule, world) {
    const amounts = amountsIn(world, rule.key);
    return verdictsFrom(amounts.length, (option) => {
      const amount = amounts[option];
      if (!amount || !isSameCurrency(rule.currency, amount.currency)) return 'unverified';
      const passes = allows(rule, amount.least);
      return passes !== allows(rule, amount.most) ? 'unverified' : passes ? 'works' : 'out';
    });
  },
  explain({ key }, option, scene) {
    const place = scene.world.places[option]!;
    return statementOf(labelOf(key), place, amountKeyIn(place.tags, key), scene);
  },
  /** The limits at which places come back: each of the nearest, then ever more sparsely. */
  relaxations(rule, { world }) {
    const isCeiling = rule.is.startsWith('<');
    const needed = amountsIn(world, rule.key).flatMap((amount) =>
      amount ? [isCeiling ? amount.most : amount.least] : [],
    );
    const limits = [...new Set(needed)]
      .filter((limit) => limit < Infinity && !allows(rule, limit))
      .sort((a, b) => (isCeiling ? a - b : b - a));
    const stride = Math.ceil(limits.length / MOST_RELAXATIONS);
    return limits
      .filter((_, at) => at < MOST_RELAXATIONS || (limits.length - 1 - at) % stride === 0)
      .map((limit) => ({ ...rule, is: isCeiling ? '<=' : '>=', limit }));
  },
  staysWithin: (rule, bound) =>
    rule.key === bound.key &&
    rule.currency === bound.currency &&
    rule.is[0] === bound.is[0] &&
    allows(bound, rule.limit),
  factKeys: ({ key }) => [key],
};

function allows({ is, limit }: AmountRule, amount: number): boolean {
  if (amount === limit) return is.endsWith('=');
  return amount < limit === is.startsWith('<');
}

/** An amount without a currency is in whichever the other side names. Nothing is converted. */
function isSameCurrency(asked: string | undefined, written: string | undefined): boolean {
  return !asked || !written || asked === written;
}

function labelOf(key: string): Phrase {
  return key === 'price' ? say('Price') : featureLabel(key);
}
