import { historyAsCsv } from '@parley/domain/kinds/cart/exports.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { onDemand } from '../../../page/kit/on-demand.ts';
import { Section } from '../../../page/kit/section.tsx';
import { language, t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { BookingRows } from './booking-rows.tsx';

const ImportExpenses = onDemand(() => import('./import-expenses.tsx'), 'ImportExpenses');

const FIRST_PAGE = 5;
const PAGE = 25;

export function History(): JSX.Element {
  const { decision, terms } = useCart();
  const [shown, setShown] = createSignal(FIRST_PAGE);
  const [isImporting, setImporting] = createSignal(false);
  const save = () =>
    download('expenses.csv', 'text/csv', historyAsCsv(decision().scene, language()));

  return (
    <Section title={t('History')}>
      <Show
        when={terms().books.size > 0}
        fallback={
          <p class="hint">{t('Whatever is paid for ends up here, and can be bought again.')}</p>
        }
      >
        <BookingRows bookings={terms().books.latest(shown())} />
      </Show>
      <div class="row wrap">
        <Show when={terms().books.size > shown()}>
          <Button small onClick={() => setShown(shown() + PAGE)}>
            {t('Show older')}
          </Button>
        </Show>
        <Button small icon="upload" onClick={() => setImporting(true)}>
          {t('From Splitwise')}
        </Button>
        <Show when={terms().books.size > 0}>
          <Button small icon="download" onClick={save}>
            {t('Export')}
          </Button>
        </Show>
      </div>
      <Show when={isImporting()}>
        <ImportExpenses onClose={() => setImporting(false)} />
      </Show>
    </Section>
  );
}
