import { GRANT } from '../../privacy/budget.ts';
import { disclose } from '../../privacy/disclose.ts';
import type { KeptNeed } from '../../privacy/effect.ts';
import { ok, refuse, type Result } from '../../result.ts';
import type { BodyOf, NeedState } from '../../room/decisions/bodies.ts';
import type { DecisionView } from '../../view/room-view.ts';
import type { NeedView } from '../../view/decision-state.ts';
import { say } from '../../words/phrase.ts';
import type { Outcome } from '../command.ts';
import { nameOfOwnNeed, sharedNeedWrites } from './need-writes.ts';

export interface NeedPatch {
  readonly rule?: unknown;
  /** Its owner has not seen this change, so it adds nothing to a quiet need's budget. */
  readonly unseen?: boolean;
  readonly required?: boolean;
  readonly state?: NeedState;
}

/** The writes that change one of this member's needs, wherever it lives. */
export async function changeNeed(
  decision: DecisionView,
  need: NeedView,
  patch: NeedPatch,
): Promise<Result<Outcome>> {
  const { source } = need;
  const { rule, unseen, ...rest } = patch;
  const changes = rule === undefined ? rest : { ...rest, test: { by: 'rule', rule } as const };

  if (source.from === 'member') {
    return ok(sharedNeedWrites(decision, source.need.name, { ...source.need, ...changes }));
  }
  if (source.from === 'effect') {
    // A looser rule is a new question, with a band of its own and leave to search a little further.
    const granted = source.own!.kept.granted + (unseen ? 0 : GRANT);
    const anew = rule !== undefined && { band: undefined, granted };
    return ok(await changePrivateNeed(decision, need, { ...changes, ...anew }));
  }
  if (rule === undefined || !source.need.entryFor) {
    return refuse(
      'part_of_the_terms',
      say('This follows from how the decision is set up. Change that instead.'),
    );
  }
  const body: BodyOf<'decision.entry'> = {
    type: 'decision.entry',
    decision: decision.id,
    entry: source.need.entryFor(rule),
  };
  return ok({ records: [body] });
}

export function keptOf({ source }: NeedView): KeptNeed | undefined {
  return source.from === 'effect' ? source.own?.kept : undefined;
}

export async function changePrivateNeed(
  decision: DecisionView,
  need: NeedView,
  changes: Partial<KeptNeed>,
): Promise<Outcome> {
  const before = keptOf(need)!;
  const kept = { ...before, ...changes, edit: before.edit + 1 };
  return { slots: [await disclose(decision, { slot: nameOfOwnNeed(need)!, kept })] };
}
