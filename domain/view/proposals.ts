import { answerAt, worst, type Answer } from '../eligibility/verdicts.ts';
import { answerForDigest, type Coverage } from '../privacy/coverage.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import {
  consentTo,
  proposalDigestOf,
  sharedNeedsOf,
  type Standing,
} from '../room/decisions/consent.ts';
import type { Agreement, Proposal } from '../room/decisions/decision.ts';
import { say } from '../words/phrase.ts';
import type { Setting } from './known-needs.ts';
import type { AgreementView, NeedView, ProposalView } from './decision-state.ts';
import { isBinding } from './situation.ts';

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

export async function viewProposal(
  setting: Setting,
  standing: Standing,
  needs: readonly NeedView[],
  proposal: Proposal & { slot?: string },
  digest = proposalDigestOf(standing, proposal),
): Promise<ProposalView> {
  const { kind, scene, options } = setting;
  const { content } = proposal;
  const option = kind.process.picks && options.positionOf(kind.process.picks.optionOf(content));

  const answersOf = async (
    need: NeedView,
  ): Promise<{ need: NeedView; answer: Answer; publicly: Answer }> => {
    if (option === -1) return { need, answer: 'out', publicly: 'out' };
    if (option !== undefined) {
      return {
        need,
        answer: answerAt(need.verdicts, option),
        publicly: answerAt(need.publicly.verdicts, option),
      };
    }
    const { source, test } = need;
    const told = source.from === 'effect' ? source.own?.kept.told : undefined;
    const exact =
      test && (await answerForPlan(setting, test, { content, digest }, told, need.owner));
    const publicly =
      source.from === 'effect' ? answerForDigest(source.effect.coverage, digest) : exact!;
    return { need, answer: exact ?? publicly, publicly };
  };
  const answers = await Promise.all(
    (kind.process.hasBallots ? needs : []).filter(isBinding).map(answersOf),
  );

  const active = sharedNeedsOf(standing).filter((need) => need.state === 'active');
  const checks = option === -1 ? [] : (kind.process.check?.(content, scene, active) ?? []);
  const checked: Answer[] = option === -1 ? ['out'] : checks.map((check) => check.verdict);
  const inPublic = [...checked, ...answers.map(({ publicly }) => publicly)];
  const responses = standing.decision.responses.get(proposal.id);
  const unscreenedAllowed = responses?.unscreenedAllowed ?? false;
  const consent = consentTo(standing, proposal, digest);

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
    unscreenedAllowed,
    stage: stageOf(inPublic, unscreenedAllowed, consent.complete),
    mine: proposal.slot !== undefined || proposal.proposer === scene.self,
  };
  return kind.process.review?.(view, scene, needs) ?? view;
}

function stageOf(
  inPublic: readonly Answer[],
  unscreenedAllowed: boolean,
  complete: boolean,
): ProposalView['stage'] {
  if (inPublic.includes('out')) return 'closed';
  if (inPublic.includes('unscreened') && !unscreenedAllowed) return 'screening';
  return complete ? 'approved' : 'approving';
}

export async function viewAgreement(
  setting: Setting,
  standing: Standing,
  needs: readonly NeedView[],
  [agreement, ...others]: readonly Agreement[],
): Promise<AgreementView | undefined> {
  if (!agreement) return undefined;
  const { kind, scene } = setting;
  const { decision } = standing;
  const { proposal: id, content, digest, record } = agreement;
  const round = decision.agreements.length - 1;
  const proposal = decision.proposals.get(id) ?? {
    id,
    round,
    content,
    proposer: undefined,
    note: '',
  };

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
    proposed: await viewProposal(setting, standing, needs, proposal, digest),
    racedBy: [...new Set(racing.map(({ member }) => member))],
    rivals: [...rivals.values()].map((rival) => kind.describeContent(rival.content, scene)),
  };
}
