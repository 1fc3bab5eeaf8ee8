import {
  countInBoth,
  countOf,
  difference,
  intersection,
  isEmpty,
  outside,
  union,
  type Bitset,
} from '../eligibility/bitset.ts';
import { minimalConflicts, waysOut } from '../eligibility/conflicts.ts';
import { overlapOf } from '../eligibility/tally.ts';
import { answerAt, blockedBy, isThin } from '../eligibility/verdicts.ts';
import type { Kind } from '../decision/kind.ts';
import { shortDigestOf } from '../records/digest.ts';
import { say, type Phrase } from '../words/phrase.ts';
import { isQuestion, type Setting } from './known-needs.ts';
import type { DecisionView } from './room-view.ts';
import type {
  Change,
  NeedAnswer,
  NeedView,
  Offer,
  ProposalView,
  Situation,
} from './decision-state.ts';
import { counted, hasRow, isBinding, isQuiet, passedByAll, unblocked } from './situation.ts';
import { verdictsOfRule } from './verdict-cache.ts';

type NeedChange = Exclude<Change, { to: 'writes' }>;

interface Help {
  readonly change: NeedChange;
  readonly gained: Bitset;
  /** The changed need is known to work for all that it frees. */
  readonly isSure: boolean;
}

/** For a room that cannot move on: what is in conflict, and what this member could change. */
export async function waysOn(
  setting: Setting,
  allNeeds: readonly NeedView[],
  situation: Situation,
  proposals: readonly ProposalView[],
): Promise<Pick<DecisionView, 'conflicts' | 'offers' | 'asks'>> {
  const binding = allNeeds.filter((need) => isBinding(need) && hasRow(need));
  const isImpasse = situation === 'impasse';
  const isStuck = situation === 'stuck';
  return {
    conflicts: () =>
      (isImpasse ? minimalConflicts(setting.options.size, binding.map(blockedBy)) : []).map((set) =>
        set.map((position) => binding[position]!.id),
      ),
    offers: [
      ...(isImpasse
        ? [...offersOfKind(setting, binding), ...(await offersAtImpasse(setting, binding))]
        : []),
      ...(isStuck ? await offersAfterEmptyDraw(setting, allNeeds.filter(isBinding)) : []),
      ...(isImpasse ? [] : await offersOnProposal(setting, proposals)),
    ],
    asks: binding.filter(
      ({ source }) => isStuck && source.from === 'effect' && source.own && source.effect.spent,
    ),
  };
}

function offersOfKind({ kind, scene }: Setting, binding: readonly NeedView[]): Offer[] {
  if (!kind.needs?.offers) return [];
  const blocked = new Map(binding.map((need) => [need.id, blockedBy(need)]));
  return kind.needs.offers(scene, blocked).map(({ need, writes, ...offer }) => ({
    ...offer,
    id: shortDigestOf([need, writes]),
    need: binding.find(({ id }) => id === need)!,
    change: { to: 'writes', writes },
    delegated: false,
  }));
}

/** This member's smallest changes that help, or failing those, their part of a combination. */
async function offersAtImpasse(setting: Setting, binding: readonly NeedView[]): Promise<Offer[]> {
  const { size } = setting.options;
  const mine = binding.filter((need) => need.mine);
  if (mine.length === 0) return [];
  const blocked = binding.map(blockedBy);
  const { twice } = overlapOf(size, blocked);

  const alone = mine.map((need) =>
    offersOn(setting, binding, need, difference(blockedBy(need), twice)),
  );
  const offers = (await Promise.all(alone)).flat();
  if (offers.length > 0) return offers;

  const isFinal = ({ source }: NeedView): boolean =>
    source.from === 'terms' && !!source.need.isFinal;
  const way = waysOut(size, blocked).find(({ needs: positions }) => {
    const involved = positions.map((position) => binding[position]!);
    return involved.some(({ mine }) => mine) && !involved.some(isFinal);
  });
  const myPart = way?.needs.map((position) => binding[position]!).filter((need) => need.mine) ?? [];
  const parts = myPart.map((need) =>
    offersOn(setting, binding, need, way!.options, way!.needs.length - 1),
  );
  return (await Promise.all(parts)).flat();
}

