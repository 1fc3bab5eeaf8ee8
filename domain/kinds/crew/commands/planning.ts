import * as v from 'valibot';
import { agreeOn, approvedProposals } from '../../../commands/consent/agreement.ts';
import { atStep, commandsOf, stage, type Context, type Views } from '../../../commands/command.ts';
import { CursorSchema, pageOf } from '../../../commands/paging.ts';
import { hasProposals, propose } from '../../../commands/consent/proposals.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { IdSchema, NoteSchema } from '../../../room/decisions/bodies.ts';
import { render } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import { briefIn } from '../plan/brief.ts';
import { checksOf, failuresIn, review } from '../plan/checks.ts';
import { hasConfirmed } from '../plan/confirmations.ts';
import { changesBetween, planInView, rotaInForce } from '../plan/rota.ts';
import { rotaInView, rotaOf, stagedPlan } from '../plan/rota.ts';
import { findPlan, type Found } from '../plan/search.ts';
import type { Start } from '../plan/targets.ts';
import { AssignmentSchema, CrewIdSchema, keyOf, MOST } from '../shapes.ts';
import type { Assignment, Plan } from '../shapes.ts';
import { judgedBy } from '../terms.ts';
import type { CrewScene, CrewTypes, CrewView } from '../types.ts';
import { isOrganiser } from './edits.ts';
import { assignmentRow, outcomeOf, statusOf, unknownId } from './reading.ts';

const define = commandsOf<CrewTypes>();
const MOST_TOLD = 5;

const GivenSchema = v.pipe(
  v.array(
    v.strictObject({
      job: CrewIdSchema,
      resource: CrewIdSchema,
      count: v.optional(AssignmentSchema.entries.count, 1),
    }),
  ),
  v.maxLength(MOST.assignments),
);
const draftEntries = {
  assignments: v.optional(v.pipe(GivenSchema, v.description('The whole plan.'))),
  add: v.optional(
    v.pipe(
      GivenSchema,
      v.description('Add these to the plan in view. What is flagged there is dropped.'),
    ),
  ),
  remove: v.optional(v.pipe(GivenSchema, v.description('Take these out of the plan in view.'))),
};
const DraftSchema = v.strictObject(draftEntries);
const SearchSchema = v.pipe(
  v.picklist(['repair', 'afresh']),
  v.description(
    'repair mends only what is flagged, or if nothing is, fills the open places. afresh starts over from the shifts that people took or confirmed.',
  ),
);

/** Names all that a search depends on, so that “best possible” is never said of other terms. */
export function nameOfTerms({ terms, givens: { time, venue } }: CrewScene): string {
  const givens = { ...(time && { time }), ...(venue && { venue }) };
  return shortDigestOf([judgedBy(terms), givens]);
}

function draftOf(
  { decision }: Views<CrewTypes>,
  { assignments, add, remove }: v.InferOutput<typeof DraftSchema>,
): Result<Found> {
  const brief = briefIn(decision.scene);
  for (const { job, resource } of [assignments, add, remove].flatMap((given) => given ?? [])) {
    if (!brief.jobs.has(job)) return unknownId(job);
    if (!brief.resources.has(resource)) return unknownId(resource);
  }
  const inView = rotaInView(decision);
  const start = assignments ?? (add || remove ? review(brief, inView).sound : inView);
  const draft = new Map(start.map((each) => [keyOf(each), each]));
  for (const each of remove ?? []) draft.delete(keyOf(each));
  for (const each of add ?? []) draft.set(keyOf(each), each);
  return ok({ assignments: [...draft.values()], proven: false });
}

function startOf(decision: CrewView, manner: 'repair' | 'afresh'): Start {
  const brief = briefIn(decision.scene);
  const stays = (each: Assignment): boolean =>
    hasConfirmed(brief, each) || brief.jobs.get(each.job)!.isHistory;
  if (manner === 'afresh') return { rota: rotaInForce(decision).filter(stays) };
  const rota = rotaInView(decision);
  return { rota, isMending: failuresIn(review(brief, rota)).length > 0 };
}

