import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { editCatalogue } from '@parley/domain/kinds/trip/commands/edits.ts';
import { wantedBy } from '@parley/domain/kinds/trip/plan/rationale.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Choice } from '../../../page/kit/fields.tsx';
import { MenuItem } from '../../../page/kit/menu-item.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { createConfirmation } from '../../../page/people/confirm-sheet.tsx';
import { useRoom } from '../../../page/room/room-context.ts';
import { ItemForm } from './item-form.tsx';
import { ItemLine } from './item-line.tsx';
import { ObstacleNotice } from './obstacle-notice.tsx';
import { useTrip } from '../use-trip.ts';

/** An item's facts, and the needs that one tap can state about it. */
export function ItemSheet(props: { item: Item; onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const { brief } = useTrip();
  const [visibility, setVisibility] = createSignal<'shared' | 'private'>('shared');
  const [isEditing, setEditing] = createSignal(false);

  const { ask, Confirmation } = createConfirmation();
  const remove = (): void =>
    ask({
      title: t('Remove {name}?', { name: props.item.name }),
      consequence: t(
        'It leaves the catalogue for everyone, and a plan that has it must be revised.',
      ),
      action: t('Remove'),
      onConfirm: () => run(editCatalogue, { remove: [props.item.id] }),
    });

  async function state(is: 'include' | 'avoid', required: boolean, weight?: number): Promise<void> {
    const rule = { is, subject: { item: props.item.id }, weight };
    if ((await run(stateNeed, { visibility: visibility(), rule, required })).ok) props.onClose();
  }

  return (
    <Show when={!isEditing()} fallback={<ItemForm item={props.item} onClose={props.onClose} />}>
      <Sheet title={props.item.name} onClose={props.onClose}>
        <div class="list">
          <div class="item">
            <ItemLine item={props.item} settings={brief().settings} />
          </div>
        </div>
        <ObstacleNotice item={props.item} />
        <p class="row wrap">
          <For each={props.item.tags}>{(tag) => <span class="tag">{tag}</span>}</For>
          <Show when={props.item.capacity !== undefined}>
            <span class="hint">{t('Holds {count}', { count: props.item.capacity! })}</span>
          </Show>
          <Show when={wantedBy(brief(), props.item).length > 0}>
            <span class="hint">{t('For {people}', { people: wantedBy(brief(), props.item) })}</span>
          </Show>
        </p>
        <Choice
          label={t('Who sees it')}
          value={visibility()}
          onChange={setVisibility}
          choices={[
            { value: 'shared', label: t('Shared'), icon: 'people' },
            { value: 'private', label: t('Private'), icon: 'lock' },
          ]}
        />
        <Show when={visibility() === 'private'}>
          <p class="hint">
            {t(
              'A private must-have or veto answers each plan without your name. A private preference counts only when you choose “Find one that suits me”.',
            )}
          </p>
        </Show>
        <ul class="list">
          <MenuItem icon="plus" title={t('I’d like it')} onClick={() => state('include', false)} />
          <MenuItem
            icon="heart"
            title={t('I’d love it')}
            onClick={() => state('include', false, 3)}
          />
          <MenuItem
            icon="check"
            title={t('It’s a must-have')}
            hint={t('No plan passes without it')}
            onClick={() => state('include', true)}
          />
          <MenuItem
            icon="close"
            title={t('Veto it')}
            hint={t('No plan passes with it')}
            onClick={() => state('avoid', true)}
          />
        </ul>
        <div class="row wrap">
          <Button small icon="edit" onClick={() => setEditing(true)}>
            {t('Edit')}
          </Button>
          <Show when={props.item.link}>
            <a
              class="button small"
              href={props.item.link}
              target="_blank"
              rel="noopener noreferrer"
            >
              {t('Booking page')}
            </a>
          </Show>
          <Button small look="quiet" icon="trash" onClick={remove}>
            {t('Remove')}
          </Button>
        </div>
        <Confirmation />
      </Sheet>
    </Show>
  );
}
