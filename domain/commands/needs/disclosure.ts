import * as v from 'valibot';
import { randomName } from '../../chance.ts';
import { GRANT } from '../../privacy/budget.ts';
import { LONGEST_TOPIC, type Rung } from '../../privacy/effect.ts';
import { stepsUp } from '../../privacy/ladder.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { LONGEST_NEED } from '../../room/decisions/bodies.ts';
import { noteWrite } from '../../view/personal-notes.ts';
import type { NeedView } from '../../view/decision-state.ts';
import { render } from '../../words/language.ts';
import { say } from '../../words/phrase.ts';
import { defineCommand, isUndecided, stage, type Context, type Outcome } from '../command.ts';
import { findOwnNeed, NeedIdSchema } from '../lookup.ts';
import { changePrivateNeed, keptOf } from './need-edits.ts';
import { sharedNeedWrites } from './need-writes.ts';
import { hasOwnNeed, needAsItStands } from './need-changes.ts';
import { together } from '../../room/writes.ts';

export const stepUp = defineCommand({
  name: 'step_up',
  input: v.strictObject({
    need: NeedIdSchema,
    rung: v.pipe(
      v.picklist(['map', 'topic', 'shared']),
      v.description(
        'map: a row of its own, with a verdict for every option. topic: also a word on what it is about. shared: the need and its owner.',
      ),
    ),
    words: v.optional(
      v.pipe(
        v.string(),
        v.trim(),
        v.nonEmpty(),
        v.maxLength(LONGEST_NEED),
        v.description('The topic, or an agent-only need’s text when shared.'),
      ),
    ),
  }),
  tool: {
    description:
      'Ask your person to show more of a private need. It is always staged: they see what it gains and reveals, and only they can confirm.',
  },
  when: (views) =>
    isUndecided(views) && views.decision.needs.some((need) => need.mine && need.rung !== 'shared'),
  dependsOn: needAsItStands,
  async run(context, { need: id, rung, words }) {
    const need = findOwnNeed(context.decision, id);
    return need.ok ? climb(context, need.value, rung, words) : need;
  },
});

export async function climb(
  context: Context,
  need: NeedView,
  rung: Exclude<Rung, 'quiet'>,
  given?: string,
): Promise<Result<Outcome>> {
  const { decision, caller, language, chance } = context;
  const step = stepsUp(decision, need).find((each) => each.rung === rung);
  const kept = keptOf(need);
  if (!step || !kept)
    return refuse('not_a_step_up', say('That need already shows this much, or more.'));

  const { test } = kept;
  const isWorded = rung === 'topic' || (rung === 'shared' && test.by === 'agent');
  const usual =
    test.by === 'rule' ? render(decision.kind.needs!.topicOf(test.rule), language) : undefined;
  const words = isWorded ? (given ?? usual?.slice(0, LONGEST_TOPIC)) : undefined;
  if (isWorded && !words)
    return refuse('words_needed', say('Give the words that the others should read.'));
  if (rung === 'topic' && words!.length > LONGEST_TOPIC) {
    const limit = LONGEST_TOPIC;
    return refuse('invalid_input', say('A topic has at most {limit} characters.', { limit }));
  }

  if (caller === 'agent') {
    const consequences = [
      step.gains,
      ...step.reveals,
      ...(words ? [say('They would read “{words}”.', { words })] : []),
    ];
    const question = say('Show more of “{need}”?', { need: need.label });
    return stage(
      consequences.reduce((start, end) => say('{start} {end}', { start, end }), question),
    );
  }
  if (rung !== 'shared') return ok(await changePrivateNeed(decision, need, { rung, topic: words }));

  // A rule is shown as it was understood. The words that were typed for it may say more.
  const shared =
    test.by === 'agent'
      ? { ...kept, text: words!, test: { by: 'people' } as const }
      : { ...kept, text: test.by === 'rule' ? '' : kept.text };
  const withdrawn = await changePrivateNeed(decision, need, { state: 'withdrawn' });
  return ok(together([withdrawn, sharedNeedWrites(decision, randomName(chance), shared)]));
}

/** The owner's yes when a quiet need's budget is spent. */
export const allowMore = defineCommand({
  name: 'allow_more',
  input: v.strictObject({ need: NeedIdSchema }),
  async run({ decision }, input) {
    const need = findOwnNeed(decision, input.need);
    if (!need.ok) return need;
    const kept = keptOf(need.value);
    if (!kept) return refuse('not_private', say('Only a private need has a budget.'));
    return ok(await changePrivateNeed(decision, need.value, { granted: kept.granted + GRANT }));
  },
});

/** Lets this person's agent relax a need without asking. With neither bound, it takes that back. */
export const delegate = defineCommand({
  name: 'delegate',
  input: v.strictObject({
    need: NeedIdSchema,
    upTo: v.optional(v.unknown()),
    mayDrop: v.optional(v.boolean(), false),
  }),
  when: hasOwnNeed,
  run({ decision }, { need: id, upTo, mayDrop }) {
    const need = findOwnNeed(decision, id);
    if (!need.ok) return need;
    if (upTo !== undefined && !v.is(decision.kind.schemas.rule ?? v.never(), upTo)) {
      return refuse('invalid_input', say('That is not a bound for this need.'));
    }
    return ok({ slots: [noteWrite({ type: 'delegation', need: id, upTo, mayDrop })] });
  },
});
