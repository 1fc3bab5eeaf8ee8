import { exactAttendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { IF_NEED_BE, NO, UNANSWERED, YES } from '@parley/domain/kinds/time/answers/marks.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createMemo, For, Show, type JSX } from 'solid-js';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { OptionActions } from '../../../page/options/option-actions.tsx';
import { OptionVerdicts } from '../../../page/options/option-verdicts.tsx';
import { MARK_LOOKS } from '../grid/mark-looks.ts';

export function SlotCard(props: { option: number }): JSX.Element {
  return (
    <>
      <Turnout option={props.option} />
      <OptionActions option={props.option} />
      <OptionVerdicts option={props.option} />
    </>
  );
}

/** Who said what of one slot. */
export function Turnout(props: { option: number }): JSX.Element {
  const { decision } = useDecision<TimeTypes>();
  return (
    <ul class="turnout">
      <For each={[YES, IF_NEED_BE, NO, UNANSWERED] as const}>
        {(mark) => {
          const people = createMemo(() =>
            exactAttendanceIn(decision().scene)
              .people.filter(({ voice }) => voice.slots[props.option] === mark)
              .map(({ name }) => name),
          );
          return (
            <Show when={people().length > 0}>
              <li>
                <span class={`swatch ${MARK_LOOKS[mark].class}`} aria-hidden="true">
                  {MARK_LOOKS[mark].sign || '?'}
                </span>
                <span>
                  <strong>
                    {mark === UNANSWERED ? t('No answer') : tell(MARK_LOOKS[mark].name)}:
                  </strong>{' '}
                  {tell(people())}
                </span>
              </li>
            </Show>
          );
        }}
      </For>
    </ul>
  );
}
