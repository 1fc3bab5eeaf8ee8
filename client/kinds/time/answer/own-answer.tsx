import { exposureOfAnswer } from '@parley/domain/kinds/time/answers/exposure.ts';
import { leftToMark } from '@parley/domain/kinds/time/answers/left-to-mark.ts';
import { marksOf, NO, UNANSWERED } from '@parley/domain/kinds/time/answers/marks.ts';
import { ownGridIn } from '@parley/domain/kinds/time/answers/own-grid.ts';
import { withdrawAnswer } from '@parley/domain/kinds/time/commands/answering.ts';
import type { TimeScene, TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { Button } from '../../../page/kit/button.tsx';
import { Checkbox } from '../../../page/kit/fields.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import type { AnswerDraft } from './answer-draft.ts';
import { Painter } from './painter.tsx';

/** It opens on the first times that are left to mark. Nothing in it changes size during a stroke. */
export function OwnAnswer(props: { draft: AnswerDraft; onDone(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const { draft } = props;
  const scene = (): TimeScene => decision().scene;
  const given = () => scene().terms.answers.get(scene().self);
  const [reveal, setReveal] = createSignal({ cell: leftToMark(scene())[0] });
  const firstUnseen = createMemo(() => {
    const shown = marksOf(draft.shown(), scene().world);
    return leftToMark(scene()).find(
      (cell) => shown[cell] === UNANSWERED && draft.marks()[cell] === UNANSWERED,
    );
  });
  const isEmpty = (): boolean => !given() && draft.marks().every((mark) => mark === UNANSWERED);
  const goesOnBelow = (cell: number): boolean => {
    const { cells, cellLength, times } = scene().world;
    return times.unit === 'hours' && cells[cell]! - cells[cell - 1]! === cellLength;
  };
  let saveBar!: HTMLDivElement;

  /** Times that came into view after the last mark had saved itself are noes as well. */
  function declineTheRest(): void {
    const left = new Set(leftToMark(scene()));
    if (draft.isChanged() || left.size === 0 || !ownGridIn(scene()).answer) return;
    draft.paint(
      draft.marks().map((mark, cell) => (mark === UNANSWERED && left.has(cell) ? NO : mark)),
    );
  }

  async function finish(): Promise<void> {
    declineTheRest();
    if (draft.isChanged() && !(await draft.save())) return;
    draft.discard();
    props.onDone();
  }

  async function takeBack(): Promise<void> {
    if ((await run(withdrawAnswer, {})).ok) draft.discard();
  }

  function status(): string {
    if (draft.isHeld()) return '';
    if (draft.isChanged()) return t('Not saved');
    return given() ? t('Saved') : '';
  }

  return (
    <div class="own-answer stack tight">
      <Show when={given()?.isPrivate && !ownGridIn(scene()).answer}>
        <Notice tone="yours" icon="lock">
          {t('Your private times are on another device. Open the room there, or mark them again.')}
        </Notice>
      </Show>
      <Painter
        label={t('Your times')}
        marks={draft.marks()}
        onChange={draft.paint}
        onShow={draft.show}
        lowerEdge={() => saveBar.getBoundingClientRect().top}
        reveal={reveal()}
      />
      <Button look="quiet" small disabled={!given()} onClick={takeBack}>
        {t('Take back my answer')}
      </Button>
      <div ref={saveBar} class="save-bar" classList={{ yours: draft.isPrivate() }}>
        <p class="hint" role="note">
          {draft.isHeld()
            ? exposureOfAnswer(scene(), draft.isPrivate()).map(tell).join(' ')
            : t('Drag over when you can come. The others see it at once, and blank counts as no.')}
        </p>
        <div class="row">
          <Checkbox checked={draft.isPrivate()} onChange={draft.setPrivate}>
            {t('Keep private')}
          </Checkbox>
          <span class="hint clip grow" role="status" aria-label={t('Your answer')}>
            {status()}
          </span>
          <Show
            when={firstUnseen() === undefined}
            fallback={
              <Button look="primary" onClick={() => setReveal({ cell: firstUnseen() })}>
                {goesOnBelow(firstUnseen()!) ? t('Later hours') : t('More dates')}
              </Button>
            }
          >
            <Button look="primary" disabled={isEmpty()} onClick={finish}>
              {draft.isHeld() ? t('Save my answer') : t('Done')}
            </Button>
          </Show>
        </div>
      </div>
    </div>
  );
}
