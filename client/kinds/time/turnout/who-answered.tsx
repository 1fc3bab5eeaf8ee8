import { attendanceIn, type Person } from '@parley/domain/kinds/time/answers/attendance.ts';
import { hasLeftToMark } from '@parley/domain/kinds/time/answers/left-to-mark.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { instantInWords } from '@parley/domain/kinds/time/grid/slot.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Avatar } from '../../../page/kit/avatar.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { NearestMisses } from './nearest-misses.tsx';
import { AttendanceSheet } from '../organise/attendance-sheet.tsx';
import { TimesSheet } from '../organise/times-sheet.tsx';

export function WhoAnswered(): JSX.Element {
  const { room } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const people = createMemo(() => attendanceIn(decision().scene).people);
  const terms = () => decision().scene.terms;
  const [sheet, setSheet] = createSignal<'attendance' | 'times'>();

  function stateOf(person: Person): string {
    const { id, answered, isGuest } = person;
    if (answered === 'not yet') return t('No answer yet');
    if (hasLeftToMark(person, decision().scene)) return t('Has times left to mark');
    if (terms().answers.get(id as MemberId)?.isNameless) return t('Counts from their next visit');
    if (isGuest) return t('Answered by the organiser');
    return answered === 'privately' ? t('Answered privately') : t('Answered');
  }

  return (
    <Show when={!decision().agreement}>
      <NearestMisses onAddDates={() => setSheet('times')} />
      <Section
        title={t('Who has answered')}
        aside={
          <span class="hint">
            {t('{count} of {all}', {
              count: people().filter(({ answered }) => answered !== 'not yet').length,
              all: people().length,
            })}
          </span>
        }
      >
        <ul class="list long">
          <Each of={people()}>
            {(person) => (
              <li class="item">
                <Avatar name={person().name} />
                <span class="grow">
                  <strong>{person().name}</strong> <span class="hint">{stateOf(person())}</span>
                </span>
                <Show when={person().optional}>
                  <span class="tag">{t('Optional')}</span>
                </Show>
              </li>
            )}
          </Each>
        </ul>
        <Show when={terms().closed || terms().deadline !== undefined}>
          <p class="hint">
            {terms().closed
              ? t('Answers are closed. Those who gave one can still change it.')
              : t('Answers close on {time}.', { time: instantInWords(terms().deadline!) })}
          </p>
        </Show>
        <Show when={room().isOrganiser}>
          <div class="row wrap">
            <Button small icon="people" onClick={() => setSheet('attendance')}>
              {t('People and deadline')}
            </Button>
            <Button small icon="clock" onClick={() => setSheet('times')}>
              {t('Dates')}
            </Button>
          </div>
        </Show>
      </Section>
      <Show when={sheet() === 'attendance'}>
        <AttendanceSheet onClose={() => setSheet(undefined)} />
      </Show>
      <Show when={sheet() === 'times'}>
        <TimesSheet onClose={() => setSheet(undefined)} />
      </Show>
    </Show>
  );
}
