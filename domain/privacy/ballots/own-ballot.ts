import * as v from 'valibot';
import { shortDigestOf } from '../../records/digest.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import type { Slot } from '../../room/ledger.ts';
import type { NeedAnswer, NeedView, OwnBallot, Ruling } from '../../view/decision-state.ts';

const KeptBallotSchema = v.object({
  type: v.literal('ballot'),
  /** What its member said of each need that does not plainly work, by `keyOf`. */
  rulings: v.array(v.tuple([IdSchema, v.picklist(['yes', 'no'])])),
  /** When they last said so. Of two devices that were apart, the later word holds. */
  ruledAt: v.number(),
  /** The private needs that kept it from a yes, by slot. A device that lacks one leaves it alone. */
  against: v.array(v.string()),
});
export type KeptBallot = v.InferOutput<typeof KeptBallotSchema>;

export const ballotName = (digest: string): string => `ballot ${digest}`;

export function keptBallotIn(slot: Slot | undefined): KeptBallot | undefined {
  const versions = (slot?.own?.kept ?? []).flatMap(
    ({ value }) => parseOnce(KeptBallotSchema, value) ?? [],
  );
  return versions.sort((a, b) => a.ruledAt - b.ruledAt).at(-1);
}

/** A waiver is for the need as it was then. */
export function keyOf({ id, test }: NeedView): string {
  return shortDigestOf([id, test]);
}

/** What this member's ballot says, by their needs and by what they have said of those. */
export function ownBallotOf(
  answers: readonly NeedAnswer[],
  slot: Slot | undefined,
  said?: { ruling: Ruling; at: number },
): OwnBallot {
  const kept = keptBallotIn(slot);
  const before = new Map(kept?.rulings);
  const ruledAt = Math.max(said?.at ?? 0, kept?.ruledAt ?? 0);
  const doubts = answers
    .filter(isDoubt)
    .map((each) => ({ ...each, ruling: said?.ruling ?? before.get(keyOf(each.need)) }));
  const unwaived = doubts.filter((each) => each.ruling !== 'yes');
  // Unknown is never a yes.
  const vote = unwaived.some((each) => each.answer === 'out' || each.ruling === 'no')
    ? 'no'
    : unwaived.length > 0
      ? 'blank'
      : 'yes';
  return { doubts, vote, ruledAt, slot };
}

/** What the room can see for itself needs no ballot: to approve is to accept it. */
function isDoubt({ need, answer, publicly }: NeedAnswer): boolean {
  return need.mine && answer !== 'works' && (need.source.from === 'effect' || answer !== publicly);
}
