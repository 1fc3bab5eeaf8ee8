import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import {
  ITEM_TYPES,
  TYPE_NAMES,
  type Item,
  type ItemType,
} from '@parley/domain/kinds/trip/catalogue/item.ts';
import { obstacleTo } from '@parley/domain/kinds/trip/plan/obstacles.ts';
import { money } from '@parley/domain/money/amount.ts';
import { plain } from '@parley/domain/words/plain.ts';
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Icon } from '../../../page/kit/icon.tsx';
import { Mark } from '../../../page/kit/mark.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { onDemand } from '../../../page/kit/on-demand.ts';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { inOrderOfTime, ItemLine, TYPE_ICONS } from './item-line.tsx';
import { ItemForm } from './item-form.tsx';
import { ItemSheet } from './item-sheet.tsx';
import { useTrip } from '../use-trip.ts';

const ImportItems = onDemand(() => import('./import-items.tsx'), 'ImportItems');

/** On a phone the travellers and their needs come after it, so it starts short. */
const FIRST_SHOWN = 8;

export function Catalogue(): JSX.Element {
  const { brief, decision, verdicts } = useTrip();
  const [type, setType] = createSignal<ItemType>();
  const [words, setWords] = createSignal('');
  const [isWhole, setWhole] = createSignal(matchMedia('(width >= 820px)').matches);
  const [sheet, showSheet] = createSignal<'add' | 'import' | { item: string }>();
  const close = (): void => void showSheet(undefined);
  const opened = (): Item | undefined => {
    const now = sheet();
    return typeof now === 'object' ? brief().items.find(({ id }) => id === now.item) : undefined;
  };
  const found = createMemo(() =>
    inOrderOfTime(brief().items).filter(
      (item) =>
        item.type === (type() ?? item.type) &&
        (!words() || plain([item.name, item.place, ...item.tags].join(' ')).includes(words())),
    ),
  );
  const isOut = ({ id }: Item): boolean =>
    verdictAt(verdicts(), decision().options.positionOf(id)) === 'out';

  return (
    <Section
      title={t('Catalogue')}
      aside={
        <div class="row">
          <Button small icon="upload" onClick={() => showSheet('import')}>
            {t('Import')}
          </Button>
          <Button small icon="plus" onClick={() => showSheet('add')}>
            {t('Add an item')}
          </Button>
        </div>
      }
    >
      <For each={decision().scene.terms.strays}>
        {({ name, amount, currency }) => (
          <Notice tone="unverified" icon="alert" role="status">
            {t(
              '{name}: {amount} was entered while the currency changed, and is left out. Enter it again in {currency}.',
              { name, amount: money(amount, currency), currency: brief().settings.currency },
            )}
          </Notice>
        )}
      </For>
      <Show
        when={brief().items.length > 0}
        fallback={
          <p class="empty">
            {t(
              'Add the lodging, transport, activities and meals that you could book, or import them from a spreadsheet.',
            )}
          </p>
        }
      >
        <div class="row wrap">
          <input
            class="trip-find"
            type="search"
            aria-label={t('Find by name, place or tag')}
            placeholder={t('Find by name, place or tag')}
            onInput={(event) => setWords(plain(event.currentTarget.value))}
          />
          <div class="sideways">
            <For each={ITEM_TYPES}>
              {(each) => (
                <Button
                  look="chip"
                  aria-pressed={type() === each}
                  onClick={() => setType(type() === each ? undefined : each)}
                >
                  {tell(TYPE_NAMES[each])}
                </Button>
              )}
            </For>
          </div>
        </div>
        <ul class="list">
          <Each of={isWhole() ? found() : found().slice(0, FIRST_SHOWN)}>
            {(item) => (
              <li>
                <button
                  type="button"
                  class="item"
                  classList={{ 'trip-out': isOut(item()) }}
                  onClick={() => showSheet({ item: item().id })}
                >
                  <Show when={isOut(item())} fallback={<Icon shape={TYPE_ICONS[item().type]} />}>
                    <Mark answer="out" />
                  </Show>
                  <ItemLine
                    item={item()}
                    settings={brief().settings}
                    obstacle={obstacleTo(item(), brief())?.words}
                  />
                </button>
              </li>
            )}
          </Each>
        </ul>
        <Show when={found().length === 0}>
          <p class="empty">{t('Nothing matches. Try fewer words, or another type.')}</p>
        </Show>
        <Show when={!isWhole() && found().length > FIRST_SHOWN}>
          <Button small onClick={() => setWhole(true)}>
            {t('Show all {count} items', { count: found().length })}
          </Button>
        </Show>
      </Show>
      <Show when={sheet() === 'add'}>
        <ItemForm onClose={close} />
      </Show>
      <Show when={sheet() === 'import'}>
        <ImportItems onClose={close} />
      </Show>
      <Show when={opened()}>{(item) => <ItemSheet item={item()} onClose={close} />}</Show>
    </Section>
  );
}
