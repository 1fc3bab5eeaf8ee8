import { answerAt, worst, type Answer } from '../../../eligibility/verdicts.ts';
import { groupBy } from '../../../grouping.ts';
import type { NeedView } from '../../../view/decision-state.ts';
import type { Goods, Product } from '../catalogue/product.ts';
import { alikeIn } from '../catalogue/substitutes.ts';
import { isCap } from '../consent/private-caps.ts';
import type { Line } from '../list/line.ts';
import type { CartTypes, CartView } from '../types.ts';
import { readAgain } from './read-again.ts';
import { verdictOn } from './rule.ts';

export const MOST_SUBSTITUTES = 3;

export interface Fit {
  /** None while nobody has a need that speaks of items. */
  readonly answer: Answer | undefined;
  readonly answers: readonly { readonly need: NeedView<CartTypes>; readonly answer: Answer }[];
}

/** The position of the product that these goods are, or -1 for typed ones. */
export function optionOf({ options, scene }: CartView, { id = '', name }: Goods): number {
  const option = options.positionOf(id);
  return scene.world.products[option]?.name === name ? option : -1;
}

/** What the required needs say of some goods, as far as this device may know. */
export function fitOf(view: CartView, goods: Goods): Fit {
  const option = optionOf(view, goods);
  const answerOf = ({ source, test, verdicts }: NeedView<CartTypes>): Answer => {
    // A question stays one if it names several things, or if people have answered it.
    const isOpen = source.from === 'member' && test?.by === 'people' && !test.isFragment;
    const rules = isOpen ? readAgain(source.need.text, view.scene) : [];
    if (rules.some((rule) => verdictOn(goods, rule) === 'out')) return 'out';
    if (option >= 0) return answerAt(verdicts, option);
    return test?.by === 'rule' ? verdictOn(goods, test.rule) : 'unverified';
  };
  const answers = view.allNeeds
    .filter((need) => need.required && !need.aside && !isCap(need))
    .map((need) => ({ need, answer: answerOf(need) }));
  const given = answers.map(({ answer }) => answer);
  const verdict = worst(given);
  const answer = verdict === 'works' && given.includes('unscreened') ? 'unscreened' : verdict;
  return { answers, answer: answers.length > 0 ? answer : undefined };
}

/** Another's agent can give a typed item any tag, so it must fit without them too. */
export function surelyFitsOwnNeeds(view: CartView, goods: Goods): boolean {
  const readings = optionOf(view, goods) < 0 ? [goods, { name: goods.name, tags: [] }] : [goods];
  return readings
    .flatMap((each) => fitOf(view, each).answers)
    .every(({ need, answer }) => !need.mine || answer === 'works');
}

/** What could stand in for a line and fits everyone. Failing that, what awaits a private need. */
export function substitutesFor(view: CartView, line: Line): Product[] {
  const alike = groupBy(
    alikeIn(inStock(view), line.goods),
    (product) => fitOf(view, product).answer ?? 'works',
  );
  return (alike.get('works') ?? alike.get('unscreened') ?? []).slice(0, MOST_SUBSTITUTES);
}

export function inStock({ scene: { terms, world } }: CartView): Product[] {
  const { ticks, lines } = terms.basket;
  const missing = new Set(
    [...ticks].map(([id, { state }]) => state === 'out_of_stock' && lines.get(id)?.goods.id),
  );
  return world.products.filter(({ id }) => !missing.has(id));
}
