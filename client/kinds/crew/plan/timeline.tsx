import { dayAt } from '@parley/domain/calendar/zones.ts';
import { groupBy } from '@parley/domain/grouping.ts';
import type { Shift } from '@parley/domain/kinds/crew/plan/brief.ts';
import type { Span } from '@parley/domain/kinds/crew/shapes.ts';
import { clocksInWords, dateAt, demandInWords } from '@parley/domain/kinds/crew/wording.ts';
import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { t, tell } from '../../../page/language.ts';
import { Adding } from '../edit/adding.tsx';
import { dotted, useCrew } from '../use-crew.ts';
import { JobSheet } from './job-sheet.tsx';
import { isFlagged, PostingTag } from './posting.tsx';
import { Axis, rangeOf, Track } from './track.tsx';

/** The jobs day by day, each with its hours as a bar, and who is on it. */
export function Timeline(): JSX.Element {
  const { crew, zone, isOrganiser } = useCrew();
  const [opened, open] = createSignal<string>();
  const [showsEarlier, showEarlier] = createSignal(false);
  const all = (): Shift[] => [...crew().brief.jobs.values()];
  const shown = createMemo(() => all().filter(({ isHistory }) => showsEarlier() || !isHistory));
  const days = createMemo(() => {
    const byDay = groupBy(shown(), ({ when }) => `${when && dayAt(when.start, zone())}`);
    return [...byDay].map(([id, jobs]) => ({
      id,
      jobs,
      range: rangeOf(jobs.flatMap(({ when }) => when ?? [])),
    }));
  });

  return (
    <>
      <Show when={days().length === 0}>
        <p class="empty">
          {isOrganiser()
            ? t(
                'A job is one shift: what, when, and how many people. Add the first, or import a spreadsheet.',
              )
            : t('The organiser has not added any yet.')}
        </p>
      </Show>
      <Adding what="jobs" />
      <Show when={shown().length < all().length}>
        <Button small look="quiet" onClick={() => showEarlier(true)}>
          {t('Show {count} job that is over|Show {count} jobs that are over', {
            count: all().length - shown().length,
          })}
        </Button>
      </Show>
      <Each of={days()}>
        {(day) => (
          <div class="crew-day">
            <header class="crew-row">
              <h3>{day().range ? tell(dateAt(day().range!.start, zone())) : t('Any time')}</h3>
              <Show when={day().range}>{(range) => <Axis range={range()} zone={zone()} />}</Show>
            </header>
            <ul class="list">
              <Each of={day().jobs}>
                {(job) => <JobRow job={job()} range={day().range} onOpen={() => open(job().id)} />}
              </Each>
            </ul>
          </div>
        )}
      </Each>
      <Show when={crew().brief.jobs.get(opened()!)}>
        {(job) => <JobSheet job={job()} onClose={() => open(undefined)} />}
      </Show>
    </>
  );
}

function JobRow(props: { job: Shift; range?: Span; onOpen(): void }): JSX.Element {
  const { crew, zone } = useCrew();
  const team = () => crew().byJob.get(props.job.id) ?? [];
  const gaps = createMemo(() => crew().review.gaps.filter(({ job }) => job.id === props.job.id));
  function look(): string {
    const isProposed = team().some(({ standing }) => standing !== 'firm');
    const isOut = team().some((each) => each.standing !== 'leaving' && isFlagged(each));
    return `${isProposed ? 'crew-proposed' : ''} ${isOut ? 'out' : gaps().length > 0 ? 'unverified' : ''}`;
  }
  return (
    <li>
      <button type="button" class="item crew-row" onClick={() => props.onOpen()}>
        <span class="grow">
          <strong>{props.job.name}</strong>{' '}
          <span class="hint">
            {dotted([
              props.job.when && clocksInWords(props.job.when, zone()),
              props.job.where?.name,
              props.job.essential && t('Essential'),
            ])}
          </span>
        </span>
        <span class="stack tight">
          <Show when={props.job.when && props.range}>
            <Track range={props.range!} bars={[{ span: props.job.when!, look: look() }]} />
          </Show>
          <span class="crew-tags">
            <Each of={team()}>{(posting) => <PostingTag posting={posting()} />}</Each>
            <Index each={gaps()}>
              {(gap) => (
                <span class="tag unverified">
                  {t('Missing: {missing}', { missing: demandInWords(gap().demand) })}
                </span>
              )}
            </Index>
          </span>
        </span>
      </button>
    </li>
  );
}
