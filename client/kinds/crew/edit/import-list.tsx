import { readDay } from '@parley/domain/calendar/days.ts';
import { editCrew } from '@parley/domain/kinds/crew/commands/edits.ts';
import { editFor } from '@parley/domain/kinds/crew/commands/suggestions.ts';
import { jobsImporter } from '@parley/domain/kinds/crew/files/read-jobs.ts';
import { resourcesImporter, type Signup } from '@parley/domain/kinds/crew/files/read-resources.ts';
import type { Calendar } from '@parley/domain/kinds/crew/files/read-times.ts';
import { eventDays } from '@parley/domain/kinds/crew/plan/brief.ts';
import { contactsIn } from '@parley/domain/kinds/crew/secrets.ts';
import type { Job } from '@parley/domain/kinds/crew/shapes.ts';
import type { Result } from '@parley/domain/result.ts';
import type { Importer } from '@parley/domain/tables/importer.ts';
import type { Reading } from '@parley/domain/tables/preview.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { TextField } from '../../../page/kit/fields.tsx';
import { t, tell } from '../../../page/language.ts';
import { ImportSheet } from '../../../page/tables/import-sheet.tsx';
import { useCrew } from '../use-crew.ts';

const WORDS = {
  jobs: {
    title: say('Import jobs'),
    columns: say(
      'It needs a column “job”. It can also have date, start, end, place, people, essential, skills and things.',
    ),
  },
  volunteers: {
    title: say('Import volunteers'),
    columns: say(
      'It needs a column “name”. It can also have skills, available, max hours and max km. Only you can read the other columns.',
    ),
  },
  things: {
    title: say('Import things'),
    columns: say(
      'It needs a column “name”. It can also have type, quantity, capacity, licence and available. Only you can read the other columns.',
    ),
  },
};

export function ImportList(props: { what: keyof typeof WORDS; onClose(): void }): JSX.Element {
  const { scene, session, zone } = useCrew();
  const [dayText, setDayText] = createSignal<string>();

  function importer(): Importer<Job | Signup> {
    const day = readDay(dayText() ?? '');
    const calendar: Calendar = { zone: zone(), days: day ? [day] : eventDays(scene()) };
    const { jobs, resources } = scene().terms;
    return props.what === 'jobs'
      ? jobsImporter(calendar, [...jobs.values()])
      : resourcesImporter(props.what, calendar, [...resources.values()], contactsIn(scene()));
  }

  function save(items: (Job | Signup)[]): Promise<Result<unknown>> {
    if (props.what === 'jobs') return session.run(editCrew, { jobs: items as Job[] });
    return session.run(editCrew, editFor(items as Signup[]));
  }

  const needsDay = ({ preview }: Reading<unknown>): boolean =>
    dayText() !== undefined ||
    preview.badRows.some(({ problem }) => ['no_date', 'ambiguous_date'].includes(problem.code));

  return (
    <ImportSheet
      title={tell(WORDS[props.what].title)}
      hint={tell(WORDS[props.what].columns)}
      importer={importer}
      save={save}
      onClose={props.onClose}
      asking={(reading) => (
        <Show when={needsDay(reading())}>
          <TextField label={t('The day of the event')} type="date" onInput={setDayText} />
        </Show>
      )}
    />
  );
}