/** By terms and start, so that staging or paging gives the very plan that was shown. */
const searches = new WeakMap<object, Map<string, Found>>();

async function search(
  { decision, solve, giveWay }: Context<CrewTypes>,
  manner: 'repair' | 'afresh',
): Promise<Result<Found>> {
  const { terms, givens } = decision.scene;
  const [brief, start] = [briefIn(decision.scene), startOf(decision, manner)];
  const key = shortDigestOf([start, givens, [...brief.jobs.values()].map((job) => job.isHistory)]);
  const known = searches.get(terms) ?? new Map<string, Found>();
  if (known.has(key)) return ok(known.get(key)!);
  const found = await findPlan(brief, start, solve, giveWay);
  if (found.ok) searches.set(terms, known.set(key, found.value));
  return found;
}

export const validatePlan = define({
  name: 'validate_plan',
  input: DraftSchema,
  tool: {
    description:
      'Run the seven checks on a whole plan, on changes to the plan in view, or with no input on that plan itself. It changes nothing.',
    readOnly: true,
    untrustedContent: true,
  },
  run(context, input) {
    const draft = draftOf(context, input);
    if (!draft.ok) return draft;
    const reviewed = review(briefIn(context.decision.scene), draft.value.assignments);
    const checks = checksOf(reviewed).map(({ name, verdict, message }) => ({
      name,
      verdict,
      message: verdict === 'works' ? undefined : render(message),
    }));
    const { places, filled } = reviewed;
    return ok({
      reply: () => ({ valid: failuresIn(reviewed).length === 0, places, filled, checks }),
    });
  },
});

export const solvePlan = define({
  name: 'solve_plan',
  input: v.strictObject({ solve: v.optional(SearchSchema, 'repair'), cursor: CursorSchema }),
  tool: {
    description:
      'Find the best plan and list its changes: essential jobs first, then someone on every job, then the most places, the fewest changes and even hours. A confirmed shift moves only if nothing else works. If no full plan exists, it gives the best partial one and what is missing. It changes nothing: pass the same `solve` to stage_plan.',
    isNext: atStep('propose'),
    readOnly: true,
    untrustedContent: true,
  },
  slow: true,
  when: isOrganiser,
  async run(context, { solve, cursor }) {
    const found = await search(context, solve);
    if (!found.ok) return found;
    const { assignments, proven } = found.value;
    const { added, removed } = changesBetween(rotaInView(context.decision), assignments);
    const brief = briefIn(context.decision.scene);
    const changes = [
      ...removed.map((each) => ({ remove: assignmentRow(brief, each) })),
      ...added.map((each) => ({ add: assignmentRow(brief, each) })),
    ];
    const { rows, next } = pageOf(changes, cursor, (change) => change, 1000);
    const outcome = outcomeOf(review(brief, assignments));
    return ok({
      reply: () => ({
        ...outcome,
        bestPossible: proven,
        added: added.length,
        removed: removed.length,
        changes: rows,
        next,
      }),
    });
  },
});

