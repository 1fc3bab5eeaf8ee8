import * as v from 'valibot';
import { agreeOn, approvedProposals } from '../../../commands/consent/agreement.ts';
import { atStep, commandsOf, isUndecided } from '../../../commands/command.ts';
import type { Context, Outcome, Views } from '../../../commands/command.ts';
import { findOption } from '../../../commands/lookup.ts';
import { hasProposals, propose } from '../../../commands/consent/proposals.ts';
import { positionsOf } from '../../../eligibility/bitset.ts';
import { AmountSchema } from '../../../money/amount.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { NoteSchema } from '../../../room/decisions/bodies.ts';
import { NO_SOLUTION } from '../../../solving/solve.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import { isBinding, isQuiet } from '../../../view/situation.ts';
import { say } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import { ItemIdSchema } from '../catalogue/item.ts';
import { briefIn, nameOfBrief, readableNeeds, sharedBrief } from '../plan/brief.ts';
import { checkPlan, failures } from '../plan/checks.ts';
import { findFairest, isNarrowed } from '../plan/search.ts';
import { explainImpasse } from '../plan/ways-out.ts';
import { MOST_PLANNED, type Plan, type TripTypes } from '../types.ts';
import { currentProposal, statusOf } from './reading.ts';

const define = commandsOf<TripTypes>();

function idsSchema(description: string): v.OptionalSchema<v.GenericSchema<string[]>, undefined> {
  return v.optional(
    v.pipe(v.array(ItemIdSchema), v.maxLength(MOST_PLANNED), v.description(description)),
  );
}

const RequestSchema = v.strictObject({
  items: idsSchema('The whole plan, as item ids from get_trip_context.'),
  fairest: v.optional(
    v.pipe(
      v.strictObject({
        max_cost: v.optional(v.pipe(AmountSchema, v.description('In minor units.'))),
        keep: idsSchema('Items that it must have.'),
        without: idsSchema('Items that it must not have.'),
      }),
      v.description('Have the solver find the fairest plan. {} sets no further limits.'),
    ),
  ),
  rationale: v.optional(v.pipe(NoteSchema, v.description('Why this plan. Everyone reads it.')), ''),
});
type Request = v.InferOutput<typeof RequestSchema>;
type Draft = Omit<Plan, 'revises'>;

const NOTHING_TO_PLAN = refuse(
  'nothing_to_plan',
  say('There is nothing to plan yet. It takes items in the catalogue, and a wish for some.'),
);

/** Every device checks a plan as the room stands, so only what it replaces must still hold. */
function openProposals({ decision }: Views<TripTypes>): unknown {
  return [decision.round, decision.proposals.map(({ id }) => id)];
}

export const proposeAllocation = define({
  name: 'propose_allocation',
  input: RequestSchema,
  tool: {
    description:
      'Propose the first plan: give `items`, or `fairest` to have it solved exactly. The solver takes only beds, journeys and what travellers asked for, so have them state wishes first. A plan that fails a check is refused, with how to mend it. Proposing is not approving.',
    isNext: atStep('propose'),
    untrustedContent: true,
  },
  slow: true,
  when: (views) => isUndecided(views) && !hasProposals(views),
  dependsOn: openProposals,
  run: putForward,
});

export const reviseAllocation = define({
  name: 'revise_allocation',
  input: v.strictObject({
    ...RequestSchema.entries,
    add: idsSchema('Items to add to the open plan.'),
    remove: idsSchema('Items to take out of the open plan.'),
  }),
  tool: {
    isNext: atStep('propose'),
    description:
      'Replace the open plan: give `add` and `remove`, or `items`, or `fairest`. Every approval starts again. If a private need ruled the plan out, try `fairest` with a lower `max_cost`, or without some items.',
    untrustedContent: true,
    consequential: true,
  },
  slow: true,
  when: hasProposals,
  dependsOn: openProposals,
  run(context, { add, remove, ...request }) {
    if (!add && !remove) return putForward(context, request);
    if (request.items)
      return refuse('invalid_input', say('Give the whole plan, or changes to it.'));
    const { decision } = context;
    const before = currentProposal(decision)!.content.items;
    const kept = before.filter(
      (id) => !remove?.includes(id) && decision.options.positionOf(id) >= 0,
    );
    const unknown = firstUnknown(decision, remove?.filter((id) => !before.includes(id)) ?? []);
    return unknown ?? putForward(context, { ...request, items: [...kept, ...(add ?? [])] });
  },
});

export const lockAllocation = define({
  name: 'lock_allocation',
  input: v.strictObject({}),
  tool: {
    description:
      'Lock the plan that every traveller has approved on their page. After that it cannot change.',
    isNext: atStep('lock'),
    consequential: true,
    afterApproval: true,
  },
  when: (views) => approvedProposals(views).length > 0,
  run: (context) => agreeOn(context, approvedProposals(context)[0]!),
});

