import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { leftToMark } from '@parley/domain/kinds/time/answers/left-to-mark.ts';
import { whyNotAnswer } from '@parley/domain/kinds/time/answers/may-answer.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { cityOf } from '@parley/domain/calendar/zone-names.ts';
import { createEffect, createSignal, on, Show, type JSX } from 'solid-js';
import { Choice } from '../../page/kit/fields.tsx';
import { Notice } from '../../page/kit/notice.tsx';
import { t, tell } from '../../page/language.ts';
import { useDecision } from '../../page/decision/decision-context.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { createAnswerDraft } from './answer/answer-draft.ts';
import { followClock } from './follow-clock.ts';
import { OwnAnswer } from './answer/own-answer.tsx';
import { HeatMap } from './turnout/heat-map.tsx';
import './time.css';

export function TimePicture(): JSX.Element {
  const { session, state } = useRoom();
  const { decision, revealed, held } = useDecision<TimeTypes>();
  const times = () => decision().scene.terms.times;
  const whyNot = () => whyNotAnswer(decision().scene, Date.now());
  const mayAnswer = (): boolean =>
    !decision().agreement && state().standing === 'member' && !whyNot();
  const draft = createAnswerDraft(mayAnswer);
  const { scene, proposals } = decision();
  const isAsked =
    leftToMark(scene).length > 0 &&
    (!attendanceIn(scene).own || proposals.every(({ stage }) => stage === 'closed'));
  const [wantsOwn, setWantsOwn] = createSignal(isAsked || draft.isChanged());
  createEffect(on(revealed, () => setWantsOwn(false), { defer: true }));
  followClock();
  let top!: HTMLDivElement;

  function show(isOwn: boolean): void {
    top.closest('.decision-scroll')!.scrollTo(0, 0);
    setWantsOwn(isOwn);
  }

  return (
    <Show
      when={decision().options.size > 0}
      fallback={<p class="empty">{t('The organiser has yet to set the dates.')}</p>}
    >
      <div class="time-picture stack tight">
        <div ref={top} class="stack tight">
          <Show when={mayAnswer()}>
            <Choice
              label={t('What the grid shows')}
              value={wantsOwn()}
              onChange={show}
              choices={[
                {
                  value: true,
                  label:
                    draft.isChanged() && draft.isHeld() ? t('My times (not saved)') : t('My times'),
                  icon: 'edit',
                },
                { value: false, label: t('Everyone'), icon: 'people' },
              ]}
            />
          </Show>
          <Show when={!decision().agreement && state().standing === 'member' && whyNot()}>
            {(refusal) => <Notice icon="clock">{tell(refusal().message)}</Notice>}
          </Show>
        </div>
        <Show when={mayAnswer() && wantsOwn() && !held()} fallback={<HeatMap />}>
          <OwnAnswer draft={draft} onDone={() => show(false)} />
        </Show>
        <Show when={times().unit === 'hours'}>
          <p class="hint">
            {t('Times are on your own clocks: {zone}.', {
              zone: cityOf(session.surroundings.zone),
            })}
          </p>
        </Show>
      </div>
    </Show>
  );
}
