import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { createSignal, For, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { inOrderOfTime, ItemLine } from '../catalogue/item-line.tsx';
import { useTrip } from '../use-trip.ts';

/** Asked before a search that has no wishes to go by. */
export function WishesSheet(props: {
  items: readonly Item[];
  onSearch(): unknown;
  onClose(): void;
}): JSX.Element {
  const { run } = useRoom();
  const { brief } = useTrip();
  // The first wish that is stated would empty the list.
  const items = inOrderOfTime(untrack(() => props.items));
  const [ticked, setTicked] = createSignal<readonly string[]>([]);
  const toggle = (id: string): unknown =>
    setTicked((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]));

  async function wishAndSearch(): Promise<void> {
    for (const item of ticked()) {
      const rule = { is: 'include', subject: { item } };
      if (!(await run(stateNeed, { visibility: 'shared', rule, required: false })).ok) return;
    }
    props.onClose();
    props.onSearch();
  }

  return (
    <Sheet title={t('What would you like to do?')} onClose={props.onClose}>
      <p>
        {t(
          'A plan has only what somebody asks for, and nobody has asked for any of these. Everyone sees your wishes, and can add their own.',
        )}
      </p>
      <ul class="list trip-wishes">
        <For each={items}>
          {(item) => (
            <li>
              <label class="item">
                <input type="checkbox" onChange={() => toggle(item.id)} />
                <ItemLine item={item} settings={brief().settings} />
              </label>
            </li>
          )}
        </For>
      </ul>
      <Button look={ticked().length > 0 ? 'primary' : undefined} onClick={wishAndSearch}>
        {ticked().length > 0 ? t('Wish for these, and search') : t('Plan beds and journeys only')}
      </Button>
    </Sheet>
  );
}
