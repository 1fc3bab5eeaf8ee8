import { countOf } from '@parley/domain/room/ledger.ts';
import { onlyChanged } from '@parley/domain/decision/edits.ts';
import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { noteBooking } from '@parley/domain/kinds/trip/commands/edits.ts';
import { writePlanLink, type SharedPlan } from '@parley/domain/kinds/trip/plan/plan-link.ts';
import { shortDigestOf } from '@parley/domain/records/digest.ts';
import { LONGEST_BOOKING_NOTE, NOT_BOOKED, type Booking } from '@parley/domain/kinds/trip/terms.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import type { Result } from '@parley/domain/result.ts';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Field, TextField } from '../../../page/kit/fields.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { LinkToShare } from '../../../page/room/link-to-share.tsx';
import { useRoom } from '../../../page/room/room-context.ts';
import { loadPageConfig } from '../../../sync/page-config.ts';
import { Exports } from './exports.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { inOrderOfTime } from '../catalogue/item-line.tsx';
import { useTrip } from '../use-trip.ts';

/** Beside a locked plan: who books what, and the ways to take the plan elsewhere. */
export function Bookings(): JSX.Element {
  const { run, nameOf } = useRoom();
  const { decision, brief, plan } = useTrip();
  const [noting, setNoting] = createSignal<Item>();
  const [link, setLink] = createSignal<string>();
  const bookingOf = ({ id }: Item): Booking =>
    decision().scene.terms.bookings.get(id) ?? NOT_BOOKED;
  const bookerOf = (item: Item): string =>
    bookingOf(item).by ? nameOf(bookingOf(item).by as MemberId) : '';
  const shared = (): SharedPlan => ({
    edition: {
      trip: shortDigestOf([decision().id]),
      sequence: countOf(decision().scene.ledger),
    },
    title: decision().title,
    settings: brief().settings,
    party: brief().travellers.length,
    items: inOrderOfTime(plan()),
  });

  async function share(): Promise<void> {
    const { publicUrl = location.origin } = await loadPageConfig();
    setLink(new URL(`/shared/trip#${await writePlanLink(shared())}`, publicUrl).href);
  }

  return (
    <>
      <div class="row wrap">
        <Button small icon="share" onClick={share}>
          {t('Read-only link')}
        </Button>
        <Exports
          plan={shared()}
          travellers={brief().travellers}
          further={[
            ['Booked by', bookerOf],
            ['Booked', (item) => (bookingOf(item).done ? 'yes' : '')],
            ['Note', (item) => bookingOf(item).note],
          ]}
        />
      </div>
      <Section
        title={t('Who books what')}
        aside={
          <span class="hint" role="status">
            {t('{done} of {all} booked', {
              done: plan().filter((item) => bookingOf(item).done).length,
              all: plan().length,
            })}
          </span>
        }
      >
        <ul class="list">
          <Each of={shared().items}>
            {(item) => (
              <li class="row trip-booking">
                <label class="item">
                  <input
                    type="checkbox"
                    checked={bookingOf(item()).done}
                    onChange={async ({ currentTarget: box }) => {
                      await run(noteBooking, { item: item().id, done: box.checked });
                      box.checked = bookingOf(item()).done;
                    }}
                  />
                  <span class="grow">
                    <strong>{item().name}</strong>{' '}
                    <span class="hint">
                      {[bookerOf(item()), bookingOf(item()).note].filter(Boolean).join(' · ') ||
                        t('Nobody yet')}
                    </span>
                  </span>
                </label>
                <Button
                  look="quiet"
                  icon="edit"
                  label={t('Who books {name}', { name: item().name })}
                  onClick={() => setNoting(item())}
                />
              </li>
            )}
          </Each>
        </ul>
      </Section>
      <Show when={noting()}>
        {(item) => (
          <BookingSheet
            item={item()}
            booking={bookingOf(item())}
            onClose={() => setNoting(undefined)}
          />
        )}
      </Show>
      <Show when={link()}>
        {(address) => (
          <Sheet title={t('Read-only link')} onClose={() => setLink(undefined)}>
            <p>
              {t(
                'The link itself holds the plan: its items, times and prices. It has no names, needs or notes, and lets nobody into the room.',
              )}
            </p>
            <LinkToShare link={address()} title={decision().title} />
          </Sheet>
        )}
      </Show>
    </>
  );
}

function BookingSheet(props: { item: Item; booking: Booking; onClose(): void }): JSX.Element {
  const { session, room, nameOf } = useRoom();
  const { decision } = useTrip();
  const first = untrack(() => props.booking);
  function save(typed: Typed): Promise<Result<unknown>> {
    const parts = onlyChanged(first, { by: typed('by') || null, note: typed('note') });
    return session.run(noteBooking, { item: props.item.id, ...parts });
  }
  return (
    <Sheet title={props.item.name} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <Field label={t('Who books it')}>
          <select name="by">
            <option value="">{t('Nobody yet')}</option>
            <For each={decision().scene.takingPart}>
              {(member) => (
                <option value={member} selected={member === (first.by ?? untrack(room).self)}>
                  {nameOf(member)}
                </option>
              )}
            </For>
          </select>
        </Field>
        <TextField
          name="note"
          label={t('Note')}
          maxLength={LONGEST_BOOKING_NOTE}
          value={first.note}
        />
      </Form>
      <Show when={props.item.link}>
        <a class="button" href={props.item.link} target="_blank" rel="noopener noreferrer">
          {t('Booking page')}
        </a>
      </Show>
    </Sheet>
  );
}
