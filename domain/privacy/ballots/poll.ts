import { shortDigestOf } from '../../records/digest.ts';
import type { MemberId } from '../../records/ids.ts';
import { takingPartIn, type Consent, type Standing } from '../../room/decisions/consent.ts';
import type { Nameless, ShownOf } from '../shown.ts';

/** The nameless ballots on one digest of a proposal. */
export interface Poll {
  /** What its ballots name. It changes when a voter goes, as their ballot may then have lapsed. */
  readonly id: string;
  /** Those whose answer stands. */
  readonly voters: readonly MemberId[];
  /**
   * - `sealed`: someone has yet to answer.
   * - `uneven`: all have, but there is not exactly one ballot for each answer.
   */
  readonly outcome: 'sealed' | 'uneven' | 'yes' | 'no';
  /** How many noes would have to become a yes to lift it. None unless that would be enough. */
  readonly noesToLift?: number;
}

export interface PollCase {
  readonly proposal: string;
  readonly digest: string;
  readonly consent: Consent;
  /** By poll. */
  readonly ballots: ReadonlyMap<string, readonly Nameless<'ballot'>[]>;
  /** The latest word on whether this proposal has had a no. */
  readonly closing: ShownOf<'closed'> | undefined;
}

export function countBallots(
  standing: Standing,
  { proposal, digest, consent, ballots, closing }: PollCase,
): Poll {
  const ever = standing.decision.responses.get(proposal)?.voters.get(digest) ?? new Set<MemberId>();
  const [members, followed] = [new Set(standing.members), new Set(consent.followed)];
  const gone = [...ever].filter((member) => !members.has(member));
  const id = shortDigestOf([digest, gone.sort()]);
  const voters = takingPartIn(standing).filter(
    (member) => consent.approvals.has(member) || followed.has(member),
  );

  const votes = (ballots.get(id) ?? []).map(({ shown }) => shown.vote);
  const noes = votes.filter((vote) => vote === 'no').length;
  // Blanks are counted too, so that a stale ballot cannot stand in for one that is still on its way.
  const isEven =
    votes.length === ever.size - gone.length &&
    votes.filter((vote) => vote !== 'blank').length === voters.length;
  // A no is lifted only with all who ever voted: a yes without one of them would name them.
  const mayLift =
    isEven && voters.length === ever.size && (closing?.isLifted !== false || closing.poll === id);
  const no: Poll = { id, voters, outcome: 'no', ...(mayLift && { noesToLift: noes }) };

  if (closing?.isLifted === false && no.noesToLift !== 0) return no;
  if (!consent.complete) return { id, voters, outcome: 'sealed' };
  if (!isEven) return { id, voters, outcome: 'uneven' };
  return noes > 0 ? no : { id, voters, outcome: 'yes' };
}