/** Page-only. The one search that sees this member's private needs, so its plan has no name. */
export const proposeUnnamed = define({
  name: 'propose_unnamed_plan',
  input: v.strictObject({}),
  slow: true,
  when: (views) =>
    isUndecided(views) && readableNeeds(views.decision).some(({ isPrivate }) => isPrivate),
  dependsOn: openProposals,
  async run(context) {
    const { decision, solve } = context;
    const brief = briefIn(decision.scene, readableNeeds(decision));
    const found = await findFairest(brief, solve, { without: shownAsOut(decision) });
    if (!found.ok) return found;
    const items = found.value.items.map(({ id }) => id);
    // Nothing in this may depend on the private needs.
    const search = { brief: nameOfBrief(sharedBrief(decision)), narrowed: true, proven: false };
    return offer(context, { items, search }, { anonymous: true });
  },
});

/** Page-only, and it writes nothing. */
export const findWaysOut = define({
  name: 'find_ways_out',
  input: v.strictObject({}),
  slow: true,
  async run({ decision, solve }) {
    const impasse = await explainImpasse(decision, solve);
    return impasse.ok ? ok({ reply: () => ({ impasse: impasse.value }) }) : impasse;
  },
});

async function putForward(
  context: Context<TripTypes>,
  { items, fairest, rationale: note }: Request,
): Promise<Result<Outcome<TripTypes>>> {
  const { decision } = context;
  if (!items === !fairest)
    return refuse('invalid_input', say('Give either the plan’s items, or ask for the fairest.'));
  const named = [items, fairest?.keep, fairest?.without].flatMap((ids) => ids ?? []);
  const unknown = firstUnknown(decision, named);
  if (unknown) return unknown;
  const draft: Result<Draft> = items ? ok({ items }) : await solved(context, fairest!);
  if (!draft.ok) return draft;

  const failed = failures(checkPlan(sharedBrief(decision), draft.value.items, draft.value.search));
  if (failed.length === 0) return offer(context, draft.value, { note });
  const messages = failed.map(({ message }) => message);
  return refuse('checks_failed', inTurn(messages));
}

async function solved(
  { decision, solve }: Context<TripTypes>,
  { max_cost: mostCost, keep = [], without = [] }: NonNullable<Request['fairest']>,
): Promise<Result<Draft>> {
  const brief = sharedBrief(decision);
  if (brief.items.length === 0) return NOTHING_TO_PLAN;
  const narrowing = { mostCost, keep, without: [...without, ...shownAsOut(decision)] };
  const narrowed = isNarrowed(narrowing);
  const found = await findFairest(brief, solve, narrowing);
  if (found.ok) {
    const { items, proven } = found.value;
    const search = { brief: nameOfBrief(brief), narrowed, proven };
    return ok({ items: items.map(({ id }) => id), search });
  }
  if (found.code !== NO_SOLUTION.code) return found;
  if (narrowed) return refuse(found.code, say('No plan passes the checks within those limits.'));
  const impasse = await explainImpasse(decision, solve, { causeOnly: true });
  return impasse.ok ? refuse(found.code, impasse.value.cause) : impasse;
}

function offer(
  context: Context<TripTypes>,
  draft: Draft,
  manner: { note?: string; anonymous?: boolean },
): Result<Outcome<TripTypes>> {
  const { proposals } = context.decision;
  // Sorted, so that the order gives away nothing of how a plan was made.
  const items = [...new Set(draft.items)].sort();
  if (items.length === 0) return NOTHING_TO_PLAN;
  if (items.length > MOST_PLANNED)
    return refuse(
      'too_many_items',
      say('A plan has at most {limit} items.', { limit: MOST_PLANNED }),
    );
  const reply: Outcome<TripTypes>['reply'] = (after) => statusOf(after);
  // The same plan again would only void its approvals, and spend a private need's answers.
  const isSame = proposals.length === 1 && proposals[0]!.content.items.join() === items.join();
  if (isSame && (!manner.note || manner.note === proposals[0]!.note))
    return ok({ reply: (after) => ({ unchanged: true, ...reply(after) }) });
  const plan: Plan = { ...draft, items, revises: proposals.map(({ id }) => id) };
  const proposed = propose(context, plan, manner);
  return proposed.ok ? ok({ ...proposed.value, reply }) : proposed;
}

/** The items that private needs have ruled out for everyone to see. */
function shownAsOut({ needs, options }: DecisionView<TripTypes>): string[] {
  return needs
    .filter((need) => isBinding(need) && need.source.from === 'effect' && !isQuiet(need))
    .flatMap(({ publicly }) => positionsOf(publicly.verdicts.out))
    .map((option) => options.idAt(option));
}

function firstUnknown(
  decision: DecisionView<TripTypes>,
  ids: readonly string[],
): Refusal | undefined {
  return ids.map((id) => findOption(decision, id)).find((found) => !found.ok);
}
