import type { Item, ItemType } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { placeInWords, timesInWords } from '@parley/domain/kinds/trip/plan/days.ts';
import type { Settings } from '@parley/domain/kinds/trip/terms.ts';
import { money } from '@parley/domain/money/amount.ts';
import type { Phrase } from '@parley/domain/words/phrase.ts';
import { Show, type JSX } from 'solid-js';
import type { IconShape } from '../../../page/kit/icon.tsx';
import { t, tell } from '../../../page/language.ts';

export const TYPE_ICONS: Readonly<Record<ItemType, IconShape>> = {
  lodging: 'M3 6v13m0-3h18v3-6a3 3 0 0 0-3-3h-7v6M7 11.5a1 1 0 1 0 .01 0',
  transport: 'M6 4h12v13H6zM6 11h12M9 14v.01m6-.01v.01M8 17l-1.5 3M16 17l1.5 3',
  activity: 'M6 21V4m0 1h12l-3 4 3 4H6',
  meal: 'M5 3v5a3 3 0 0 0 6 0V3M8 3v18M19 21V3c-3 1-4 5-4 11h4',
};

export function inOrderOfTime(items: readonly Item[]): Item[] {
  const keyOf = ({ start = '~', type }: Item): string => (type === 'lodging' ? `${start}~` : start);
  return items.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

export function priceInWords({ price }: Item, { currency }: Settings): string {
  return price === 0 ? t('Free') : tell(money(price, currency));
}

/** An item's name, time, place and price, for a row of a list. */
export function ItemLine(props: {
  item: Item;
  settings: Settings;
  obstacle?: Phrase;
}): JSX.Element {
  return (
    <>
      <span class="grow">
        <strong>{props.item.name}</strong>{' '}
        <span class="hint">
          {[tell(timesInWords(props.item)), placeInWords(props.item)].filter(Boolean).join(' · ')}
        </span>
        <Show when={props.obstacle}>
          {(why) => <span class="hint trip-obstacle"> {tell(why())}</span>}
        </Show>
      </span>{' '}
      <span class="trip-price">
        {priceInWords(props.item, props.settings)}{' '}
        <Show when={props.item.price > 0}>
          <span class="hint">{props.item.per === 'person' ? t('each') : t('in all')}</span>
        </Show>
      </span>
    </>
  );
}
