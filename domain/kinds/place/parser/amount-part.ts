import { standingOf } from '../../../language/readers/cap.ts';
import { amountsIn, medianOf } from '../facts/amounts.ts';
import type { AmountRule } from '../needs/amount-rule.ts';
import type { Rule } from '../needs/rules.ts';
import type { World } from '../world.ts';
import type { Setting } from './hours-part.ts';
import { only, pieceIn, question, type Part, type Said } from './pieces.ts';

type Sign = AmountRule['is'];

const OPPOSITE: Readonly<Record<Sign, Sign>> = { '<': '>=', '<=': '>', '>=': '<', '>': '<=' };

/** A limit on the price or on a column of numbers: "under 20 €", "rating 4+". */
export function amountPart(all: readonly Said[], { scene: { world } }: Setting): Part | undefined {
  const said = only(all, 'cap', 'amountKey', 'cheap', 'dear');
  if (said.length === 0) return undefined;
  const named = pieceIn(said, 'amountKey')?.key;
  const key = named ?? 'price';
  const [first, ...others] = only(said, 'cap');
  if (!first) return key === 'price' ? cheaperHalf(said, world) : question(said);

  const { cap, isStrict, sharedBy } = pieceIn(said, 'cap')!;
  const { readings: sums, currencies = [], isMoney } = cap.amount;
  // Prices are for one person, so each one's share of a sum is offered first.
  const shares =
    sharedBy && key === 'price' ? sums.map((sum) => Math.floor((sum * 100) / sharedBy) / 100) : [];
  const limits = [...shares, ...sums];
  const used = (code: string): boolean =>
    amountsIn(world, key).some((each) => each?.currency === code);
  const currency = key === 'price' ? (currencies.find(used) ?? currencies[0]) : undefined;
  const rules = (is: Sign): Rule[][] =>
    limits.map((limit) => [{ type: 'amount', key, is, limit, ...(currency && { currency }) }]);
  const asSaid = (
    { most: isStrict ? '<' : '<=', over: '>', least: '>=', about: undefined } as const
  )[cap.bound];
  const sign = asSaid && first.negated ? OPPOSITE[asSaid] : asSaid;
  const isOne = others.length === 0 && limits.length === 1;
  if (key !== 'price') {
    return sign
      ? { said, readings: rules(sign), sure: isOne }
      : { said, readings: [...rules('>='), ...rules('<=')], sure: false };
  }

  const standing = standingOf(cap, first.negated);
  // "At least 2 vegan mains" counts dishes.
  const isCount = !isMoney && said[0] === first;
  if (standing === 'none' && (first.negated || isCount)) return question(said);
  // Hardly anyone asks to pay more, unless they name the price.
  if (standing === 'none')
    return { said, readings: rules(named ? sign! : '<='), sure: isOne && named !== undefined };
  const isEach = cap.per === undefined || cap.per === 'person';
  const sure = standing === 'sure' && isOne && isEach && (isMoney || named !== undefined);
  return { said, readings: rules(sign ?? '<='), sure };
}

/** "Cheap" has no number, so the middle one of the known prices is offered. */
function cheaperHalf(said: readonly Said[], world: World): Part {
  const median = medianOf(amountsIn(world, 'price').filter((amount) => amount !== undefined));
  if (!median) return question(said);
  const rule = { type: 'amount', key: 'price', is: '<=', limit: Math.ceil(median.most) } as const;
  const currency = /^[A-Z]{3}$/.exec(median.currency ?? '')?.[0];
  return { said, readings: [[{ ...rule, ...(currency && { currency }) }]], sure: false };
}
