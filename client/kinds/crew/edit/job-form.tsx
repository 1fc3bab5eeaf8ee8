import { randomName } from '@parley/domain/chance.ts';
import { positionIn } from '@parley/domain/files/positions.ts';
import { editCrew } from '@parley/domain/kinds/crew/commands/edits.ts';
import { skillsIn, thingsIn, writeThings } from '@parley/domain/kinds/crew/files/read-lists.ts';
import { eventDays } from '@parley/domain/kinds/crew/plan/brief.ts';
import { LONGEST, MOST, type Job } from '@parley/domain/kinds/crew/shapes.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { createSignal, untrack, type JSX } from 'solid-js';
import { surroundings } from '../../../page/device/surroundings.ts';
import { Checkbox, TextField } from '../../../page/kit/fields.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { PositionField } from './position-field.tsx';
import { SpanFields, spanIn } from './span-fields.tsx';

export function JobForm(props: { job?: Job; isCopy?: boolean; onClose(): void }): JSX.Element {
  const { crew, scene, zone, session } = useCrew();
  const { job, isCopy } = untrack(() => ({ ...props }));
  const id = job && !isCopy ? job.id : randomName(surroundings.chance).slice(0, 8);
  const [isEssential, setEssential] = createSignal(!!job?.essential);
  const agreedHours = (): boolean => !!scene().givens.time && !scene().givens.time!.wholeDays;

  function save(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const when =
      typed('when-from') || typed('when-until') ? spanIn(typed, 'when', zone()) : ok(undefined);
    const [things, point] = [thingsIn(typed('things')), positionIn(typed('position'))];
    if (!when.ok) return when;
    if (!things.ok) return things;
    if (!point.ok) return point;
    const [name, place] = [typed('name'), typed('place')];
    const where = place || point.value ? { name: place || name, point: point.value } : undefined;
    const [people, skills] = [Number(typed('people')), skillsIn(typed('skills'))];
    const essential = isEssential() || undefined;
    return session.run(editCrew, {
      jobs: [
        { id, name, when: when.value, where, people, essential, skills, things: things.value },
      ],
      seen: { job: isCopy ? undefined : job },
    });
  }

  return (
    <Sheet title={job && !isCopy ? job.name : t('Add a job')} onClose={props.onClose}>
      <Form action={t('Save')} save={save} onSaved={props.onClose}>
        <TextField
          name="name"
          label={t('Job')}
          required
          maxLength={LONGEST.name}
          autocomplete="off"
          value={job?.name ?? ''}
        />
        <div class="stack tight">
          <SpanFields name="when" first={job?.when} day={eventDays(scene()).at(-1)} />
          <p class="hint">
            {agreedHours()
              ? t('Without times, it is at the time that you agreed on.')
              : t('Without times, it can be done at any time.')}
          </p>
        </div>
        <div class="pair">
          <TextField
            name="people"
            label={t('People needed')}
            type="number"
            required
            min={0}
            max={MOST.resources}
            value={job?.people ?? 1}
          />
          <TextField
            name="place"
            label={t('Place')}
            placeholder={crew().brief.venue?.name}
            maxLength={LONGEST.name}
            value={job?.where?.name ?? ''}
          />
        </div>
        <div>
          <Checkbox name="essential" checked={isEssential()} onChange={setEssential}>
            {t('Essential')}
          </Checkbox>
          <p class="hint">{t('It is filled before any other job.')}</p>
        </div>
        <TextField
          name="skills"
          label={t('Skills and licences')}
          hint={t('Everyone on it needs them. Commas go between.')}
          value={job?.skills.join(', ') ?? ''}
        />
        <TextField
          name="things"
          label={t('Things')}
          hint={t('Such as “van for 800, 6 tables”.')}
          value={writeThings(job?.things ?? [])}
        />
        <details open={!!job?.where?.point}>
          <summary>{t('Put it on the map')}</summary>
          <PositionField
            label={t('Position')}
            hint={t('For the map and for travel times. Once for each place is enough.')}
            first={job?.where?.point}
          />
        </details>
      </Form>
    </Sheet>
  );
}
