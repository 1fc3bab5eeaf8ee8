import type { Product } from '@parley/domain/kinds/cart/catalogue/product.ts';
import { namesAmong, searchIn } from '@parley/domain/kinds/cart/catalogue/search.ts';
import { catalogueAsCsv } from '@parley/domain/kinds/cart/exports.ts';
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useAdding } from '../list/use-adding.ts';
import { useCart } from '../use-cart.ts';
import { onDemand } from '../../../page/kit/on-demand.ts';
import { ProductRows } from './product-rows.tsx';
import { ProductSheet } from './product-sheet.tsx';

const ImportGoods = onDemand(() => import('./import-goods.tsx'), 'ImportGoods');

const PAGE = 40;
const MOST_CHIPS = 30;

export function CatalogueSheet(props: { onClose(): void }): JSX.Element {
  const { terms } = useCart();
  const { addProduct } = useAdding();
  const [query, setQuery] = createSignal('');
  const [category, setCategory] = createSignal<string>();
  const [tag, setTag] = createSignal<string>();
  const [shown, setShown] = createSignal(PAGE);
  const [opened, setOpened] = createSignal<Product | 'new' | 'import'>();
  const products = () => terms().products;
  const found = createMemo(() =>
    searchIn(products(), { query: query(), category: category(), tag: tag() }),
  );
  const close = (): void => void setOpened(undefined);
  const save = (): void =>
    download('catalogue.csv', 'text/csv', catalogueAsCsv(products(), terms().currency));

  return (
    <Sheet title={t('Catalogue')} onClose={props.onClose}>
      <div class="row wrap">
        <Button small icon="plus" onClick={() => setOpened('new')}>
          {t('New product')}
        </Button>
        <Button small icon="upload" onClick={() => setOpened('import')}>
          {t('Import')}
        </Button>
        <Show when={products().length > 0}>
          <Button
            small
            icon="download"
            label={t('Download the catalogue, to edit in a spreadsheet')}
            onClick={save}
          />
        </Show>
      </div>
      <Show
        when={products().length > 0}
        fallback={
          <p class="empty">
            {t(
              'A catalogue keeps prices and tags, and offers substitutes. Add a product, or import a CSV file.',
            )}
          </p>
        }
      >
        <div class="stack tight cart-results">
          <TextField label={t('Search the catalogue')} type="search" onInput={setQuery} />
          <Chips
            label={t('Categories')}
            names={namesAmong(products(), (each) => each.category)}
            chosen={category()}
            choose={setCategory}
          />
          <Chips
            label={t('Tags')}
            names={namesAmong(products(), (each) => each.tags)}
            chosen={tag()}
            choose={setTag}
          />
          <p class="hint" role="status">
            {t('{count} product|{count} products', { count: found().length })}
          </p>
          <ProductRows
            products={found().slice(0, shown())}
            onPick={addProduct}
            onEdit={setOpened}
          />
          <Show when={found().length > shown()}>
            <Button onClick={() => setShown(shown() + PAGE)}>{t('Show more')}</Button>
          </Show>
        </div>
      </Show>
      <Show when={opened()} keyed>
        {(what) =>
          what === 'import' ? (
            <ImportGoods onClose={close} />
          ) : (
            <ProductSheet product={what === 'new' ? undefined : what} onClose={close} />
          )
        }
      </Show>
    </Sheet>
  );
}

function Chips(props: {
  label: string;
  names: readonly string[];
  chosen: string | undefined;
  choose(name: string | undefined): void;
}): JSX.Element {
  return (
    <div class="sideways cart-chips" role="group" aria-label={props.label}>
      <For each={props.names.slice(0, MOST_CHIPS)}>
        {(name) => (
          <Button
            look="chip"
            aria-pressed={name === props.chosen}
            onClick={() => props.choose(name === props.chosen ? undefined : name)}
          >
            {name}
          </Button>
        )}
      </For>
    </div>
  );
}