/** Only what the others' quiet needs have cleared is counted, as nothing else is known to help. */
async function offersAfterEmptyDraw(
  setting: Setting,
  binding: readonly NeedView[],
): Promise<Offer[]> {
  const { size } = setting.options;
  const rows = binding.filter(hasRow);
  const cleared = passedByAll(
    size,
    binding.filter((need) => !hasRow(need)),
  );
  const { twice } = overlapOf(size, rows.map(blockedBy));
  const mine = rows.filter((need) => need.mine);
  const changes = mine.map((need) =>
    offersOn(setting, rows, need, intersection(cleared, difference(blockedBy(need), twice))),
  );
  const stepsUp = mine.filter(isQuiet).map((need) =>
    offerOf(setting, need, { to: 'map' }, countOf(unblocked(size, rows)), {
      otherChanges: 0,
      upTo: true,
    }),
  );
  return [...(await Promise.all(changes)).flat(), ...stepsUp];
}

async function offersOn(
  setting: Setting,
  binding: readonly NeedView[],
  need: NeedView,
  within: Bitset,
  otherChanges = 0,
): Promise<Offer[]> {
  const doubted = binding
    .filter((each) => each !== need)
    .map(counted)
    .flatMap(({ unverified, unscreened }) => [unverified, unscreened]);
  const sure = outside(setting.options.size, doubted);
  return (await changesThatHelp(setting, need, within)).map(({ change, gained, isSure }) =>
    offerOf(setting, need, change, countOf(gained), {
      otherChanges,
      upTo: otherChanges > 0 || !isSure || !isEmpty(difference(gained, sure)),
    }),
  );
}

/** This member's part in opening again the latest proposal that a no, or a need's row, has closed. */
async function offersOnProposal(
  setting: Setting,
  proposals: readonly ProposalView[],
): Promise<Offer[]> {
  const againstIn = ({ answers }: ProposalView): NeedAnswer[] =>
    answers.filter(({ publicly }) => publicly === 'out');
  // No change to a need brings back an option that has left the list.
  const possible = proposals.filter(
    ({ option }) => !setting.kind.process.picks || option !== undefined,
  );
  // An option that a row rules out is just one of many, so only a no is worth an offer on it.
  const proposal = possible.findLast((each) =>
    each.poll?.outcome === 'no'
      ? each.poll.noesToLift !== undefined &&
        (each.option === undefined || againstIn(each).length === 0)
      : each.option === undefined && againstIn(each).length > 0,
  );
  if (!proposal || hasMovedOn(setting, proposal, proposals)) return [];
  const { ballot, poll } = proposal;
  const noes = poll?.noesToLift ?? 0;
  const isOwnNo = noes > 0 && ballot?.vote === 'no' && !!poll?.voters.includes(setting.scene.self);
  const doubts = isOwnNo ? ballot.doubts.filter(({ ruling }) => ruling !== 'yes') : [];
  const against = [...new Set([...againstIn(proposal), ...doubts].map(({ need }) => need))];
  const otherChanges = against.length - 1 + noes - Number(isOwnNo);

  const offers: Offer[] = [];
  for (const need of against.filter(({ mine, source }) => mine && source.from !== 'terms')) {
    const change = await changeThatPasses(setting, need, proposal);
    const offer = offerOf(setting, need, change, 1, { otherChanges, upTo: otherChanges > 0 });
    const values = { doing: describeChange(setting, need, change), proposal: proposal.label };
    const words =
      otherChanges > 0
        ? say('{doing} is your part in letting this through: {proposal}', values)
        : say('{doing} would allow this after all: {proposal}', values);
    offers.push({ ...offer, id: shortDigestOf([offer.id, proposal.id]), words });
  }
  return offers;
}

