import * as v from 'valibot';
import { commandsOf, isUndecided, type Context, type Outcome } from '../../../commands/command.ts';
import { entering, entryRecord } from '../../../decision/entries.ts';
import { ok, type Result } from '../../../result.ts';
import type { BodyOf } from '../../../room/decisions/bodies.ts';
import type { TimeTypes } from '../types.ts';
import { editOnPage } from '../answers/edits.ts';
import { marksOf } from '../answers/marks.ts';
import { whyNotAnswer } from '../answers/may-answer.ts';
import { ownGridIn } from '../answers/own-grid.ts';
import { answerEntries } from '../answers/writes.ts';
import { AnswerSchema, type MarksEdit } from '../shapes.ts';

const timeCommand = commandsOf<TimeTypes>();

export function giveAnswer(
  { decision, chance }: Context<TimeTypes>,
  edit: MarksEdit,
  isPrivate: boolean,
): Result<Outcome<TimeTypes>> {
  const { scene, folded } = decision;
  const refusal = whyNotAnswer(scene, chance.now());
  if (refusal) return refusal;
  const records = answerEntries(decision, edit, isPrivate, chance).map((entry) =>
    entryRecord(decision.id, entry),
  );
  const ready: BodyOf<'decision.ready'> = {
    type: 'decision.ready',
    decision: decision.id,
    ready: true,
  };
  return ok({ records: folded.ready.has(scene.self) ? records : [...records, ready] });
}

export const saveAnswer = timeCommand({
  name: 'save_answer',
  input: v.strictObject({
    answer: AnswerSchema,
    isPrivate: v.boolean(),
    /** The answer that its editor began from, by default the present one. */
    seen: v.optional(AnswerSchema),
    /** The times that its editor has shown, by default all. */
    shown: v.optional(AnswerSchema),
  }),
  when: isUndecided,
  run(context, { answer, isPrivate, shown, seen = ownGridIn(context.decision.scene).answer }) {
    const grid = context.decision.scene.world;
    const edit = editOnPage(marksOf(seen, grid), marksOf(answer, grid), grid, shown);
    return giveAnswer(context, edit, isPrivate);
  },
});

export const withdrawAnswer = timeCommand({
  name: 'withdraw_answer',
  input: v.strictObject({}),
  when: isUndecided,
  run: (context) => entering(context, [{ type: 'answer-withdrawn' }]),
});
