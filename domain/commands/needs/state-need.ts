import * as v from 'valibot';
import type { Understood } from '../../decision/needs.ts';
import { canonical } from '../../records/digest.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { LONGEST_NEED } from '../../room/decisions/bodies.ts';
import { together, type Writes } from '../../room/writes.ts';
import type { NeedView } from '../../view/decision-state.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { inTurn } from '../../words/sentences.ts';
import { defineCommand, isUndecided, picksByHand, stage, type Context } from '../command.ts';
import { needsLeave } from './need-changes.ts';
import { changeNeed } from './need-edits.ts';
import { addNeeds, nameOfOwnNeed, type NeedDraft } from './need-writes.ts';
import { understand } from '../../view/need-preview.ts';
import { earlierNeeds } from '../../view/widening.ts';
import { questionOnSharing } from './telling.ts';
import { labelOfTest } from '../../view/known-needs.ts';
import { forAgent } from '../for-agent.ts';

export const NeedTextSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(LONGEST_NEED),
  v.description('Ordinary words.'),
);

const StateNeedSchema = v.strictObject({
  visibility: v.pipe(
    v.picklist(['shared', 'private', 'agent']),
    v.description(
      'shared: all read it. private: it counts, unread. agent: you keep it, and send only verdicts.',
    ),
  ),
  text: v.optional(NeedTextSchema),
  rule: v.optional(v.unknown()),
  required: v.optional(
    v.pipe(v.boolean(), v.description('false makes it a nice-to-have, which only ranks.')),
  ),
});

const NOTHING_READS_IT =
  'Words rule nothing out in this list. For a veto, withdraw this and call rule_out_option.';

type Input = v.InferOutput<typeof StateNeedSchema>;

export const stateNeed = defineCommand({
  name: 'state_need',
  // `showEffect` is the ladder's second rung, which only a person can climb.
  input: v.strictObject({ ...StateNeedSchema.entries, showEffect: v.optional(v.boolean()) }),
  inputFor: (kind) =>
    v.strictObject({
      ...StateNeedSchema.entries,
      rule: v.optional(kind.schemas.rule ?? v.never()),
    }),
  tool: {
    description:
      'State a need of your person’s, as text or as a typed rule. The reply says how it was understood, with suggestions where it is unsure. For an agent-only need, call screen_options instead.',
    inChat: true,
    isNext: (step, views) => step === 'state' && !picksByHand(views),
  },
  when: isUndecided,
  async run(context, input) {
    if (input.showEffect && context.caller === 'agent')
      return refuse('invalid_input', say('State the need, then ask your person with step_up.'));
    const understood = await needsIn(context, input);
    if (!understood.ok) return understood;
    const drafts = await Promise.all(
      understood.value.filter(({ aside }) => !aside).map((each) => draftOf(context, each, input)),
    );
    const setAside = understood.value.filter(({ aside }) => aside);
    const isShared = input.visibility === 'shared';
    const earlier = earlierNeeds(context.decision, input.visibility);
    const stated = (draft: NeedDraft): NeedView | undefined =>
      earlier.find((need) => !need.aside && isSame(need, draft));
    const fresh = drafts.filter((draft) => !stated(draft));
    const replaced = earlier.filter(
      (need) =>
        !drafts.some((draft) => stated(draft) === need) &&
        (understood.value.some(({ widens }) => widens === need.id) ||
          drafts.some((draft) => replaces(context, draft, need))),
    );
    const replacing = replaced.map(({ label }) => say('It replaces “{need}”.', { need: label }));
    const question = isShared && questionOnSharing(context, fresh);
    if (question) return stage(inTurn([question, ...replacing]));
    const summary = inTurn([
      summaryOf(context, fresh.length > 0 ? fresh : drafts, isShared),
      ...replacing,
    ]);
    if (replaced.some((need) => needsLeave(context, need, 'withdrawn'))) return stage(summary);
    const added = await addNeeds(
      context,
      fresh,
      isShared ? 'shared' : input.showEffect ? 'map' : 'quiet',
    );
    if (!added.ok) return added;

    const writes: Writes[] = [added.value];
    for (const need of replaced) {
      const withdrawn = await changeNeed(context.decision, need, { state: 'withdrawn' });
      if (!withdrawn.ok) return withdrawn;
      writes.push(withdrawn.value);
    }

    const names = [
      ...added.value.names,
      ...drafts.flatMap((draft) => stated(draft) ?? []).map(nameOfOwnNeed),
    ];
    return ok({
      ...together(writes),
      summary: input.visibility !== 'agent' && fresh.length > 0 ? summary : undefined,
      reply: ({ decision }) => ({
        stated: decision.needs
          .filter((need) => need.mine && names.includes(nameOfOwnNeed(need)))
          .map(({ id, label, test, thin }) => ({
            id,
            understood: forAgent(label, context),
            checkedBy: test?.by,
            ...(thin && {
              note: 'The facts can hardly answer this, so most options are unverified.',
            }),
            ...(picksByHand(context) && test?.by === 'people' && { note: NOTHING_READS_IT }),
            ...offerFor(understood.value.find(({ text }) => text === label.values?.text)),
          })),
        ...(setAside.length > 0 && {
          setAside: setAside.map(({ text, suggestions }) => ({ text, suggestions })),
        }),
        counts: decision.counts,
      }),
    });
  },
});

