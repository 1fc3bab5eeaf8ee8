import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { saveAnswer, withdrawAnswer } from '@parley/domain/kinds/time/commands/answering.ts';
import { exposureOfAnswer } from '@parley/domain/kinds/time/answers/exposure.ts';
import {
  answerOf,
  marksOf,
  unanswered,
  UNANSWERED,
  type Marks,
} from '@parley/domain/kinds/time/answers/marks.ts';
import { ownGridIn } from '@parley/domain/kinds/time/answers/own-grid.ts';
import type { Answer } from '@parley/domain/kinds/time/shapes.ts';
import type { TimeScene, TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createMemo, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Choice } from '../../../page/kit/fields.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { Painter } from './painter.tsx';

/** Marks as painted, and the answer that they began from, so that only the changes are saved. */
interface Draft {
  readonly answer: Answer;
  readonly seen: Answer;
}

/** Unsaved marks, by decision and member. They outlast a look at something else. */
const [drafts, setDrafts] = createSignal<Readonly<Record<string, Draft | undefined>>>({});
const keyOf = ({ decision, self }: TimeScene): string => `${decision} ${self}`;

export function hasDraft(scene: TimeScene): boolean {
  return drafts()[keyOf(scene)] !== undefined;
}

/** Nothing reaches the room until it is saved, so half an answer never rules anything out. */
export function OwnAnswer(props: { onSaved(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const scene = (): TimeScene => decision().scene;
  const given = () => scene().terms.answers.get(scene().self);
  const own = createMemo(() => attendanceIn(scene()).own);
  const [chosen, choose] = createSignal<boolean>();
  const isPrivate = (): boolean => chosen() ?? given()?.isPrivate ?? false;
  const draft = (): Draft | undefined => drafts()[keyOf(scene())];
  const setDraft = (next: Draft | undefined): unknown =>
    setDrafts({ ...drafts(), [keyOf(scene())]: next });
  const saved = (): Marks => own()?.cells ?? unanswered(scene().world);
  const marks = createMemo(() => (draft() ? marksOf(draft()!.answer, scene().world) : saved()));
  const isChanged = (): boolean =>
    hasDraft(scene()) || (own() !== undefined && isPrivate() !== given()!.isPrivate);

  function paint(next: Marks): void {
    const { world: grid } = scene();
    setDraft({ answer: answerOf(next, grid), seen: draft()?.seen ?? answerOf(saved(), grid) });
  }

  const warn = (event: Event): unknown => hasDraft(scene()) && event.preventDefault();
  addEventListener('beforeunload', warn);
  onCleanup(() => removeEventListener('beforeunload', warn));

  async function save(): Promise<void> {
    const answer = answerOf(marks(), scene().world);
    if (!(await run(saveAnswer, { answer, seen: draft()?.seen, isPrivate: isPrivate() })).ok)
      return;
    setDraft(undefined);
    props.onSaved();
  }

  return (
    <div class="stack tight">
      <div class="exposure stack tight" classList={{ yours: isPrivate() }}>
        <Choice
          label={t('Who sees your answer')}
          value={isPrivate()}
          onChange={choose}
          choices={[
            { value: false, label: t('Show my times'), icon: 'people' },
            { value: true, label: t('Keep them private'), icon: 'lock' },
          ]}
        />
        <p role="note">{exposureOfAnswer(scene(), isPrivate()).map(tell).join(' ')}</p>
      </div>
      <Show when={given()?.isPrivate && !ownGridIn(scene()).answer}>
        <Notice tone="yours" icon="lock">
          {t('Your private times are on another device. Open the room there, or mark them again.')}
        </Notice>
      </Show>
      <Painter label={t('Your times')} marks={marks()} onChange={paint} />
      <Show when={given() && !isChanged()}>
        <Button look="quiet" small onClick={() => run(withdrawAnswer, {})}>
          {t('Take back my answer')}
        </Button>
      </Show>
      <Show when={isChanged()}>
        <div class="save-bar row">
          <span class="hint grow">
            {marks().includes(UNANSWERED) ? t('What is blank counts as no.') : t('Not saved yet.')}
          </span>
          <Button look="primary" onClick={save}>
            {t('Save my answer')}
          </Button>
        </div>
      </Show>
    </div>
  );
}
