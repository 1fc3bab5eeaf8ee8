import * as v from 'valibot';
import { VerdictSchema } from '../../eligibility/verdicts.ts';

export const LONGEST_NEED = 200;
export const LONGEST_NOTE = 1000;
export const LONGEST_TITLE = 120;

export const IdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(128));
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const NoteSchema = v.pipe(v.string(), v.maxLength(LONGEST_NOTE));

/** How a need gets its verdicts. A rule is checked against its kind's schema separately. */
const TestSchema = v.variant('by', [
  v.object({ by: v.literal('rule'), rule: v.unknown() }),
  v.object({ by: v.literal('people'), isFragment: v.optional(v.boolean()) }),
  v.object({ by: v.literal('agent') }),
  v.object({ by: v.literal('veto'), option: IdSchema }),
]);

export type NeedTest<Rule = unknown> =
  | { readonly by: 'rule'; readonly rule: Rule }
  /** A fragment would be misread without the rest of its sentence, so it is never read again. */
  | { readonly by: 'people'; readonly isFragment?: boolean | undefined }
  | { readonly by: 'agent' }
  | { readonly by: 'veto'; readonly option: string };

export const NeedStateSchema = v.picklist(['active', 'aside', 'withdrawn']);
export type NeedState = v.InferOutput<typeof NeedStateSchema>;

/** What shared and private needs have in common. */
export const needEntries = {
  text: v.pipe(v.string(), v.maxLength(LONGEST_NEED)),
  test: TestSchema,
  required: v.boolean(),
  state: NeedStateSchema,
};

export const PartSchema = v.picklist(['in', 'out', 'follows']);
/** `out`: count me out. `follows`: I go with the group. */
export type Part = v.InferOutput<typeof PartSchema>;

function body<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<
  { type: v.LiteralSchema<Type, undefined>; decision: typeof IdSchema } & Entries,
  undefined
> {
  return v.object({ type: v.literal(type), decision: IdSchema, ...entries });
}

export const DecisionBodySchema = v.variant('type', [
  body('decision.open', { kind: IdSchema, title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)) }),
  body('decision.entry', { entry: v.unknown() }),
  body('decision.reopen', { round: CountSchema }),
  body('decision.restore', { round: CountSchema }),
  body('decision.part', { part: PartSchema }),
  body('decision.ready', { ready: v.boolean() }),
  // `name` is the author's own: the need's id also takes in who they are.
  body('need.set', { name: IdSchema, ...needEntries }),
  body('need.answer', { need: IdSchema, option: IdSchema, verdict: VerdictSchema }),
  body('option.like', { option: IdSchema, liked: v.boolean() }),
  body('proposal.make', { round: CountSchema, content: v.unknown(), note: NoteSchema }),
  body('proposal.withdraw', { proposal: IdSchema }),
  body('proposal.approve', {
    proposal: IdSchema,
    digest: IdSchema,
    steps: v.array(IdSchema),
    proof: v.optional(v.unknown()),
  }),
  body('proposal.respond', {
    proposal: IdSchema,
    response: v.picklist(['object', 'recommend', 'retract']),
    note: NoteSchema,
  }),
  body('proposal.pass-over', { proposal: IdSchema, member: IdSchema }),
  // The answer of a member who goes with the group, signed by their device with its ballot.
  body('proposal.follow', { proposal: IdSchema, digest: IdSchema }),
  body('proposal.deadline', { proposal: IdSchema, at: CountSchema }),
  body('proposal.time-up', { proposal: IdSchema }),
  body('proposal.open-round', { proposal: IdSchema }),
  // The organiser lets a change through that private needs have not answered.
  body('proposal.unscreened', { proposal: IdSchema }),
  body('agreement', {
    round: CountSchema,
    content: v.unknown(),
    digest: IdSchema,
    approvals: v.array(IdSchema),
  }),
]);

export type DecisionBody = v.InferOutput<typeof DecisionBodySchema>;
export type BodyOf<Type extends DecisionBody['type']> = Extract<DecisionBody, { type: Type }>;
