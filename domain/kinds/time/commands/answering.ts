import * as v from 'valibot';
import { commandsOf, isUndecided, type Context, type Outcome } from '../../../commands/command.ts';
import { entering, entryRecord } from '../../../decision/entries.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import type { BodyOf } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import { editOnPage } from '../answers/edits.ts';
import { marksOf } from '../answers/marks.ts';
import { ownGridIn } from '../answers/own-grid.ts';
import { answerEntries } from '../answers/writes.ts';
import { AnswerSchema, type MarksEdit } from '../shapes.ts';

const timeCommand = commandsOf<TimeTypes>();

/** The close is the organiser's record. Until their device writes it, each device keeps the deadline itself. */
export function whyNotAnswer(scene: TimeScene, now: number): Refusal | undefined {
  const { terms, self, takingPart } = scene;
  if (!takingPart.includes(self))
    return refuse(
      'not_taking_part',
      say('You are not taking part in this. To answer, choose “I’m in” in the menu.'),
    );
  const isOver = terms.closed || now > (terms.deadline ?? Infinity);
  if (!isOver || terms.punctual.has(self)) return undefined;
  return refuse('answers_closed', say('The deadline has passed. The organiser can set a new one.'));
}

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
  }),
  when: isUndecided,
  run(context, { answer, isPrivate, seen = ownGridIn(context.decision.scene).answer }) {
    const grid = context.decision.scene.world;
    const edit = editOnPage(marksOf(seen, grid), marksOf(answer, grid), grid);
    return giveAnswer(context, edit, isPrivate);
  },
});

export const withdrawAnswer = timeCommand({
  name: 'withdraw_answer',
  input: v.strictObject({}),
  when: isUndecided,
  run: (context) => entering(context, [{ type: 'answer-withdrawn' }]),
});
