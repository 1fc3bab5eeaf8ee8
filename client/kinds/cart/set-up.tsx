import { openingEntry } from '@parley/domain/kinds/cart/entries.ts';
import type { CartTypes } from '@parley/domain/kinds/cart/types.ts';
import { ok } from '@parley/domain/result.ts';
import type { JSX } from 'solid-js';
import { CurrencyField } from '../../page/kit/form.tsx';
import type { SetUpProps } from '../kind-view.ts';

export function SetUp(props: SetUpProps<CartTypes>): JSX.Element {
  let currency = 'EUR';
  props.provide(async () => ok({ entries: [openingEntry(currency)] }));
  return <CurrencyField first={currency} onChange={(chosen) => (currency = chosen)} />;
}
