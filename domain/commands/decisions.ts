import * as v from 'valibot';
import { randomName } from '../chance.ts';
import type { Opening } from '../decision/scene.ts';
import { ok, refuse, type Result } from '../result.ts';
import { IdSchema, LONGEST_TITLE, type DecisionBody } from '../room/decisions/bodies.ts';
import { MOST_DECISIONS } from '../room/decisions/fold.ts';
import type { Body } from '../room/ledger.ts';
import { partsOfPack } from '../room/packs.ts';
import { say } from '../words/phrase.ts';
import { defineCommand, type Context } from './command.ts';

export const TitleSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_TITLE));

export interface DecisionPlan {
  readonly kind: string;
  readonly title: string;
  readonly sample?: boolean;
  /** From the kind's own set-up screen. */
  readonly opening?: Opening;
}

/** The records that open a decision. Its packs go first, so that nobody sees it without them. */
export async function openingRecords(
  { kind: name, title, sample = false, opening }: DecisionPlan,
  { library, chance, zone }: Pick<Context, 'library' | 'chance' | 'zone'>,
): Promise<Result<{ show: string; records: Body[] }>> {
  const kind = await library.kind(name);
  if (!kind)
    return refuse('unknown_kind', say('There is no kind of decision called “{name}”.', { name }));
  const given = opening ?? (sample ? await library.sample?.(name, chance.now(), zone) : undefined);
  const { entries, packs = [] } = given ?? (await kind.open({ sample, chance, zone }));
  const decision = randomName(chance);
  const bodies: DecisionBody[] = [
    { type: 'decision.open', decision, kind: name, title },
    ...entries.map((entry) => ({ type: 'decision.entry' as const, decision, entry })),
  ];
  return ok({ show: decision, records: [...packs.flatMap(partsOfPack), ...bodies] });
}

export const openDecision = defineCommand({
  name: 'open_decision',
  input: v.strictObject({
    kind: IdSchema,
    title: TitleSchema,
    sample: v.optional(v.boolean(), false),
    opening: v.optional(v.custom<Opening>((value) => typeof value === 'object')),
  }),
  when: ({ room }) => room.isOrganiser,
  run(context, plan) {
    if (context.room.decisions.length < MOST_DECISIONS) return openingRecords(plan, context);
    return refuse(
      'too_many_decisions',
      say('A room holds at most {limit} decisions. Open a new room.', { limit: MOST_DECISIONS }),
    );
  },
});

export const showDecision = defineCommand({
  name: 'show_decision',
  input: v.strictObject({
    decision: v.pipe(IdSchema, v.description('A decision’s id, from sync_session.')),
  }),
  tool: {
    description: 'Bring another of the room’s decisions into view. The tools follow it.',
    readOnly: true,
  },
  when: ({ room }) => room.decisions.length > 1,
  run({ room }, { decision }) {
    if (room.decisions.some(({ id }) => id === decision)) return ok({ show: decision });
    return refuse(
      'unknown_decision',
      say('This room has no such decision. Look at its decisions again.'),
    );
  },
});
