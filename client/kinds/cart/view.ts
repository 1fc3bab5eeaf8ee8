import type { CartTypes } from '@parley/domain/kinds/cart/types.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { defineKindView } from '../kind-view.ts';
import { CartPicture } from './cart-picture.tsx';
import { Dock } from './dock.tsx';
import { ProposalBody } from './inbox/change-effect.tsx';
import { Money } from './money/money.tsx';
import { SetUp } from './set-up.tsx';
import './cart.css';

export const cartView = defineKindView<CartTypes>({
  SetUp,
  Picture: CartPicture,
  picture: 'flowing',
  Panels: Money,
  composer: {
    examples: say('vegan, no nuts, at most 30'),
    wish: say('Nice to have: it marks no item, and holds nothing up'),
  },
  Dock,
  ProposalBody,
});
