import { randomName } from '../../chance.ts';
import { introduce } from '../../privacy/disclose.ts';
import { ok, refuse, type Result } from '../../result.ts';
import type { BodyOf, NeedState, NeedTest } from '../../room/decisions/bodies.ts';
import { concealedTest } from '../../view/known-needs.ts';
import type { DecisionView } from '../../view/room-view.ts';
import type { NeedView } from '../../view/decision-state.ts';
import { ROOM_LIMITS } from '../../wire/limits.ts';
import { say } from '../../words/phrase.ts';
import type { Context, Outcome } from '../command.ts';

export interface NeedDraft {
  readonly text: string;
  readonly test: NeedTest;
  readonly required: boolean;
}

/** The writes that add needs, and the name that each goes by among its owner's. */
export async function addNeeds(
  { room, decision, chance }: Context,
  drafts: readonly NeedDraft[],
  visibility: 'shared' | 'private',
): Promise<Result<Outcome & { names: string[] }>> {
  const held = room.decisions.reduce((sum, { view }) => sum + (view?.needs.length ?? 0), 0);
  if (held + drafts.length > ROOM_LIMITS.needs) {
    const limit = ROOM_LIMITS.needs;
    return refuse(
      'too_many_needs',
      say('A room holds at most {limit} needs. Withdraw one first.', { limit }),
    );
  }

  const names = drafts.map(() => randomName(chance));
  if (visibility === 'shared') {
    const records = drafts.map((draft, at) =>
      sharedNeedBody(decision, names[at]!, { ...draft, state: 'active' }),
    );
    return ok({ records, names });
  }
  const slots = drafts.map((draft, at) => introduce(decision, names[at]!, draft, chance));
  return ok({ slots: (await Promise.all(slots)).flat(), names });
}

export function nameOfOwnNeed({ source, mine }: NeedView): string | undefined {
  if (!mine || source.from === 'terms') return undefined;
  return source.from === 'member' ? source.need.name : source.own?.slot;
}

export function sharedNeedBody(
  { id, kind }: DecisionView,
  name: string,
  { text, test, required, state }: NeedDraft & { state: NeedState },
): BodyOf<'need.set'> {
  const shared = concealedTest(kind, test);
  return { type: 'need.set', decision: id, name, text, test: shared, required, state };
}
