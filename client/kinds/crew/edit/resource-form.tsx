import { randomName } from '@parley/domain/chance.ts';
import { positionIn } from '@parley/domain/files/positions.ts';
import { editCrew } from '@parley/domain/kinds/crew/commands/edits.ts';
import { skillsIn } from '@parley/domain/kinds/crew/files/read-lists.ts';
import { skillsAskedIn } from '@parley/domain/kinds/crew/plan/brief.ts';
import { contactsIn } from '@parley/domain/kinds/crew/secrets.ts';
import { LONGEST, MOST, type Resource } from '@parley/domain/kinds/crew/shapes.ts';
import type { Result } from '@parley/domain/result.ts';
import { Show, untrack, type JSX } from 'solid-js';
import { surroundings } from '../../../page/device/surroundings.ts';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { PositionField } from './position-field.tsx';

export function ResourceForm(props: {
  resource?: Resource;
  isThing: boolean;
  onClose(): void;
}): JSX.Element {
  const { crew, scene, session } = useCrew();
  const { resource: first, isThing } = untrack(() => ({ ...props }));
  const id = first?.id ?? randomName(surroundings.chance).slice(0, 8);
  const contact = untrack(() => contactsIn(scene()).get(id) ?? '');
  const inUnits = (amount: number | undefined, unit: number): string =>
    amount === undefined ? '' : `${Number((amount / unit).toFixed(3))}`;
  function skillsHint(): string {
    if (isThing) return t('Someone on its job must have them, such as a van’s driver.');
    const skills = skillsAskedIn(crew().brief);
    return skills.length > 0
      ? t('The jobs ask for {skills}.', { skills })
      : t('Commas go between.');
  }

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const base = positionIn(typed('position'));
    if (!base.ok) return base;
    const whole = (name: string, unit = 1): number | undefined =>
      typed(name) ? Math.round(Number(typed(name)) * unit) : undefined;
    const resource: Resource = {
      id,
      name: typed('name'),
      type: isThing ? typed('type') || typed('name').slice(0, LONGEST.word) : undefined,
      quantity: whole('quantity') ?? 1,
      capacity: whole('capacity'),
      skills: skillsIn(typed('skills')),
      available: first?.available,
      mostMinutes: whole('hours', 60),
      base: base.value,
      mostMetres: whole('distance', 1000),
    };
    return session.run(editCrew, {
      resources: [resource],
      seen: { resource: first },
      contacts: typed('contact') === contact ? [] : [[id, typed('contact')]],
    });
  }

  return (
    <Sheet
      title={first?.name ?? (isThing ? t('Add a thing') : t('Add a volunteer'))}
      onClose={props.onClose}
    >
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <TextField
          name="name"
          label={t('Name')}
          required
          maxLength={LONGEST.name}
          autocomplete="off"
          value={first?.name ?? ''}
        />
        <Show when={isThing}>
          <TextField
            name="type"
            label={t('Type')}
            hint={t('What jobs ask for, such as van, room or table.')}
            maxLength={LONGEST.word}
            value={first?.type ?? ''}
          />
          <div class="pair">
            <TextField
              name="quantity"
              label={t('How many')}
              type="number"
              min={1}
              max={MOST.units}
              value={first?.quantity ?? 1}
            />
            <TextField
              name="capacity"
              label={t('Each holds')}
              type="number"
              min={0}
              max={1e6}
              value={first?.capacity ?? ''}
            />
          </div>
        </Show>
        <TextField
          name="contact"
          label={t('Contact details')}
          hint={t('Only the organiser can read them.')}
          maxLength={LONGEST.contact}
          autocomplete="off"
          value={contact}
        />
        <TextField
          name="skills"
          label={t('Skills and licences')}
          hint={skillsHint()}
          value={first?.skills.join(', ') ?? ''}
        />
        <div class="pair">
          <TextField
            name="hours"
            label={t('Most hours')}
            type="number"
            min={0}
            max={10_000}
            step="any"
            value={inUnits(first?.mostMinutes, 60)}
          />
          <TextField
            name="distance"
            label={t('Furthest from base (km)')}
            type="number"
            min={0}
            max={20_000}
            step="any"
            value={inUnits(first?.mostMetres, 1000)}
          />
        </div>
        <PositionField
          label={t('Base')}
          hint={
            isThing
              ? undefined
              : t('Everyone in the room can read it, so it is rounded to about a kilometre.')
          }
          first={first?.base}
        />
      </Form>
    </Sheet>
  );
}
