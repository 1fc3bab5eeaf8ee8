import type { Calendar } from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import {
  describeMarkedFree,
  describeUnread,
} from '@parley/domain/kinds/time/calendar/unreadable.ts';
import type { Grid } from '@parley/domain/kinds/time/grid/grid.ts';
import { windowOf } from '@parley/domain/kinds/time/answers/marks.ts';
import type { Refusal } from '@parley/domain/result.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { FileDrop } from '../../../page/kit/file-drop.tsx';
import { Notice, Trouble } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { loadCalendar } from './load-calendar.ts';

const MOST_NAMED = 200;

export interface CalendarImport {
  take(file: File): Promise<void>;
  Outcome(): JSX.Element;
}

export function createCalendarImport(
  grid: () => Grid,
  zone: string,
  onBusy: (busy: Calendar['busy']) => void,
): CalendarImport {
  const [calendar, setCalendar] = createSignal<Calendar>();
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isReading, setReading] = createSignal(false);

  async function take(file: File): Promise<void> {
    setReading(true);
    const read = await loadCalendar(file, windowOf(grid(), zone));
    setReading(false);
    setRefusal(read.ok ? undefined : read);
    setCalendar(read.ok ? read.value : undefined);
    if (read.ok) onBusy(read.value.busy);
  }

  const Outcome = (): JSX.Element => (
    <>
      <Show when={isReading()}>
        <Notice role="status">{t('Reading your calendar…')}</Notice>
      </Show>
      <Trouble refusal={refusal()} />
      <Show when={calendar()}>
        {(read) => <Findings calendar={read()} isByDays={grid().times.unit === 'days'} />}
      </Show>
    </>
  );
  return { take, Outcome };
}

export function CalendarDrop(props: { onFile(file: File): void }): JSX.Element {
  return (
    <FileDrop
      label={t('Fill in from a calendar')}
      hint={t('An .ics file or a zip. It never leaves this device.')}
      accept=".ics,.ifb,.ical,.zip,text/calendar"
      onFile={props.onFile}
    />
  );
}

function Findings(props: { calendar: Calendar; isByDays: boolean }): JSX.Element {
  const unread = (): Calendar['unread'] => props.calendar.unread;
  return (
    <Notice
      role="status"
      tone={unread().length > 0 ? 'unverified' : undefined}
      icon={unread().length > 0 ? 'alert' : 'check'}
    >
      <p>
        {props.calendar.busy.length === 0
          ? t('Your calendar has nothing on these dates, so all that was blank is marked yes.')
          : t(
              'Your calendar has {count} busy time on these dates. All else that was blank is marked yes.|Your calendar has {count} busy times on these dates. All else that was blank is marked yes.',
              { count: props.calendar.busy.length },
            )}
      </p>
      <Show when={props.isByDays && props.calendar.busy.length > 0}>
        <p>{t('A day is a no from four busy hours, and “if need be” from one.')}</p>
      </Show>
      <Show when={props.calendar.wholeDaysMarkedFree}>
        {(count) => <p>{tell(describeMarkedFree(count()))}</p>}
      </Show>
      <Show when={unread().length > 0}>
        <strong>
          {t(
            '{count} event could not be read, so you may be busier than this shows.|{count} events could not be read, so you may be busier than this shows.',
            { count: unread().length },
          )}
        </strong>
        <ul class="unread-events" tabindex="0" aria-label={t('Events that could not be read')}>
          <For each={unread().slice(0, MOST_NAMED)}>
            {(event) => <li>{tell(describeUnread(event))}</li>}
          </For>
          <Show when={unread().length > MOST_NAMED}>
            <li>{t('{count} more', { count: unread().length - MOST_NAMED })}</li>
          </Show>
        </ul>
      </Show>
    </Notice>
  );
}
