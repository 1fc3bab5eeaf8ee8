import type { Point } from '@parley/domain/geo/point.ts';
import { CATEGORIES } from '@parley/domain/kinds/place/categories.ts';
import { addPlace } from '@parley/domain/kinds/place/commands/places.ts';
import { readPosition } from '@parley/domain/kinds/place/readers/coordinates.ts';
import { readMapLink } from '@parley/domain/kinds/place/readers/map-links.ts';
import { pastedPlaces } from '@parley/domain/kinds/place/readers/pasted-places.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { Refusal } from '@parley/domain/result.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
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

  const [linked, setLinked] = createSignal({ name: '', address: '', website: '' });

  /** A link is taken apart into the fields, where it can be seen and changed before it is added. */
  function readPasted(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const typed = event.currentTarget.value;
    const [place] = pastedPlaces(`${typed}\n${event.clipboardData?.getData('text')}`).filter(
      ({ link, position }) => link || position,
    );
    if (!place) return;
    event.preventDefault();
    const link = readMapLink(place.link);
    const website = link ? (link.href ?? '') : place.link;
    setLinked({ name: place.name, address: link?.address ?? '', website });
    setPoint(link?.position ?? readPosition(place.position));
  }

  async function add(form: FormData): Promise<void> {
    const [name = '', type, cuisine, address, website] = [
      'name',
      'type',
      'cuisine',
      'address',
      'website',
    ].map((field) => String(form.get(field)) || undefined);
    const added = await session.run(addPlace, {
      name,
      type,
      cuisine,
      address,
      website,
      ...point(),
    });
    if (added.ok) props.onClose();
    else setTrouble(added);
  }

  return (
    <Sheet title={t('Add a place')} onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => (event.preventDefault(), void add(new FormData(event.currentTarget)))}
      >
        <TextField
          label={t('Name')}
          hint={t('Or paste a map link.')}
          name="name"
          required
          autocomplete="off"
          value={linked().name}
          maxLength={120}
          onPaste={readPasted}
        />
        <Show
          when={decision().scene.world.isOnMap}
          fallback={
            <Show when={point()}>
              {(pin) => (
                <p>
                  {t('Position')}: {pin().lat.toFixed(4)}, {pin().lon.toFixed(4)}
                </p>
              )}
            </Show>
          }
        >
          <PointPicker
            label={t('Where the place is')}
            {...backdropOf(decision().scene)}
            value={point()}
            onPick={(picked) => (setPoint(picked), setTrouble(undefined))}
          >
            <PlaceTiles />
            <PlaceDots />
          </PointPicker>
        </Show>
        <Show when={!point()}>
          <p class="hint">
            {t('Without a position it is listed, but unverified for distance and travel.')}
          </p>
        </Show>
        <details open={linked().website !== ''}>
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
            <TextField
              label={t('Address')}
              name="address"
              value={linked().address}
              maxLength={255}
              autocomplete="off"
            />
            <TextField
              label={t('Website')}
              name="website"
              value={linked().website}
              maxLength={255}
              inputMode="url"
            />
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
