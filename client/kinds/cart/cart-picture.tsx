import { setCollector } from '@parley/domain/kinds/cart/commands/paying.ts';
import { listAsCsv, listAsText } from '@parley/domain/kinds/cart/exports.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../page/kit/button.tsx';
import { copy, download } from '../../page/kit/hand-over.ts';
import { language, t } from '../../page/language.ts';
import { Bought } from './books/bought.tsx';
import { Inbox } from './inbox/inbox.tsx';
import { PrivateMarks } from './list/private-marks.tsx';
import { ShoppingList } from './list/shopping-list.tsx';
import { Collection } from './money/collection.tsx';
import { Totals } from './money/totals.tsx';
import { useCart } from './use-cart.ts';
import { CatalogueSheet } from './catalogue/catalogue-sheet.tsx';

export function CartPicture(): JSX.Element {
  const { decision, terms, room, run } = useCart();
  const [isBrowsing, setBrowsing] = createSignal(false);
  return (
    <div class="cart stack">
      <Totals />
      <Inbox />
      <ShoppingList />
      <Bought />
      <Show when={terms().basket.collector}>{(who) => <Collection collector={who()} />}</Show>
      <PrivateMarks />
      <div class="row wrap">
        <Button small icon="search" onClick={() => setBrowsing(true)}>
          {t('Catalogue')}
        </Button>
        <Show when={terms().basket.lines.size > 0}>
          <Button
            small
            icon="copy"
            onClick={() => copy(listAsText(decision().scene, decision().title, language()))}
          >
            {t('Copy as text')}
          </Button>
          <Button
            small
            icon="download"
            label={t('Save as CSV')}
            onClick={() => download('list.csv', 'text/csv', listAsCsv(decision().scene))}
          />
          <Show when={!terms().basket.collector}>
            <Button small icon="people" onClick={() => run(setCollector, { member: room().self })}>
              {t('Collect the money first')}
            </Button>
          </Show>
        </Show>
      </div>
      <Show when={isBrowsing()}>
        <CatalogueSheet onClose={() => setBrowsing(false)} />
      </Show>
    </div>
  );
}
