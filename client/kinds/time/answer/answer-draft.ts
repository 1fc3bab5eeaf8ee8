import { noesAt, withEdit, withMarks } from '@parley/domain/kinds/time/answers/edits.ts';
import {
  IF_NEED_BE,
  marksOf,
  NO,
  UNANSWERED,
  type Marks,
} from '@parley/domain/kinds/time/answers/marks.ts';
import { ownGridIn } from '@parley/domain/kinds/time/answers/own-grid.ts';
import { saveAnswer } from '@parley/domain/kinds/time/commands/answering.ts';
import { AnswerSchema, type Answer } from '@parley/domain/kinds/time/shapes.ts';
import type { TimeScene, TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import * as v from 'valibot';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { remembered } from '../../../page/device/remembered.ts';
import { reported } from '../../../page/kit/toast.tsx';
import { useRoom } from '../../../page/room/room-context.ts';

/** Long enough to go on to the next stroke, so that a burst of them makes one record. */
const PAUSE_MS = 2500;

const DraftSchema = v.object({
  /** As painted, and the answer that this began from, so that only the changes are saved. */
  marks: v.optional(v.object({ answer: AnswerSchema, seen: AnswerSchema })),
  /** The times that have been on the screen. */
  shown: v.optional(AnswerSchema),
  isPrivate: v.optional(v.boolean()),
  isHeld: v.optional(v.boolean()),
});
type Draft = v.InferOutput<typeof DraftSchema>;

/** By decision and member. */
const [drafts, setDrafts] = remembered('time-drafts', v.record(v.string(), DraftSchema), {});

/** This member's answer while they work on it. */
export interface AnswerDraft {
  marks(): Marks;
  shown(): Answer | undefined;
  isPrivate(): boolean;
  isChanged(): boolean;
  /** It is private, or may be meant to be, so nothing is saved until the person says so. */
  isHeld(): boolean;
  paint(marks: Marks, manner?: { isFromCalendar: boolean }): void;
  show(cells: readonly number[]): void;
  setPrivate(isPrivate: boolean): void;
  save(): Promise<boolean>;
  discard(): void;
}

/** Marks made by hand in the open save themselves, as people leave without looking for a button. */
export function createAnswerDraft(mayAnswer: () => boolean): AnswerDraft {
  const { session } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const scene = (): TimeScene => decision().scene;
  const key = `${scene().decision} ${scene().self}`;
  const draft = (): Draft => drafts()[key] ?? {};
  const change = (changes: Draft): void =>
    setDrafts({ ...drafts(), [key]: { ...draft(), ...changes } });
  const unsaved = createMemo(() => draft().marks);
  const saved = (): Answer => ownGridIn(scene()).answer ?? noesAt([], scene().world);
  const wasPrivate = (): boolean | undefined => scene().terms.answers.get(scene().self)?.isPrivate;
  const isPrivate = (): boolean => draft().isPrivate ?? wasPrivate() ?? false;
  const isChanged = (): boolean => !!unsaved() || isPrivate() !== (wasPrivate() ?? isPrivate());
  const isHeld = createMemo(() => isPrivate() || !!wasPrivate() || !!draft().isHeld);

  // By when they start. Saving makes noes of them, but they look blank until the person is done.
  const [blanks, setBlanks] = createSignal(new Set<number>());
  const marks = createMemo(() => {
    const { world: grid } = scene();
    return marksOf(unsaved()?.answer ?? saved(), grid).map((mark, cell) =>
      mark === NO && blanks().has(grid.cells[cell]!) ? UNANSWERED : mark,
    );
  });

  function paint(next: Marks, manner?: { isFromCalendar: boolean }): void {
    const { world: grid } = scene();
    const { answer, seen } = unsaved() ?? { answer: saved(), seen: saved() };
    change({
      marks: { answer: withMarks(answer, next, grid), seen },
      isHeld: draft().isHeld || manner?.isFromCalendar,
    });
    setBlanks(new Set(grid.cells.filter((_, cell) => next[cell] === UNANSWERED)));
  }

  async function save(): Promise<boolean> {
    const sent = unsaved();
    const { answer, seen } = sent ?? { answer: saved(), seen: saved() };
    const done = await session.execute({
      command: saveAnswer,
      input: { answer, seen, shown: draft().shown, isPrivate: isPrivate() },
      caller: 'person',
      // By now another decision may be in view.
      decision: scene().decision,
    });
    if (!reported(done).ok) return false;
    const since = unsaved() === sent ? undefined : unsaved();
    if (drafts()[key]) change({ marks: since && { answer: since.answer, seen: answer } });
    return true;
  }

  // Noes alone are most likely the first half of an answer.
  const isDue = createMemo(
    () => !!unsaved() && !isHeld() && mayAnswer() && marks().some((mark) => mark >= IF_NEED_BE),
  );
  const saveIfDue = (): unknown => isDue() && save();
  createEffect(() => {
    if (!isDue() || !unsaved()) return;
    const timer = setTimeout(saveIfDue, PAUSE_MS);
    onCleanup(() => clearTimeout(timer));
  });
  document.addEventListener('visibilitychange', saveIfDue);
  onCleanup(() => {
    document.removeEventListener('visibilitychange', saveIfDue);
    saveIfDue();
  });

  return {
    marks,
    shown: () => draft().shown,
    isPrivate,
    isChanged,
    isHeld,
    paint,
    show: (cells) =>
      change({ shown: withEdit(draft().shown, { painted: noesAt(cells, scene().world) }) }),
    setPrivate: (next) => change({ isPrivate: next, isHeld: !!unsaved() }),
    save,
    discard() {
      const { [key]: _, ...others } = drafts();
      setDrafts(others);
      setBlanks(new Set<number>());
    },
  };
}