export const stagePlan = define({
  name: 'stage_plan',
  input: v.strictObject({
    solve: v.optional(SearchSchema),
    ...draftEntries,
    signUp: v.optional(
      v.pipe(
        v.literal(true),
        v.description(
          'A sign-up sheet: people take the open places themselves. What is flagged is dropped.',
        ),
      ),
    ),
    note: v.optional(v.pipe(NoteSchema, v.description('Why this plan. Everyone reads it.')), ''),
  }),
  tool: {
    description:
      'Show a plan as proposed, in place of any staged before: give `solve`, or `assignments`, or `add` and `remove`, or `signUp`. One that fails a check is refused. Staging is not approving. Reopening a committed plan waits for your person’s confirmation.',
    isNext: atStep('propose'),
    consequential: true,
    untrustedContent: true,
  },
  slow: true,
  when: isOrganiser,
  dependsOn: ({ decision }) => [
    decision.round,
    decision.agreement?.record,
    decision.proposals.map(({ id }) => id),
  ],
  async run(context, { solve, signUp, note, ...given }) {
    const { decision, caller } = context;
    if (!solve === !(given.assignments ?? given.add ?? given.remove ?? signUp))
      return refuse('invalid_input', say('Give either assignments, or ask for them to be solved.'));
    const draft = solve ? await search(context, solve) : draftOf(context, { add: [], ...given });
    if (!draft.ok) return draft;
    const wasSignUp = !!planInView(decision)?.signUp;
    const isSignUp = signUp ?? (wasSignUp && solve !== 'afresh');
    const plan = planOf(context, draft.value, isSignUp);
    if (!plan.ok) return plan;

    const { added, removed } = changesBetween(rotaInView(decision), draft.value.assignments);
    const isSame = added.length + removed.length === 0 && (wasSignUp || !isSignUp);
    if (isSame && (decision.agreement || stagedPlan(decision)))
      return ok({ reply: (after) => ({ unchanged: true, ...statusOf(after) }) });
    if (decision.agreement && caller === 'agent') {
      const counts = { added: added.length, removed: removed.length };
      return stage(
        say(
          'Reopen the plan and propose a change? Assignments added: {added}. Removed: {removed}.',
          counts,
        ),
      );
    }
    const { id, round, agreement } = decision;
    const reopening = agreement ? [{ type: 'decision.reopen', decision: id, round }] : [];
    const next = agreement ? { ...decision, round: round + 1, proposals: [] } : decision;
    const proposed = propose({ ...context, decision: next }, plan.value, { note });
    if (!proposed.ok) return proposed;
    return ok({ records: [...reopening, ...(proposed.value.records ?? [])], reply: statusOf });
  },
});

function planOf(
  { decision }: Views<CrewTypes>,
  { assignments, proven, isMending }: Found,
  isSignUp: boolean,
): Result<Plan> {
  const { scene, agreement, proposals } = decision;
  const failures = failuresIn(review(briefIn(scene), assignments)).map(({ message }) => message);
  if (failures.length > 0) return refuse('checks_failed', inTurn(failures, MOST_TOLD));
  if (assignments.length > MOST.assignments)
    return refuse(
      'plan_too_large',
      say('A plan has at most {limit} assignments.', { limit: MOST.assignments }),
    );
  if (
    isSignUp ? scene.terms.jobs.size === 0 : assignments.length + rotaInView(decision).length === 0
  )
    return refuse(
      'nothing_to_plan',
      say('No job has anyone who could do it yet. Add jobs and volunteers first.'),
    );
  return ok({
    assignments: assignments.map(({ job, resource, count }) => [job, resource, count]),
    takes: [...scene.terms.takes.values()].map(({ id }) => id),
    revises: agreement ? [] : proposals.map(({ id }) => id).slice(-200),
    ...(isSignUp && { signUp: true as const }),
    ...(proven && !isMending && { provenFor: nameOfTerms(scene) }),
  });
}

export const commitPlan = define({
  name: 'commit_plan',
  input: v.strictObject({
    digest: v.optional(
      v.pipe(IdSchema, v.description('From stage_plan. With it, no other plan is committed.')),
    ),
  }),
  tool: {
    description:
      'Put the staged plan in force, so that volunteers see their shifts. Unless the organiser has approved that exact plan and its terms on their page, it returns approval_required: ask them with respond_to_proposal.',
    isNext: atStep('lock'),
    consequential: true,
  },
  when: hasProposals,
  run(context, { digest }) {
    const approved = approvedProposals(context).findLast(
      (each) => (digest ?? each.digest) === each.digest,
    );
    if (approved) {
      const brief = briefIn(context.decision.scene);
      const [failure] = failuresIn(review(brief, rotaOf(brief, approved.content as Plan)));
      return failure ? refuse('checks_failed', failure.message) : agreeOn(context, approved);
    }
    return refuse(
      'approval_required',
      say(
        'The organiser has not approved this exact plan as it now stands. Ask them to, on their page.',
      ),
    );
  },
});
