import * as v from 'valibot';
import { randomName } from '../chance.ts';
import type { Opening } from '../decision/scene.ts';
import { ok, refuse, type Result } from '../result.ts';
import { IdSchema, LONGEST_TITLE, type DecisionBody } from '../room/decisions/bodies.ts';
import { MOST_DECISIONS } from '../room/decisions/fold.ts';
import type { Body } from '../room/ledger.ts';
import { partsToWrite } from '../room/packs.ts';
import { say } from '../words/phrase.ts';
import { defineCommand, type AnyCommand, type Context, type Outcome } from './command.ts';
import { reportOn } from './agent/report.ts';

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
  {
    library,
    chance,
    zone,
    room,
  }: Pick<Context, 'library' | 'chance' | 'zone'> & Partial<Pick<Context, 'room'>>,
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
  return ok({
    show: decision,
    records: [...packs.flatMap((pack) => partsToWrite(room?.ledger, pack)), ...bodies],
  });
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
  run: openAnother,
});

async function openAnother(context: Context, plan: DecisionPlan): Promise<Result<Outcome>> {
  if (context.room.decisions.length >= MOST_DECISIONS)
    return refuse(
      'too_many_decisions',
      say('A room holds at most {limit} decisions. Open a new room.', { limit: MOST_DECISIONS }),
    );
  const opened = await openingRecords(plan, context);
  return opened.ok
    ? ok({ ...opened.value, reply: () => ({ decision: opened.value.show }) })
    : opened;
}

/** For the kinds that there are, which the core does not know. */
export function addingDecisions(kinds: readonly string[]): AnyCommand {
  return defineCommand({
    name: 'add_decision',
    input: v.strictObject({
      kind: v.picklist(kinds),
      title: v.pipe(TitleSchema, v.description('What the group is deciding.')),
    }),
    tool: {
      description:
        'Add an empty decision to the room, for the same people, and bring it into view. A time or a place that the room agrees on carries over to it. Then call sync_session.',
    },
    when: openDecision.when,
    run: openAnother,
  });
}

export const showDecision = defineCommand({
  name: 'show_decision',
  input: v.strictObject({
    decision: v.pipe(IdSchema, v.description('A decision’s id, from sync_session.')),
  }),
  tool: {
    description:
      'Bring another of the room’s decisions into view, and say how it stands. The tools follow it.',
    readOnly: true,
    untrustedContent: true,
  },
  when: ({ room }) => room.decisions.length > 1,
  async run(context, { decision: id }) {
    const { room, log } = context;
    const tab = room.decisions.find((each) => each.id === id);
    const report =
      tab?.view && (await reportOn(context, { room, decision: tab.view }, log.latest()));
    if (tab) return ok({ show: id, reply: () => report ?? {} });
    return refuse(
      'unknown_decision',
      say('This room has no such decision. Look at its decisions again.'),
    );
  },
});
