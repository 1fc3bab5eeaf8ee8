import type { NeedTest } from '../../room/decisions/bodies.ts';
import { labelOfTest } from '../../view/known-needs.ts';
import type { DecisionView } from '../../view/room-view.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { inTurn } from '../../words/sentences.ts';
import type { Context } from '../command.ts';
import type { NeedDraft } from './need-writes.ts';

/**
 * What to ask a person before their agent shares needs that could be a private one in other words.
 * A withdrawn one counts too, and so does one in another decision.
 */
export function questionOnSharing(
  { room, decision, caller }: Context,
  drafts: readonly NeedDraft[],
): Phrase | undefined {
  if (caller === 'person') return undefined;
  const isTelling = room.decisions.some(({ view }) =>
    view?.privateNeeds.some(({ kept }) =>
      drafts.some(({ test }) => mayBeAlike(view, kept.test, decision, test)),
    ),
  );
  if (!isTelling) return undefined;
  const need = drafts.map(({ test, text }) => labelOfTest(decision, test, text));
  return inTurn([
    say('Share “{need}”? It may give away a need that you keep private.', { need }),
    say('Everyone reads “{need}”, with your name.', { need }),
    say('This cannot be taken back.'),
  ]);
}

function mayBeAlike(
  keptIn: DecisionView,
  kept: NeedTest,
  sharedIn: DecisionView,
  shared: NeedTest,
): boolean {
  if (kept.by === 'veto' && shared.by === 'veto') return kept.option === shared.option;
  // Only rules can be told apart. Of anything else, no program knows what it says.
  if (kept.by !== 'rule' || shared.by !== 'rule')
    return ![kept.by, shared.by].every((by) => by === 'rule' || by === 'veto');
  const [one, other] = [
    keptIn.kind.needs!.topicOf(kept.rule),
    sharedIn.kind.needs!.topicOf(shared.rule),
  ];
  return one.english === other.english;
}
