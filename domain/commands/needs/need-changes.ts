import * as v from 'valibot';
import { VerdictSchema } from '../../eligibility/verdicts.ts';
import { targetAt } from '../../privacy/coverage.ts';
import { ok, refuse, type Result } from '../../result.ts';
import type { BodyOf } from '../../room/decisions/bodies.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import {
  defineCommand,
  isUndecided,
  stage,
  type Context,
  type Outcome,
  type Views,
} from '../command.ts';
import { findNeed, findOption, findOwnNeed, NeedIdSchema, OptionIdSchema } from '../lookup.ts';
import { changeNeed, changePrivateNeed, keptOf, type NeedPatch } from './need-edits.ts';
import { nameOfOwnNeed, refusalToOutrunBallot } from './need-writes.ts';
import type { NeedView } from '../../view/decision-state.ts';

export function hasOwnNeed(views: Views): boolean {
  return isUndecided(views) && views.decision.needs.some((need) => need.mine);
}

export function needAsItStands({ decision }: Views, input: { need: string }): unknown {
  const need = decision.needs.find(({ id }) => id === input.need);
  return need && [need.test, need.required, need.aside, need.rung];
}

/** Long enough to hear "that is not what I meant". Later, dropping it would be giving way. */
const SECOND_THOUGHTS_MS = 10 * 60_000;

/** An agent stated it a moment ago, and nobody has changed it since. */
function isAgentsOwnReading({ decision, room, chance }: Context, need: NeedView): boolean {
  const kept = keptOf(need);
  const [first, ...later] = decision.folded.accepted.filter(
    ({ member, body }) =>
      member === room.self && body.type === 'need.set' && body.name === nameOfOwnNeed(need),
  );
  const at = kept
    ? kept.edit === 0 && kept.byAgentAt
    : later.length === 0 && first?.throughAgent && first.at;
  return typeof at === 'number' && Math.abs(chance.now() - at) < SECOND_THOUGHTS_MS;
}

/** Giving up a required need is the widest relaxation, so an agent needs leave for it. */
export function needsLeave(context: Context, need: NeedView, state: NeedPatch['state']): boolean {
  const { required, delegation, source } = need;
  if (context.caller !== 'agent' || state === 'active') return false;
  const isTakenBack = state === 'withdrawn' && isAgentsOwnReading(context, need);
  return required && !delegation?.mayDrop && source.from !== 'terms' && !isTakenBack;
}

async function giveUp(
  context: Context,
  id: string,
  patch: NeedPatch,
  question: (need: Phrase) => Phrase,
): Promise<Result<Outcome>> {
  const need = findOwnNeed(context.decision, id);
  if (!need.ok) return need;
  const { label, source } = need.value;
  const refusal =
    patch.state === 'active' && source.from === 'effect' && refusalToOutrunBallot(context);
  if (refusal) return refusal;
  if (needsLeave(context, need.value, patch.state)) return stage(question(label));
  return changeNeed(context.decision, need.value, patch);
}

export const setNeedAside = defineCommand({
  name: 'set_need_aside',
  input: v.strictObject({
    need: NeedIdSchema,
    aside: v.optional(v.pipe(v.boolean(), v.description('false restores it.')), true),
  }),
  tool: {
    description:
      'Set one of your person’s needs aside, or restore it. Unless they delegated it, setting a required one aside is staged for them to confirm.',
  },
  when: hasOwnNeed,
  dependsOn: needAsItStands,
  run: (context, { need, aside }) =>
    giveUp(context, need, { state: aside ? 'aside' : 'active' }, (label) =>
      say('Set “{need}” aside?', { need: label }),
    ),
});

export const withdrawNeed = defineCommand({
  name: 'withdraw_need',
  input: v.strictObject({ need: NeedIdSchema }),
  tool: {
    description:
      'Withdraw one of your person’s needs for good. One that you stated in the last 10 minutes goes at once, so that you can mend a misreading. Otherwise, unless they delegated it, withdrawing a required one is staged for them to confirm.',
    consequential: true,
  },
  when: hasOwnNeed,
  dependsOn: needAsItStands,
  run: (context, { need }) =>
    giveUp(context, need, { state: 'withdrawn' }, (label) =>
      say('Withdraw “{need}”?', { need: label }),
    ),
});

export const setNeedRequired = defineCommand({
  name: 'set_need_required',
  input: v.strictObject({ need: NeedIdSchema, required: v.boolean() }),
  when: hasOwnNeed,
  async run({ decision }, { need: id, required }) {
    const need = findOwnNeed(decision, id);
    return need.ok ? changeNeed(decision, need.value, { required }) : need;
  },
});

/** Page-only, because no language model decides a fact. */
export const answerNeed = defineCommand({
  name: 'answer_need',
  input: v.strictObject({ need: NeedIdSchema, option: OptionIdSchema, verdict: VerdictSchema }),
  async run({ decision }, input) {
    const need = findNeed(decision, input.need);
    if (!need.ok) return need;
    const option = findOption(decision, input.option);
    if (!option.ok) return option;
    if (need.value.test?.by !== 'people') {
      return refuse('not_a_question', say('This need is not one that people answer.'));
    }

    const kept = keptOf(need.value);
    if (!kept) {
      const body: BodyOf<'need.answer'> = { type: 'need.answer', decision: decision.id, ...input };
      return ok({ records: [body] });
    }
    const answers = kept.told?.answers.filter(([id]) => id !== input.option) ?? [];
    answers.push([...targetAt(decision.options, option.value), input.verdict]);
    return ok(await changePrivateNeed(decision, need.value, { told: { answers } }));
  },
});
