import { randomName } from '@parley/domain/chance.ts';
import { positionIn } from '@parley/domain/files/positions.ts';
import {
  endDateOf,
  faultInTimes,
  ITEM_TYPES,
  LONGEST,
  MOST_TAGS,
} from '@parley/domain/kinds/trip/catalogue/item.ts';
import { TYPE_NAMES, type Item, type ItemType } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { editCatalogue } from '@parley/domain/kinds/trip/commands/edits.ts';
import { townsOn } from '@parley/domain/kinds/trip/plan/stops.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { tagsIn } from '@parley/domain/words/text.ts';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { Field, TextField } from '../../../page/kit/fields.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { PlaceField } from './place-field.tsx';
import { useTrip } from '../use-trip.ts';

/** Adds an item, or edits one. */
export function ItemForm(props: { item?: Item; onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { brief } = useTrip();
  const first = untrack(() => props.item);
  const { currency, home, stops } = untrack(brief).settings;
  const [type, setType] = createSignal<ItemType>(first?.type ?? 'activity');
  const towns = (): string[] => (type() === 'transport' ? townsOn({ home, stops }) : stops);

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
      end: moment(endDateIn(typed, type()), typed('endTime')),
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
        </div>
        <PlaceField
          name="place"
          label={type() === 'transport' ? t('From') : t('Place')}
          towns={towns()}
          first={first ? first.place : stops.length === 1 ? stops[0] : undefined}
        />
        <Show when={type() === 'transport'}>
          <PlaceField name="to" label={t('To')} towns={towns()} first={first?.to} />
        </Show>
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
          name="capacity"
          label={t('How many it holds')}
          type="number"
          min={0}
          value={first?.capacity ?? ''}
        />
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

function endDateIn(typed: Typed, type: ItemType): string {
  const [startDate, endDate, endTime] = [typed('startDate'), typed('endDate'), typed('endTime')];
  // A flight west can land before it left, so a journey keeps a date that it was given.
  const isOpen = !endDate || (endDate === startDate && type !== 'transport');
  return isOpen && startDate && endTime
    ? endDateOf(startDate, typed('startTime'), endTime)
    : endDate;
}
