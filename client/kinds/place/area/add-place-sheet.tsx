import type { Point } from '@parley/domain/geo/point.ts';
import { CATEGORIES } from '@parley/domain/kinds/place/categories.ts';
import { addPlace } from '@parley/domain/kinds/place/commands/places.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { refuse, type Refusal } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, For, type JSX } from 'solid-js';
import { PointPicker } from '../../../map/point-picker.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Field, TextField } from '../../../page/kit/fields.tsx';
import { Trouble } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { backdropOf } from '../picture/backdrop.ts';
import { PlaceDots } from '../picture/place-dots.tsx';
import { PlaceTiles } from '../picture/place-map.tsx';

export function AddPlaceSheet(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const [point, setPoint] = createSignal<Point>();
  const [trouble, setTrouble] = createSignal<Refusal>();

  async function add(form: FormData): Promise<void> {
    const [name = '', type, cuisine, address, website] = [
      'name',
      'type',
      'cuisine',
      'address',
      'website',
    ].map((field) => String(form.get(field)) || undefined);
    const added = point()
      ? await session.run(addPlace, { name, type, cuisine, address, website, ...point()! })
      : refuse('no_point', say('Tap the map where the place is.'));
    if (added.ok) props.onClose();
    else setTrouble(added);
  }

  return (
    <Sheet title={t('Add a place')} onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => (event.preventDefault(), void add(new FormData(event.currentTarget)))}
      >
        <TextField label={t('Name')} name="name" required maxLength={120} autocomplete="off" />
        <PointPicker
          label={t('Where the place is')}
          {...backdropOf(decision().scene)}
          value={point()}
          onPick={(picked) => (setPoint(picked), setTrouble(undefined))}
        >
          <PlaceTiles />
          <PlaceDots />
        </PointPicker>
        <details>
          <summary>{t('More about it')}</summary>
          <div class="stack">
            <Field label={t('Sort of place')}>
              <select name="type">
                <option value="">{t('Something else')}</option>
                <For each={CATEGORIES}>
                  {({ label, types }) => (
                    <optgroup label={tell(label)}>
                      <For each={types}>
                        {(type) => <option value={type.value}>{tell(type.label)}</option>}
                      </For>
                    </optgroup>
                  )}
                </For>
              </select>
            </Field>
            <TextField label={t('Cuisine')} name="cuisine" maxLength={255} />
            <TextField label={t('Address')} name="address" maxLength={255} autocomplete="off" />
            <TextField label={t('Website')} name="website" maxLength={255} inputMode="url" />
          </div>
        </details>
        <Trouble refusal={trouble()} />
        <Button look="primary" type="submit">
          {t('Add it for everyone')}
        </Button>
      </form>
    </Sheet>
  );
}
