import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { saveAnswer, withdrawAnswer } from '@parley/domain/kinds/time/commands/answering.ts';
import { exposureOfAnswer } from '@parley/domain/kinds/time/answers/exposure.ts';
import {
  answerOf,
  finished,
  marksOf,
  unanswered,
  UNANSWERED,
  type Marks,
} from '@parley/domain/kinds/time/answers/marks.ts';
import type { Answer } from '@parley/domain/kinds/time/shapes.ts';
import type { TimeScene, TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createMemo, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Choice } from '../../../page/kit/fields.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { Painter } from './painter.tsx';

/** Unsaved marks, by decision and member. They outlast a look at something else. */
const [drafts, setDrafts] = createSignal<Readonly<Record<string, Answer | undefined>>>({});
const keyOf = ({ decision, self }: TimeScene): string => `${decision} ${self}`;

export function hasDraft(scene: TimeScene): boolean {
  return drafts()[keyOf(scene)] !== undefined;
}

/** Nothing reaches the room until it is saved, so half an answer never rules anything out. */
export function OwnAnswer(props: { onSaved(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const scene = (): TimeScene => decision().scene;
  const own = createMemo(() => attendanceIn(scene()).own);
  const [chosen, choose] = createSignal<boolean>();
  const isPrivate = (): boolean => chosen() ?? own()?.isPrivate ?? true;
  const setDraft = (answer: Answer | undefined): unknown =>
    setDrafts({ ...drafts(), [keyOf(scene())]: answer });
  const marks = createMemo((): Marks => {
    const draft = drafts()[keyOf(scene())];
    return draft ? marksOf(draft, scene().world) : (own()?.cells ?? unanswered(scene().world));
  });
  const isChanged = (): boolean =>
    hasDraft(scene()) || isPrivate() !== (own()?.isPrivate ?? isPrivate());

  const warn = (event: Event): unknown => hasDraft(scene()) && event.preventDefault();
  addEventListener('beforeunload', warn);
  onCleanup(() => removeEventListener('beforeunload', warn));

  async function save(): Promise<void> {
    const answer = answerOf(finished(marks()), scene().world);
    if (!(await run(saveAnswer, { answer, isPrivate: isPrivate() })).ok) return;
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
            { value: true, label: t('Without my name'), icon: 'lock' },
            { value: false, label: t('With my name'), icon: 'person' },
          ]}
        />
        <p role="note">{exposureOfAnswer(scene(), isPrivate()).map(tell).join(' ')}</p>
      </div>
      <Painter
        label={t('Your times')}
        marks={marks()}
        onChange={(next) => setDraft(answerOf(next, scene().world))}
      />
      <Show when={own() && !isChanged()}>
        <Button look="quiet" small onClick={() => run(withdrawAnswer, {})}>
          {t('Take back my answer')}
        </Button>
        <Show when={own()!.isPrivate}>
          <p class="hint">{t('The others would see which nameless answer goes with it.')}</p>
        </Show>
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