function summaryOf({ decision }: Context, drafts: readonly NeedDraft[], isShared: boolean): Phrase {
  const need = drafts.map(({ test, text, required }) => {
    const label = labelOfTest(decision, test, text);
    return required ? label : say('{need} (nice to have)', { need: label });
  });
  return isShared
    ? say('State “{need}”, with your name.', { need })
    : say('State “{need}”, privately.', { need });
}

function offerFor(need?: Understood): { suggestions: readonly string[]; note: string } | undefined {
  const suggestions = need?.suggestions ?? [];
  const note =
    'Not applied. If a suggestion is what your person means, state it and withdraw this.';
  return suggestions.length > 0 ? { suggestions, note } : undefined;
}

function isSame({ test, required, label }: NeedView, draft: NeedDraft): boolean {
  if (required !== draft.required || draft.test.by === 'agent') return false;
  return (
    canonical(test) === canonical(draft.test) &&
    (draft.test.by === 'rule' || label.values?.text === draft.text)
  );
}

/** A nice-to-have never takes the place of a required need. */
function replaces({ decision }: Context, draft: NeedDraft, { test, required }: NeedView): boolean {
  if (draft.test.by !== 'rule' || test?.by !== 'rule' || (required && !draft.required))
    return false;
  return decision.kind.needs?.replaces?.(draft.test.rule, test.rule) ?? false;
}

async function needsIn(
  { decision, language, chance, zone }: Context,
  { visibility, text, rule }: Input,
): Promise<Result<Understood[]>> {
  if (visibility === 'agent') {
    if (text === undefined && rule === undefined) return ok([{ text: '' }]);
    return refuse(
      'invalid_input',
      say('An agent-only need never enters the page. Leave out its text and rule.'),
    );
  }
  if ((text === undefined) === (rule === undefined)) {
    return refuse('invalid_input', say('Give either the need’s text or its rule.'));
  }

  if (text !== undefined)
    return understand(decision, text, { language, visibility, now: chance.now(), zone });
  const parsed = v.safeParse(decision.kind.schemas.rule ?? v.never(), rule);
  if (parsed.success) return ok([{ text: '', rule: parsed.output }]);
  return refuse(
    'invalid_input',
    say('The rule does not fit: {cause}. Send text instead.', {
      cause: parsed.issues[0].message.slice(0, 200),
    }),
  );
}

async function draftOf(
  { decision: { kind, scene } }: Context,
  { text, rule, wish }: Understood,
  { visibility, required = true }: Input,
): Promise<NeedDraft> {
  const draft = { text: text.slice(0, LONGEST_NEED), required: required && !wish };
  if (visibility === 'agent') return { ...draft, test: { by: 'agent' } };
  if (rule !== undefined) return { ...draft, test: { by: 'rule', rule } };
  // The "no meat" of "no meat except chicken" reads plainly, but only by itself.
  const alone = (await kind.needs?.readAgain?.(text, scene)) ?? [];
  return { ...draft, test: { by: 'people', ...(alone.length > 0 && { isFragment: true }) } };
}
