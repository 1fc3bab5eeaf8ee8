import { answerAt, worst, type Answer } from '../eligibility/verdicts.ts';
import { answerForDigest, type Coverage } from '../privacy/coverage.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import {
  consentTo,
  proposalDigestOf,
  sharedNeedsOf,
  type Standing,
} from '../room/decisions/consent.ts';
import { roundOf, type Proposal } from '../room/decisions/decision.ts';
import { say } from '../words/phrase.ts';
import type { Setting } from './known-needs.ts';
import type {
  AgreementView,
  DecisionState,
  NeedAnswer,
  NeedView,
  ProposalView,
} from './decision-state.ts';
import { hasRow, isBinding, isQuiet } from './situation.ts';
import { ballotName, ownBallotOf } from '../privacy/ballots/own-ballot.ts';
import { countBallots } from '../privacy/ballots/poll.ts';
import type { Nameless } from '../privacy/shown.ts';
import type { Slot } from '../room/ledger.ts';

/** What a need says of a proposal that is more than one option, such as a plan. */
export async function answerForPlan(
  { kind, scene }: Setting,
  test: NeedTest,
  plan: { content: unknown; digest: string },
  told: Coverage = { answers: [] },
  owner = scene.self,
): Promise<Answer> {
  if (test.by === 'rule')
    return (await kind.process.judge?.(test.rule, plan.content, scene, owner)) ?? 'works';
  if (test.by === 'veto') return 'works';
  const answer = answerForDigest(told, plan.digest);
  return answer === 'unscreened' && test.by === 'people' ? 'unverified' : answer;
}

/** What proposals are judged by, besides the signed records. */
export interface Grounds extends Pick<DecisionState, 'allNeeds' | 'closings'> {
  /** By poll. */
  readonly ballots: ReadonlyMap<string, readonly Nameless<'ballot'>[]>;
  /** This member's, by name. */
  readonly slots: ReadonlyMap<string, Slot>;
}

/** The options that ballots have said no to, also where the proposal has been withdrawn since. */
export function votedOut(
  { kind, options }: Setting,
  closings: DecisionState['closings'],
  proposals: readonly ProposalView[],
): number[] {
  const { picks } = kind.process;
  if (!picks) return [];
  const listed = new Set(proposals.map(({ id }) => id));
  const withdrawn = [...closings].flatMap(([id, closing]) =>
    listed.has(id) || closing.isLifted ? [] : [closing],
  );
  return [...proposals.filter(({ poll }) => poll?.outcome === 'no'), ...withdrawn].map(
    ({ content }) => options.positionOf(picks.optionOf(content)),
  );
}

export async function viewProposal(
  setting: Setting,
  standing: Standing,
  { allNeeds, closings, ballots, slots }: Grounds,
  proposal: Proposal & { slot?: string },
  digest = proposalDigestOf(standing, proposal),
): Promise<ProposalView> {
  const { kind, scene, options } = setting;
  const { picks, hasBallots, check, review } = kind.process;
  const { id, content } = proposal;
  const option = picks && options.positionOf(picks.optionOf(content));
  const answers = await Promise.all(
    (hasBallots ? allNeeds.filter(hasRow) : [])
      .filter(isBinding)
      .map((need) => answerOf(setting, need, { content, digest }, option)),
  );

  const active = sharedNeedsOf(standing).filter((need) => need.state === 'active');
  const checks = option === -1 ? [] : (check?.(content, scene, active) ?? []);
  const checked: Answer[] = option === -1 ? ['out'] : checks.map(({ verdict }) => verdict);
  const isOutInPublic = [...checked, ...answers.map(({ publicly }) => publicly)].includes('out');
  const responses = standing.decision.responses.get(id);
  const consent = consentTo(standing, proposal, digest);
  const poll =
    hasBallots && !responses?.isOpenRound
      ? countBallots(standing, {
          proposal: id,
          digest,
          consent,
          ballots,
          closing: closings.get(id),
        })
      : undefined;

  const view: ProposalView = {
    ...proposal,
    label:
      option === -1
        ? say('Something that is no longer an option')
        : kind.describeContent(content, scene),
    digest,
    option: option === -1 ? undefined : option,
    verdict: worst([...checked, ...answers.map(({ answer }) => answer)]),
    answers,
    checks,
    consent,
    recommendations: responses?.recommendations ?? new Map(),
    deadline: responses?.deadline,
    poll,
    ballot: hasBallots ? ownBallotOf(answers, slots.get(ballotName(digest))) : undefined,
    stage: isOutInPublic
      ? 'closed'
      : poll
        ? STAGES[poll.outcome]
        : consent.complete
          ? 'approved'
          : 'approving',
    mine: proposal.slot !== undefined || proposal.proposer === scene.self,
  };
  return review?.(view, scene, allNeeds) ?? view;
}

const STAGES = { sealed: 'approving', uneven: 'screening', yes: 'approved', no: 'closed' } as const;

async function answerOf(
  setting: Setting,
  need: NeedView,
  plan: { content: unknown; digest: string },
  option: number | undefined,
): Promise<NeedAnswer> {
  const { source, test } = need;
  const answers = (answer: Answer, publicly: Answer): NeedAnswer => ({
    need,
    answer,
    publicly: isQuiet(need) ? 'unscreened' : publicly,
  });
  if (option === -1) return answers('out', 'out');
  if (option !== undefined)
    return answers(answerAt(need.verdicts, option), answerAt(need.publicly.verdicts, option));

  const told = source.from === 'effect' ? source.own?.kept.told : undefined;
  const exact = test && (await answerForPlan(setting, test, plan, told, need.owner));
  const publicly =
    source.from === 'effect' ? answerForDigest(source.effect.coverage, plan.digest) : exact!;
  return answers(exact ?? publicly, publicly);
}

export async function viewAgreement(
  setting: Setting,
  standing: Standing,
  grounds: Grounds,
): Promise<AgreementView | undefined> {
  const [agreement, ...others] = standing.decision.agreements.at(-1)!;
  if (!agreement) return undefined;
  const { kind, scene } = setting;
  const { decision } = standing;
  const { proposal: id, content, digest, record } = agreement;
  const round = roundOf(decision);
  const proposal = decision.proposals.get(id) ?? {
    id,
    round,
    content,
    proposer: undefined,
    note: '',
  };

  const proposed = await viewProposal(setting, standing, grounds, proposal, digest);

  const racing = decision.accepted.filter(
    ({ id: said, body }) =>
      body.type === 'proposal.respond' &&
      body.proposal === id &&
      body.response !== 'recommend' &&
      !scene.ledger.sees(record, said) &&
      !scene.ledger.sees(said, record),
  );
  const rivals = new Map(
    others.filter((other) => other.proposal !== id).map((other) => [other.proposal, other]),
  );
  return {
    ...agreement,
    proposed,
    hasLateNo: !!grounds.ballots
      .get(proposed.poll?.id ?? '')
      ?.some(({ shown }) => shown.vote === 'no'),
    racedBy: [...new Set(racing.map(({ member }) => member))],
    rivals: [...rivals.values()].map((rival) => kind.describeContent(rival.content, scene)),
  };
}
