import * as v from 'valibot';
import { writeDay } from '@parley/domain/calendar/days.ts';
import { dayAt } from '@parley/domain/calendar/zones.ts';
import { LONGEST } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { setTrip } from '@parley/domain/kinds/trip/commands/edits.ts';
import {
  faultInSettings,
  MOST_STOPS,
  settingsOn,
  agreedDates,
} from '@parley/domain/kinds/trip/terms.ts';
import { SettingsSchema, type Settings } from '@parley/domain/kinds/trip/terms.ts';
import type { TripTypes } from '@parley/domain/kinds/trip/types.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, untrack, type JSX } from 'solid-js';
import { surroundings } from '../../page/device/surroundings.ts';
import { TextField } from '../../page/kit/fields.tsx';
import { Sheet } from '../../page/kit/sheet.tsx';
import { t } from '../../page/language.ts';
import { useRoom } from '../../page/room/room-context.ts';
import type { SetUpProps } from '../kind-view.ts';
import {
  AmountField,
  amountIn,
  CurrencyField,
  Form,
  typedIn,
  type Typed,
} from '../../page/kit/form.tsx';
import { useTrip } from './use-trip.ts';

export function SetUp(props: SetUpProps<TripTypes>): JSX.Element {
  const soon = dayAt(Date.now(), surroundings.zone) + 28;
  const agreed = untrack(() => agreedDates(props.givens ?? {}, surroundings.zone));
  let form!: HTMLFormElement;
  props.provide(async () => {
    const settings = settingsIn(typedIn(form));
    return settings.ok
      ? ok({ entries: [{ type: 'settings', settings: settings.value }] })
      : settings;
  });
  return (
    <form ref={form} class="stack" onSubmit={(event) => event.preventDefault()}>
      <SettingsFields
        settings={{ ...settingsOn(writeDay(soon)), lastDay: writeDay(soon + 2), ...agreed }}
      />
    </form>
  );
}

export function SettingsSheet(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { brief } = useTrip();
  const seen = untrack(brief).settings;
  function save(typed: Typed): Promise<Result<unknown>> | Result<unknown> {
    const settings = settingsIn(typed);
    return settings.ok ? session.run(setTrip, { settings: settings.value, seen }) : settings;
  }
  return (
    <Sheet title={t('Dates, stops and budget')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <SettingsFields settings={seen} />
      </Form>
    </Sheet>
  );
}

function SettingsFields(props: { settings: Settings }): JSX.Element {
  const first = untrack(() => props.settings);
  const [currency, setCurrency] = createSignal(first.currency);
  return (
    <>
      <div class="pair">
        <TextField
          name="firstDay"
          label={t('First day')}
          type="date"
          required
          value={first.firstDay}
        />
        <TextField
          name="lastDay"
          label={t('Last day')}
          type="date"
          required
          value={first.lastDay}
        />
      </div>
      <TextField
        name="stops"
        label={t('Stops')}
        hint={t('In order, with commas between them.')}
        value={first.stops.join(', ')}
      />
      <TextField
        name="home"
        label={t('Setting out from')}
        hint={t('Leave it empty if everyone makes their own way there.')}
        maxLength={LONGEST.place}
        value={first.home ?? ''}
      />
      <div class="pair">
        <CurrencyField first={first.currency} onChange={setCurrency} />
        <AmountField
          name="usualContribution"
          label={t('Each puts in')}
          currency={currency()}
          amount={first.usualContribution || undefined}
        />
      </div>
      <div class="pair">
        <AmountField
          name="buffer"
          label={t('Buffer')}
          hint={t('Kept back from the pool.')}
          currency={currency()}
          amount={first.buffer || undefined}
        />
        <TextField
          name="transferMinutes"
          label={t('Minutes between places')}
          hint={t('Where they have no position.')}
          type="number"
          min={0}
          max={600}
          value={first.transferMinutes}
        />
      </div>
    </>
  );
}

function settingsIn(typed: Typed): Result<Settings> {
  const currency = typed('currency');
  const [usual, buffer] = [
    amountIn(typed('usualContribution'), currency),
    amountIn(typed('buffer'), currency),
  ];
  if (!usual.ok) return usual;
  if (!buffer.ok) return buffer;
  const settings = v.safeParse(SettingsSchema, {
    currency,
    firstDay: typed('firstDay'),
    lastDay: typed('lastDay'),
    home: typed('home') || undefined,
    stops: typed('stops')
      .split(',')
      .filter((stop) => stop.trim()),
    usualContribution: usual.value,
    buffer: buffer.value,
    transferMinutes: Number(typed('transferMinutes')),
  });
  const fault = settings.success
    ? faultInSettings(settings.output)
    : say(
        'A trip needs both its dates, at most {stops} short stops, and whole minutes up to 600.',
        {
          stops: MOST_STOPS,
        },
      );
  return fault ? refuse('bad_settings', fault) : ok(settings.output as Settings);
}
