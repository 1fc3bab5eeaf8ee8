import { tally } from '../eligibility/tally.ts';
import type { Scene } from '../decision/scene.ts';
import { viewDraw } from '../privacy/draw.ts';
import { privateNeedIn } from '../privacy/effect.ts';
import { namelessIn, type Nameless } from '../privacy/shown.ts';
import { checkedTest } from '../room/decisions/apply.ts';
import { proposalIdOf, type Standing } from '../room/decisions/consent.ts';
import { roundOf, type Proposal } from '../room/decisions/decision.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Slot } from '../room/ledger.ts';
import { knownNeeds } from './known-needs.ts';
import type { PersonalNotes } from './personal-notes.ts';
import { viewAgreement, viewProposal, votedOut } from './proposals.ts';
import { rankingOf } from './ranking.ts';
import type { DecisionView } from './room-view.ts';
import type { KnownNeed, Liking, NeedView } from './decision-state.ts';
import { counted, hasRow, isBinding, situationOf } from './situation.ts';
import type { Kind } from '../decision/kind.ts';
import { NO_OPTIONS } from '../decision/options.ts';
import { groupBy } from '../grouping.ts';
import { closingsIn } from '../privacy/ballots/closings.ts';
import { waysOn } from './offers.ts';

/** Twice what a page lets anyone keep open, so that only a flood is cut short. */
const MOST_PROPOSALS_SHOWN = 200;

export async function projectDecision(
  kind: Kind,
  standing: Standing,
  scene: Scene,
  slots: readonly Slot[],
  notes: PersonalNotes,
): Promise<DecisionView> {
  const { decision } = standing;
  const { id, title } = decision;
  const options = kind.options?.listIn(scene.world) ?? NO_OPTIONS;
  const setting = { kind, scene, options };
  const nameless = namelessIn(slots, id);

  const privateNeeds = nameless('need').flatMap(({ slot, shown }) => {
    const need = privateNeedIn(slot);
    return need && checkedTest(kind, need.kept.test) ? [{ ...need, shown }] : [];
  });
  const known = await knownNeeds(setting, standing, nameless('need'), notes);
  const { allNeeds, verdicts, counts } = countNeeds(options.size, known, notes);
  const needs = allNeeds.filter(hasRow);

  const closings = closingsIn(decision, nameless('closed'));
  const grounds = {
    allNeeds,
    closings,
    ballots: groupBy(nameless('ballot'), ({ shown }) => shown.poll),
    slots: new Map(slots.flatMap((slot) => (slot.own ? [[slot.own.name, slot]] : []))),
  };
  const agreement = await viewAgreement(setting, standing, grounds);
  const proposals = await Promise.all(
    openProposals(kind, standing, nameless('proposal')).map((proposal) =>
      viewProposal(setting, standing, grounds, proposal),
    ),
  );

  const draw = viewDraw(decision, options, allNeeds, nameless('draw'));
  const privatelyOut = new Set([...(draw?.out ?? []), ...votedOut(setting, closings, proposals)]);
  const situation = situationOf(options.size, needs, counts, draw);
  const isBlocked =
    situation === 'impasse' ||
    situation === 'stuck' ||
    proposals.some(({ stage }) => stage === 'closed');
  const { conflicts, offers, asks } =
    isBlocked && !agreement
      ? await waysOn(setting, allNeeds, situation, proposals)
      : { conflicts: () => [], offers: [], asks: [] };
  const likes = likesOf(standing, scene, nameless('like'));

  return {
    id,
    kind,
    title,
    round: roundOf(decision),
    scene,
    folded: decision,
    options,
    needs,
    allNeeds,
    privateNeeds,
    verdicts,
    counts,
    situation,
    conflicts,
    offers: offers.filter((offer) => !notes.declinedOffers.has(offer.id)),
    declinedOffers: offers.filter((offer) => notes.declinedOffers.has(offer.id)),
    asks,
    likes,
    ...(await rankingOf(setting, { needs, likes, draw, privatelyOut })),
    draw,
    closings,
    ownBallots: nameless('ballot').filter(({ slot }) => slot.own),
    privatelyOut,
    proposals,
    agreement,
  };
}

/** The counts go by the needs that have a row, so another's quiet need changes none of them. */
function countNeeds(
  size: number,
  known: readonly KnownNeed[],
  notes: PersonalNotes,
): Pick<DecisionView, 'allNeeds' | 'verdicts' | 'counts'> {
  const binding = known.filter((need) => isBinding(need) && hasRow(need));
  const { verdicts, counts, countsWithout, verdictsWithout } = tally(size, binding.map(counted));
  const positions = new Map(binding.map((need, position) => [need, position]));
  const allNeeds = known.map((need): NeedView => {
    const position = positions.get(need) ?? -1;
    const without = countsWithout[position] ?? counts;
    return {
      ...need,
      cost: counts.out - without.out,
      countsWithout: without,
      verdictsWithout: () => (position < 0 ? verdicts : verdictsWithout(position)),
      delegation: need.mine ? notes.delegations.get(need.id) : undefined,
    };
  });
  return { allNeeds, verdicts, counts };
}

/** This round's proposals: the signed ones, then those put forward anonymously. */
function openProposals(
  { process }: Kind,
  { decision, terms }: Standing,
  anonymous: readonly Nameless<'proposal'>[],
): (Proposal & { slot?: string })[] {
  const round = roundOf(decision);
  const signed = process.pendingIn?.(terms).flatMap((id) => decision.proposals.get(id) ?? []) ?? [
    ...decision.proposals.values(),
  ];
  const proposals = new Map<string, Proposal & { slot?: string }>(
    signed.filter((each) => each.round === round).map((each) => [each.id, each]),
  );
  for (const { slot, shown } of anonymous) {
    if (shown.round !== round) continue;
    const content = parseOnce(decision.kind.schemas.content, shown.content);
    const id = proposalIdOf(decision.id, round, content);
    if (content === undefined || proposals.has(id) || decision.proposals.has(id)) continue;
    proposals.set(id, {
      id,
      round,
      content,
      proposer: undefined,
      note: shown.note,
      slot: slot.own?.name,
    });
  }
  return newestOfEach(process.stillOpen([...proposals.values()], terms));
}

function newestOfEach<Made extends Proposal>(proposals: readonly Made[]): Made[] {
  const counts = new Map<Proposal['proposer'], number>();
  const fits = ({ proposer }: Made): boolean =>
    counts.set(proposer, (counts.get(proposer) ?? 0) + 1).get(proposer)! <= MOST_PROPOSALS_SHOWN;
  return proposals.toReversed().filter(fits).reverse();
}

function likesOf(
  { decision }: Standing,
  { self, takingPart }: Scene,
  anonymous: readonly Nameless<'like'>[],
): Map<string, Liking> {
  const likes = new Map<string, Liking>();
  for (const [option, who] of decision.likes) {
    const by = takingPart.filter((member) => who.has(member));
    if (by.length > 0)
      likes.set(option, { by, anonymous: 0, mine: who.has(self) ? 'shared' : undefined });
  }
  for (const { slot, shown } of anonymous) {
    const { by = [], anonymous: count = 0, mine } = likes.get(shown.option) ?? {};
    likes.set(shown.option, { by, anonymous: count + 1, mine: slot.own ? 'private' : mine });
  }
  return likes;
}
