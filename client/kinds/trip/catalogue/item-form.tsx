import { randomName } from '@parley/domain/chance.ts';
import { positionIn } from '@parley/domain/files/positions.ts';
import {
  faultInTimes,
  ITEM_TYPES,
  LONGEST,
  MOST_TAGS,
} from '@parley/domain/kinds/trip/catalogue/item.ts';
import { TYPE_NAMES, type Item, type ItemType } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { editCatalogue } from '@parley/domain/kinds/trip/commands/edits.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { tagsIn } from '@parley/domain/words/text.ts';
import { createSignal, createUniqueId, For, Show, untrack, type JSX } from 'solid-js';
import { Field, TextField } from '../../../page/kit/fields.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { useTrip } from '../use-trip.ts';

/** Adds an item, or edits one. */
export function ItemForm(props: { item?: Item; onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { brief } = useTrip();
  const first = untrack(() => props.item);
  const { currency, home, stops } = untrack(brief).settings;
  const [type, setType] = createSignal<ItemType>(first?.type ?? 'activity');
  const places = createUniqueId();

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const price = amountIn(typed('price'), currency);
    if (!price.ok) return price;
    const moment = (date: string, time: string): string | undefined =>
      date ? [date, time].filter(Boolean).join('T') : undefined;
    const point = positionIn(typed('point'));
    if (!point.ok) return point;
    const item: Item = {
      id: first?.id ?? randomName(session.surroundings.chance).slice(0, 10),
      name: typed('name'),
      type: type(),
      price: price.value,
      per: typed('per') as Item['per'],
      tags: tagsIn(typed('tags')),
      place: typed('place') || undefined,
      point: point.value,
      to: typed('to') || undefined,
      start: moment(typed('startDate'), typed('startTime')),
      end: moment(typed('endDate') || (typed('endTime') && typed('startDate')), typed('endTime')),
      capacity: typed('capacity') ? Number(typed('capacity')) : undefined,
      link: typed('link') || undefined,
    };
    const fault =
      faultInTimes(item) ??
      (!item.start && (typed('startTime') || typed('endTime')) && say('A time needs a date.'));
    if (fault) return refuse('bad_item', fault);
    if (item.tags.length > MOST_TAGS)
      return refuse('bad_item', say('An item has at most {limit} tags.', { limit: MOST_TAGS }));
    return session.run(editCatalogue, { put: [item], seen: first });
  }

  return (
    <Sheet title={first ? t('Edit the item') : t('Add an item')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <div class="pair">
          <TextField
            name="name"
            label={t('Name')}
            required
            maxLength={LONGEST.name}
            value={first?.name ?? ''}
          />
          <Field label={t('Type')}>
            <select onChange={(event) => setType(event.currentTarget.value as ItemType)}>
              <For each={ITEM_TYPES}>
                {(each) => (
                  <option value={each} selected={each === type()}>
                    {tell(TYPE_NAMES[each])}
                  </option>
                )}
              </For>
            </select>
          </Field>
          <AmountField
            name="price"
            label={type() === 'lodging' ? t('Price of the stay') : t('Price')}
            currency={currency}
            amount={first?.price}
            required
          />
          <Field label={t('That is for')}>
            <select name="per">
              <option value="person">{t('Each person')}</option>
              <option
                value="group"
                selected={(first?.per ?? (type() === 'lodging' && 'group')) === 'group'}
              >
                {t('The whole party')}
              </option>
            </select>
          </Field>
          <TextField
            name="place"
            label={type() === 'transport' ? t('From') : t('Place')}
            list={places}
            maxLength={LONGEST.place}
            value={first?.place ?? (stops.length === 1 ? stops[0] : '')}
          />
          <Show when={type() === 'transport'}>
            <TextField
              name="to"
              label={t('To')}
              list={places}
              maxLength={LONGEST.place}
              value={first?.to ?? ''}
            />
          </Show>
          <TextField
            name="capacity"
            label={t('How many it holds')}
            type="number"
            min={0}
            value={first?.capacity ?? ''}
          />
        </div>
        <datalist id={places}>
          <For each={[...stops, ...(home ? [home] : [])]}>
            {(place) => <option value={place} />}
          </For>
        </datalist>
        <div class="pair">
          <TextField
            name="startDate"
            label={t('Starts on')}
            type="date"
            value={first?.start?.slice(0, 10) ?? ''}
          />
          <Show when={type() !== 'lodging'}>
            <TextField
              name="startTime"
              label={t('Starts at')}
              type="time"
              value={first?.start?.slice(11) ?? ''}
            />
          </Show>
          <TextField
            name="endDate"
            label={t('Ends on')}
            type="date"
            value={first?.end?.slice(0, 10) ?? ''}
          />
          <Show when={type() !== 'lodging'}>
            <TextField
              name="endTime"
              label={t('Ends at')}
              type="time"
              value={first?.end?.slice(11) ?? ''}
            />
          </Show>
        </div>
        <TextField
          name="tags"
          label={t('Tags')}
          hint={t('With commas between them. Travellers can ask for a tag, or veto it.')}
          value={first?.tags.join(', ') ?? ''}
        />
        <TextField
          name="link"
          label={t('Booking link')}
          type="url"
          pattern="[Hh]ttps?://\S+"
          maxLength={LONGEST.link}
          value={first?.link ?? ''}
        />
        <TextField
          name="point"
          label={t('Position')}
          hint={t('Latitude and longitude, to work out the time between places.')}
          value={first?.point ? `${first.point.lat}, ${first.point.lon}` : ''}
        />
      </Form>
    </Sheet>
  );
}
