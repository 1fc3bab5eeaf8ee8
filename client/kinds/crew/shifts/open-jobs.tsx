import { answerShift } from '@parley/domain/kinds/crew/commands/answers.ts';
import { isOver, type Shift, type Stock } from '@parley/domain/kinds/crew/plan/brief.ts';
import { openingsFor } from '@parley/domain/kinds/crew/plan/openings.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { toast } from '../../../page/kit/toast.tsx';
import { t, tell } from '../../../page/language.ts';
import { dotted, useCrew } from '../use-crew.ts';

export function OpenJobs(props: { volunteer: Stock }): JSX.Element {
  const { crew, run, now } = useCrew();
  const openings = createMemo(() =>
    openingsFor(crew().brief, crew().inForce, props.volunteer.id)
      .filter(({ job }) => !isOver(job, now()))
      .map((each) => ({
        ...each,
        id: each.job.id,
      })),
  );
  const fitting = createMemo(() => openings().filter(({ obstacle }) => !obstacle));
  const barred = createMemo(() => openings().filter(({ obstacle }) => obstacle));

  async function take({ id: job, name }: { id: string; name: string }): Promise<void> {
    const taken = await run(answerShift, { job, resource: props.volunteer.id, isComing: true });
    if (taken.ok) toast(t('{job} is yours', { job: name }));
  }

  return (
    <Show when={openings().length > 0 && !props.volunteer.isOut}>
      <Section title={t('Open jobs')}>
        <Show when={fitting().length > 0}>
          <ul class="list">
            <Each of={fitting()}>
              {(opening) => (
                <OpenJob
                  job={opening().job}
                  open={opening().open}
                  onTake={() => take(opening().job)}
                />
              )}
            </Each>
          </ul>
        </Show>
        <Show when={barred().length > 0}>
          <details>
            <summary>
              {t('{count} that does not fit|{count} that do not fit', { count: barred().length })}
            </summary>
            <ul class="stack tight hint">
              <Each of={barred()}>
                {(opening) => <li>{tell(opening().obstacle?.message ?? '')}</li>}
              </Each>
            </ul>
            <Show when={barred().some(({ obstacle }) => obstacle?.check === 'skills')}>
              <p class="hint">{t('The organiser can add a skill or licence that you have.')}</p>
            </Show>
          </details>
        </Show>
      </Section>
    </Show>
  );
}

export function OpenJob(props: { job: Shift; open: number; onTake(): unknown }): JSX.Element {
  const { whenAndWhere } = useCrew();
  return (
    <li class="item">
      <span class="grow">
        <strong>{props.job.name}</strong>{' '}
        <span class="hint">
          {dotted([
            whenAndWhere(props.job),
            say('{count} place open|{count} places open', { count: props.open }),
          ])}
        </span>
      </span>
      <Button small onClick={() => props.onTake()}>
        {t('Take it')}
      </Button>
    </li>
  );
}
