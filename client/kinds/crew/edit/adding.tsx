import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { onDemand } from '../../../page/kit/on-demand.ts';
import { t, tell } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { JobForm } from './job-form.tsx';
import { ResourceForm } from './resource-form.tsx';

const ImportList = onDemand(() => import('./import-list.tsx'), 'ImportList');

const ADD = {
  jobs: say('Add a job'),
  volunteers: say('Add a volunteer'),
  things: say('Add a thing'),
};

/** The organiser's buttons above a list. */
export function Adding(props: { what: keyof typeof ADD; children?: JSX.Element }): JSX.Element {
  const { isOrganiser } = useCrew();
  const [sheet, showSheet] = createSignal<'add' | 'import'>();
  const close = (): void => void showSheet(undefined);
  return (
    <Show when={isOrganiser()}>
      <div class="row wrap">
        <Button small icon="plus" onClick={() => showSheet('add')}>
          {tell(ADD[props.what])}
        </Button>
        <Button small icon="upload" onClick={() => showSheet('import')}>
          {t('Import')}
        </Button>
        {props.children}
      </div>
      <Switch>
        <Match when={sheet() === 'import'}>
          <ImportList what={props.what} onClose={close} />
        </Match>
        <Match when={sheet() && props.what === 'jobs'}>
          <JobForm onClose={close} />
        </Match>
        <Match when={sheet()}>
          <ResourceForm isThing={props.what === 'things'} onClose={close} />
        </Match>
      </Switch>
    </Show>
  );
}
