import type { Importer, Named } from '@parley/domain/tables/importer.ts';
import { Show, type JSX } from 'solid-js';
import { t, tell } from '../language.ts';

/** How one row was understood, and what it would replace. */
export function ItemInWords<Item extends Named>(props: {
  importer: Importer<Item>;
  item: Item;
  replaces?: Item | undefined;
}): JSX.Element {
  const inWords = (item: Item): string => props.importer.describe(item).map(tell).join(' · ');
  return (
    <span class="grow">
      <strong>{props.item.name}</strong> <span class="hint">{inWords(props.item)}</span>
      <Show when={props.replaces}>
        {(known) => <p class="hint">{t('Replaces: {before}', { before: inWords(known()) })}</p>}
      </Show>
    </span>
  );
}
