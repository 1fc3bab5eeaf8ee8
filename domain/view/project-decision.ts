import { countOf, intersection, outside } from '../eligibility/bitset.ts';
import { tally } from '../eligibility/tally.ts';
import type { Scene } from '../decision/scene.ts';
import { loadedOnce } from '../loaded-once.ts';
import { asksOf } from '../privacy/budget.ts';
import { privateNeedIn, ShownSchema, type Shown } from '../privacy/effect.ts';
import { checkedTest } from '../room/decisions/apply.ts';
import { proposalIdOf, type Standing } from '../room/decisions/consent.ts';
import { roundOf, type Proposal } from '../room/decisions/decision.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Slot } from '../room/ledger.ts';
import { knownNeeds } from './known-needs.ts';
import type { PersonalNotes } from './personal-notes.ts';
import { viewAgreement, viewProposal } from './proposals.ts';
import { rankingOf } from './ranking.ts';
import type { DecisionView } from './room-view.ts';
import type { Liking, NeedView } from './decision-state.ts';
import { isBinding, passedByAll, situationOf } from './situation.ts';
import type { Kind } from '../decision/kind.ts';
import { NO_OPTIONS } from '../decision/options.ts';

/** Twice what a page lets anyone keep open, so that only a flood is cut short. */
const MOST_PROPOSALS_SHOWN = 200;

const loadOffers = loadedOnce(() => import('./offers.ts'));

interface Anonymous {
  readonly slot: Slot;
  readonly shown: Shown;
}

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
  const { size } = options;

  const anonymous = slots.flatMap((slot) => {
    const shown = parseOnce(ShownSchema, slot.shown);
    return shown?.decision === id ? [{ slot, shown }] : [];
  });
  const effects = anonymous.flatMap(({ slot, shown }) =>
    shown.type === 'need' ? [{ slot, effect: shown }] : [],
  );
  const privateNeeds = effects.flatMap(({ slot, effect }) => {
    const need = privateNeedIn(slot);
    return need && checkedTest(kind, need.kept.test) ? [{ ...need, shown: effect }] : [];
  });
  const known = await knownNeeds(setting, standing, effects);
  const binding = known.filter(isBinding);
  const { verdicts, counts, countsWithout, verdictsWithout } = tally(
    size,
    binding.map((need) => need.verdicts),
  );

  const positions = new Map(binding.map((need, position) => [need, position]));
  const needs = known.map((need): NeedView => {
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

  const cleared = intersection(
    passedByAll(
      size,
      binding.map(({ publicly }) => ({ ...publicly, thin: false })),
    ),
    outside(size, [verdicts.out, verdicts.unverified]),
  );
  const shared = binding.filter((need) => need.source.from !== 'effect');
  const likes = likesOf(standing, scene, anonymous);
  const agreement = await viewAgreement(setting, standing, needs, decision.agreements.at(-1)!);
  const situation = situationOf(size, needs, counts);
  const proposals = await Promise.all(
    openProposals(kind, standing, anonymous).map((proposal) =>
      viewProposal(setting, standing, needs, proposal),
    ),
  );
  const arePlansClosed =
    !kind.process.picks &&
    proposals.length > 0 &&
    proposals.every(({ stage }) => stage === 'closed');
  const isBlocked = situation === 'impasse' || situation === 'stuck' || arePlansClosed;
  const code = isBlocked && !agreement ? await loadOffers() : undefined;
  const { conflicts, offers } = code?.ok
    ? await code.value.waysOn(setting, needs, situation, proposals)
    : { conflicts: () => [], offers: [] };

  return {
    id,
    kind,
    title,
    round: roundOf(decision),
    scene,
    folded: decision,
    options,
    needs,
    privateNeeds,
    verdicts,
    counts,
    fitShared: countOf(
      outside(
        size,
        shared.flatMap((need) => [need.verdicts.out, need.verdicts.unverified]),
      ),
    ),
    cleared,
    situation,
    conflicts,
    offers: offers.filter((offer) => !notes.declinedOffers.has(offer.id)),
    asks: agreement ? [] : asksOf(needs, proposals, situation),
    likes,
    ...(await rankingOf(setting, { needs, verdicts, cleared, likes })),
    proposals,
    agreement,
  };
}

/** This round's proposals: the signed ones, then those put forward anonymously. */
function openProposals(
  { process }: Kind,
  { decision, terms }: Standing,
  anonymous: readonly Anonymous[],
): (Proposal & { slot?: string })[] {
  const round = roundOf(decision);
  const proposals = new Map<string, Proposal & { slot?: string }>(
    [...decision.proposals].filter(([, proposal]) => proposal.round === round),
  );
  for (const { slot, shown } of anonymous) {
    if (shown.type !== 'proposal' || shown.round !== round) continue;
    const content = parseOnce(decision.kind.schemas.content, shown.content);
    const id = proposalIdOf(decision.id, round, content);
    if (content === undefined || proposals.has(id)) continue;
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
  { decision, members }: Standing,
  { self }: Scene,
  anonymous: readonly Anonymous[],
): Map<string, Liking> {
  const likes = new Map<string, Liking>();
  for (const [option, who] of decision.likes) {
    const by = members.filter((member) => who.has(member));
    if (by.length > 0)
      likes.set(option, { by, anonymous: 0, mine: who.has(self) ? 'shared' : undefined });
  }
  for (const { slot, shown } of anonymous) {
    if (shown.type !== 'like') continue;
    const { by = [], anonymous: count = 0, mine } = likes.get(shown.option) ?? {};
    likes.set(shown.option, { by, anonymous: count + 1, mine: slot.own ? 'private' : mine });
  }
  return likes;
}
