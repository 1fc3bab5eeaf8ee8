import { noteShiftsOff } from '@parley/domain/kinds/crew/commands/answers.ts';
import type { Stock } from '@parley/domain/kinds/crew/plan/brief.ts';
import { shiftsOff } from '@parley/domain/kinds/crew/plan/overview.ts';
import { spanInWords } from '@parley/domain/kinds/crew/wording.ts';
import { Index, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';

/** The shifts that were taken away, until they have heard. `forThem`: the organiser is looking. */
export function ShiftsOff(props: { volunteer: Stock; forThem?: boolean }): JSX.Element {
  const { crew, zone, run } = useCrew();
  const off = () => shiftsOff(crew(), props.volunteer.id);
  const note = (): Promise<unknown> =>
    run(noteShiftsOff, { resource: props.volunteer.id, jobs: off().map(({ job }) => job) });
  return (
    <Show when={off().length > 0}>
      <Notice icon="alert" role="status">
        <p>
          {props.forThem
            ? t('{name} has yet to hear that they are off:', { name: props.volunteer.name })
            : t('You are no longer on:')}
        </p>{' '}
        <Index each={off()}>
          {(each) => (
            <p>
              <strong>{each().as.name}</strong>{' '}
              <Show when={each().as.when}>
                {(when) => <span>· {tell(spanInWords(when(), zone()))}</span>}
              </Show>
            </p>
          )}
        </Index>
        <div class="row">
          <Button small onClick={note}>
            {props.forThem ? t('I have told them') : t('Got it')}
          </Button>
        </div>
      </Notice>
    </Show>
  );
}
