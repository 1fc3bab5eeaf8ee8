import * as v from 'valibot';
import { commandsOf, isUndecided, type Context, type Outcome } from '../../../commands/command.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import type { BodyOf } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { answerWrites, withdrawalWrites } from '../answers/writes.ts';
import { attendanceIn } from '../answers/attendance.ts';
import { AnswerSchema, type Answer } from '../shapes.ts';
import type { TimeScene, TimeTypes } from '../types.ts';

const timeCommand = commandsOf<TimeTypes>();

/** The close is the organiser's record. Until their device writes it, each device keeps the deadline itself. */
export function whyNotAnswer(scene: TimeScene, now: number): Refusal | undefined {
  const { terms, self, takingPart, anonymous } = scene;
  // A private answer that is there counts until it is taken back, so its owner keeps the way to it.
  if (!takingPart.includes(self) && !anonymous.some(({ mine }) => mine))
    return refuse(
      'not_taking_part',
      say('You are not taking part in this. To answer, choose “I’m in” in the menu.'),
    );
  const isOver = terms.closed !== undefined || now > (terms.deadline ?? Infinity);
  if (!isOver || terms.punctual.has(self)) return undefined;
  return refuse('answers_closed', say('The deadline has passed. The organiser can set a new one.'));
}

export function giveAnswer(
  { decision, chance }: Context<TimeTypes>,
  answer: Answer,
  manner: Parameters<typeof answerWrites>[2],
): Result<Outcome<TimeTypes>> {
  const { scene, folded } = decision;
  const refusal = whyNotAnswer(scene, chance.now());
  if (refusal) return refusal;
  if (manner.isPrivate && scene.terms.closed && !attendanceIn(scene).own?.isPrivate) {
    return refuse(
      'answers_closed',
      say('Answers are closed, so a new private one would not count. Answer with your name.'),
    );
  }
  const { records = [], slots } = answerWrites(scene, answer, manner);
  const ready: BodyOf<'decision.ready'> = {
    type: 'decision.ready',
    decision: decision.id,
    ready: true,
  };
  // Nothing is signed along with a change to a private answer.
  return ok({
    slots,
    records: records.length > 0 && !folded.ready.has(scene.self) ? [...records, ready] : records,
  });
}

export const saveAnswer = timeCommand({
  name: 'save_answer',
  input: v.strictObject({
    answer: AnswerSchema,
    isPrivate: v.boolean(),
    takesRole: v.optional(v.boolean()),
  }),
  when: isUndecided,
  run: (context, { answer, ...manner }) => giveAnswer(context, answer, manner),
});

export const withdrawAnswer = timeCommand({
  name: 'withdraw_answer',
  input: v.strictObject({}),
  when: isUndecided,
  run: ({ decision }) => ok(withdrawalWrites(decision.scene)),
});
