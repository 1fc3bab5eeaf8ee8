import type { DecisionView } from '../../view/room-view.ts';
import type { OptionList } from '../../decision/options.ts';
import type { Scene } from '../../decision/scene.ts';
import type { Product } from './catalogue/product.ts';
import type { Entry } from './entries.ts';
import type { Content } from './list/change.ts';
import type { Rule } from './needs/rule.ts';
import type { Terms } from './terms.ts';

export interface CartTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: { readonly products: readonly Product[]; readonly options: OptionList };
  readonly rule: Rule;
  readonly content: Content;
  readonly own: null;
}

export type CartScene = Scene<CartTypes>;
export type CartView = DecisionView<CartTypes>;
