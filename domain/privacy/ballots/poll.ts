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
  /** How many said no. It is 0 while the outcome is sealed. */
  readonly noes: number;
}

export interface PollCase {
  readonly proposal: string;
  readonly digest: string;
  readonly consent: Consent;
  readonly ballots: readonly Nameless<'ballot'>[];
  /** The noes that this proposal has had. */
  readonly closings: readonly ShownOf<'closed'>[];
}

export function countBallots(
  standing: Standing,
  { proposal, digest, consent, ballots, closings }: PollCase,
): Poll {
  const ever = [...(standing.decision.responses.get(proposal)?.voters.get(digest) ?? [])];
  const gone = ever.filter((member) => !standing.members.includes(member));
  const id = shortDigestOf([digest, gone.sort()]);
  const voters = takingPartIn(standing).filter(
    (member) => consent.approvals.has(member) || consent.followed.includes(member),
  );

  const votes = ballots.flatMap(({ shown }) => (shown.poll === id ? [shown.vote] : []));
  const noes = votes.filter((vote) => vote === 'no').length;
  // Blanks are counted too, so that a stale ballot cannot stand in for one that is still on its way.
  const isEven =
    votes.length === ever.length - gone.length &&
    votes.filter((vote) => vote !== 'blank').length === voters.length;

  // A no is lifted only with all who ever voted: a yes without one of them would name them.
  const isUnanimous = isEven && noes === 0 && voters.length === ever.length;
  const staysClosed = closings.some((closing) => closing.poll !== id || !isUnanimous);
  if (staysClosed) return { id, voters, outcome: 'no', noes };
  if (!consent.complete) return { id, voters, outcome: 'sealed', noes: 0 };
  if (!isEven) return { id, voters, outcome: 'uneven', noes: 0 };
  return { id, voters, outcome: noes > 0 ? 'no' : 'yes', noes };
}
