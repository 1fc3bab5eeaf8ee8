import { positionIn } from '@parley/domain/files/positions.ts';
import { setCrew } from '@parley/domain/kinds/crew/commands/edits.ts';
import { LONGEST } from '@parley/domain/kinds/crew/shapes.ts';
import type { Result } from '@parley/domain/result.ts';
import { For, Show, untrack, type JSX } from 'solid-js';
import { Field, TextField } from '../../../page/kit/fields.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { PositionField } from './position-field.tsx';

export function SettingsSheet(props: { onClose(): void }): JSX.Element {
  const { scene, session } = useCrew();
  const first = untrack(() => scene().terms.settings);

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const point = positionIn(typed('position'));
    if (!point.ok) return point;
    const venue =
      typed('venue') || point.value
        ? { name: typed('venue') || t('Venue'), point: point.value }
        : undefined;
    const settings = {
      zone: typed('zone'),
      venue: scene().givens.venue ? first.venue : venue,
      kilometresAnHour: Number(typed('speed')),
      transferMinutes: Number(typed('transfer')),
    };
    return session.run(setCrew, { settings, seen: first });
  }

  return (
    <Sheet title={t('Venue and travel')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <Show
          when={!scene().givens.venue}
          fallback={
            <p>
              {t('The venue is {name}, the place that you agreed on.', {
                name: scene().givens.venue?.name ?? '',
              })}
            </p>
          }
        >
          <TextField
            name="venue"
            label={t('Venue')}
            hint={t('Jobs without a place of their own are here.')}
            maxLength={LONGEST.name}
            value={first.venue?.name ?? ''}
          />
          <PositionField label={t('Position')} first={first.venue?.point} />
        </Show>
        <div class="pair">
          <TextField
            name="speed"
            label={t('Travel speed (km/h)')}
            hint={t('As the crow flies.')}
            type="number"
            required
            min={1}
            max={200}
            value={first.kilometresAnHour}
          />
          <TextField
            name="transfer"
            label={t('Minutes between places')}
            hint={t('Where they have no position.')}
            type="number"
            required
            min={0}
            max={600}
            value={first.transferMinutes}
          />
        </div>
        <Field
          label={t('Time zone')}
          hint={t('Set it before you add jobs. Changing it later changes what their clocks show.')}
        >
          <select name="zone">
            <For each={[...new Set([first.zone, ...Intl.supportedValuesOf('timeZone')])]}>
              {(zone) => <option>{zone}</option>}
            </For>
          </select>
        </Field>
      </Form>
    </Sheet>
  );
}
