import { randomName } from '../../chance.ts';
import { introduce } from '../../privacy/disclose.ts';
import { ok, refuse, type Refusal, type Result } from '../../result.ts';
import type { BodyOf, NeedState, NeedTest } from '../../room/decisions/bodies.ts';
import { concealedTest } from '../../view/known-needs.ts';
import type { DecisionView } from '../../view/room-view.ts';
import type { NeedView } from '../../view/decision-state.ts';
import { ROOM_LIMITS } from '../../wire/limits.ts';
import { say } from '../../words/phrase.ts';
import type { Context, Outcome, Views } from '../command.ts';
import { canonical } from '../../records/digest.ts';
import { together, type Writes } from '../../room/writes.ts';
import { noteWrite } from '../../view/personal-notes.ts';
import type { KeptNeed } from '../../privacy/effect.ts';

export interface NeedDraft extends Pick<KeptNeed, 'told'> {
  readonly text: string;
  readonly test: NeedTest;
  readonly required: boolean;
}

/** The writes that add needs, and the name that each goes by among its owner's. */
export async function addNeeds(
  { room, decision, chance, caller }: Context,
  drafts: readonly NeedDraft[],
  rung: 'quiet' | 'map' | 'shared',
): Promise<Result<Outcome & { names: string[] }>> {
  if (!decision.scene.takingPart.includes(room.self))
    return refuse(
      'not_taking_part',
      say('You are counted out of this decision. Count yourself in from the menu first.'),
    );
  const held = room.decisions.reduce((sum, { view }) => sum + (view?.allNeeds.length ?? 0), 0);
  if (held + drafts.length > ROOM_LIMITS.needs) {
    const limit = ROOM_LIMITS.needs;
    return refuse(
      'too_many_needs',
      say('A room holds at most {limit} needs. Withdraw one first.', { limit }),
    );
  }

  const refusal =
    rung !== 'shared' && drafts.length > 0 && refusalToOutrunBallot({ room, decision });
  if (refusal) return refusal;
  const names = drafts.map(() => randomName(chance));
  if (rung === 'shared') {
    const writes = drafts.map((draft, at) =>
      sharedNeedWrites(decision, names[at]!, { ...draft, state: 'active' }),
    );
    return ok({ ...together(writes), names });
  }
  const how = { rung, ...(caller === 'agent' && { byAgentAt: chance.now() }) };
  const slots = drafts.map((draft, at) => introduce(decision, names[at]!, { ...draft, ...how }));
  return ok({ slots: (await Promise.all(slots)).flat(), names });
}

/** An agent without a browser cannot change a ballot, so the group could settle against its need. */
export function refusalToOutrunBallot({ room, decision }: Views): Refusal | undefined {
  const hasVoted = decision.proposals.some(
    ({ stage, poll }) => stage !== 'closed' && poll?.voters.includes(room.self),
  );
  if (room.role !== 'agent' || !hasVoted) return undefined;
  return refuse(
    'already_answered',
    say(
      'Your person has answered a proposal, and only their page can change their ballot. Ask them to do this there.',
    ),
  );
}

export function nameOfOwnNeed({ source, mine }: NeedView): string | undefined {
  if (!mine || source.from === 'terms') return undefined;
  return source.from === 'member' ? source.need.name : source.own?.slot;
}

/** A rule that is published in a concealed form stays exact on its owner's devices. */
export function sharedNeedWrites(
  { id, kind }: DecisionView,
  name: string,
  { text, test, required, state }: NeedDraft & { state: NeedState },
): Writes {
  const shared = concealedTest(kind, test);
  const record: BodyOf<'need.set'> = {
    type: 'need.set',
    decision: id,
    name,
    text,
    test: shared,
    required,
    state,
  };
  const isConcealed = test.by === 'rule' && canonical(shared) !== canonical(test);
  return {
    records: [record],
    slots: isConcealed ? [noteWrite({ type: 'exact-rule', need: name, rule: test.rule })] : [],
  };
}
