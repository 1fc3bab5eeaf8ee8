import { nextWeekday, readDay, weekdayOf, writeDay } from '@parley/domain/calendar/days.ts';
import { dayAt } from '@parley/domain/calendar/zones.ts';
import { timesEntries } from '@parley/domain/kinds/time/grid/writes.ts';
import { stepOnTimes } from '@parley/domain/kinds/time/process.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { cityOf } from '@parley/domain/calendar/zone-names.ts';
import { describeTurnout } from '@parley/domain/kinds/time/wording.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { Show, type JSX } from 'solid-js';
import { surroundings } from '../../page/device/surroundings.ts';
import { t, tell } from '../../page/language.ts';
import { useDecision } from '../../page/decision/decision-context.ts';
import { defineKindView } from '../kind-view.ts';
import { TimeSetUp } from './organise/set-up.tsx';
import { TimePicture } from './picture.tsx';
import { SlotCard, Turnout } from './turnout/slot-card.tsx';
import { WhoAnswered } from './turnout/who-answered.tsx';
import { onDemand } from '../../page/kit/on-demand.ts';

const TimeArrival = onDemand(() => import('./arrival.tsx'), 'TimeArrival');

function SlotDetail(props: { option: number }): JSX.Element {
  const { decision } = useDecision<TimeTypes>();
  return <span class="slot-detail">{tell(describeTurnout(decision().scene, props.option))}</span>;
}

export const timeView = defineKindView<TimeTypes>({
  SetUp: TimeSetUp,
  Picture: TimePicture,
  picture: 'flowing',
  Panels: WhoAnswered,
  options: { Detail: SlotDetail, Card: SlotCard },
  composer: { examples: say('not Tuesday, after 18:00') },
  ProposalBody: (props) => (
    <Show when={props.proposal.option !== undefined}>
      <Turnout option={props.proposal.option!} />
    </Show>
  ),
  Arrival: TimeArrival,

  // The grid has the button for these steps.
  nextStep: (decision) => stepOnTimes(decision)?.words,

  summaryOf: (_, { scene }) =>
    scene.terms.times.unit === 'hours'
      ? [t('That is {zone} time.', { zone: cityOf(surroundings.zone) })]
      : [],

  /** The same hours and days of the week, moved on by whole weeks. */
  planAgain({
    scene: {
      terms: { times },
    },
  }) {
    const days = times.dates.map((date) => readDay(date)!);
    const [first, last] = [Math.min(...days), Math.max(...days)];
    const shift =
      nextWeekday(Math.max(last, dayAt(Date.now(), surroundings.zone)) + 1, weekdayOf(first)) -
      first;
    return {
      entries: timesEntries({ ...times, dates: days.map((day) => writeDay(day + shift)) }),
    };
  },
});