/** Whether this member has approved another proposal since. */
function hasMovedOn(
  { scene: { ledger, self } }: Setting,
  closed: ProposalView,
  proposals: readonly ProposalView[],
): boolean {
  const answer = closed.consent.approvals.get(self);
  return proposals.some((other, at) => {
    const approval = other !== closed && other.consent.approvals.get(self);
    return approval && (answer ? ledger.sees(approval, answer) : at > proposals.indexOf(closed));
  });
}

async function changeThatPasses(
  { kind, scene }: Setting,
  { test }: NeedView,
  { option, content }: ProposalView,
): Promise<NeedChange> {
  if (test?.by === 'veto') return { to: 'withdrawn' };
  for (const rule of test?.by === 'rule' ? kind.needs!.relaxations(test.rule, scene) : []) {
    const answer =
      option === undefined
        ? await kind.process.judge!(rule, content, scene, scene.self)
        : answerAt(await verdictsOfRule(kind, rule, scene.world), option);
    if (answer === 'works') return { to: 'rule', rule };
  }
  return { to: 'wish' };
}

/** Whether the owner has let their agent make this change without asking. */
export function isDelegated(kind: Kind, need: NeedView, change: Change): boolean {
  const { delegation } = need;
  if (!delegation || change.to === 'map') return false;
  if (delegation.mayDrop) return true;
  return (
    change.to === 'rule' &&
    delegation.upTo !== undefined &&
    kind.needs!.staysWithin(change.rule, delegation.upTo)
  );
}

/** The smallest relaxation that frees any of `within`, and giving the need up, which frees all. */
async function changesThatHelp(
  { kind, scene }: Setting,
  need: NeedView,
  within: Bitset,
): Promise<Help[]> {
  if (countOf(within) === 0) return [];
  const changes: Help[] = [];

  for (const rule of need.test?.by === 'rule'
    ? kind.needs!.relaxations(need.test.rule, scene)
    : []) {
    const test = { by: 'rule', rule } as const;
    const verdicts = await verdictsOfRule(kind, rule, scene.world);
    const gained = difference(within, blockedBy({ verdicts, thin: isThin(verdicts) }));
    if (countOf(gained) === 0) continue;
    const { unverified, unscreened } = counted({
      verdicts,
      isQuestion: isQuestion({ kind, scene }, test, verdicts),
    });
    const isSure = countInBoth(gained, union(unverified, unscreened)) === 0;
    changes.push({ change: { to: 'rule', rule }, gained, isSure });
    break;
  }
  if (need.source.from !== 'terms') {
    changes.push({
      change: { to: need.test?.by === 'veto' ? 'withdrawn' : 'wish' },
      gained: within,
      isSure: true,
    });
  }
  return changes;
}

function offerOf(
  setting: Setting,
  need: NeedView,
  change: NeedChange,
  gain: number,
  reach: Pick<Offer, 'upTo' | 'otherChanges'>,
): Offer {
  const options = setting.kind.options!.count(gain);
  const doing = describeChange(setting, need, change);
  const words =
    change.to === 'map'
      ? say('{doing} lets the others search up to {options}', { doing, options })
      : reach.otherChanges > 0
        ? say(
            '{doing}, with {count} other change, brings back up to {options}|{doing}, with {count} other changes, brings back up to {options}',
            { doing, options, count: reach.otherChanges },
          )
        : reach.upTo
          ? say('{doing} brings back up to {options}', { doing, options })
          : say('{doing} brings back {options}', { doing, options });
  const delegated = isDelegated(setting.kind, need, change);
  return { ...reach, id: shortDigestOf([need.id, change]), need, change, gain, words, delegated };
}

function describeChange(
  { kind, scene }: Setting,
  { label: need }: NeedView,
  change: NeedChange,
): Phrase {
  switch (change.to) {
    case 'rule':
      return (
        kind.needs?.describeRelaxing?.(change.rule) ??
        say('Changing “{need}” to “{looser}”', {
          need,
          looser: kind.needs!.describeRule(change.rule, scene),
        })
      );
    case 'wish':
      return say('Making “{need}” a nice-to-have', { need });
    case 'withdrawn':
      return say('Taking back “{need}”', { need });
    case 'map':
      return say('Showing what “{need}” rules out', { need });
  }
}
