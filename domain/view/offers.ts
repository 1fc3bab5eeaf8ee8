import { countOf, difference, isEmpty, outside, type Bitset } from '../eligibility/bitset.ts';
import { minimalConflicts, waysOut } from '../eligibility/conflicts.ts';
import { overlapOf } from '../eligibility/tally.ts';
import { blockedBy, isThin } from '../eligibility/verdicts.ts';
import type { Kind } from '../decision/kind.ts';
import { shortDigestOf } from '../records/digest.ts';
import { say, type Phrase } from '../words/phrase.ts';
import type { Setting } from './known-needs.ts';
import type { DecisionView } from './room-view.ts';
import type { Change, NeedView, Offer, ProposalView, Situation } from './decision-state.ts';
import { inFull, isBinding, isQuiet } from './situation.ts';
import { verdictsOfRule } from './verdict-cache.ts';

type NeedChange = Exclude<Change, { to: 'writes' }>;

/** For a room that cannot move on: what is in conflict, and what this member could change. */
export async function waysOn(
  setting: Setting,
  needs: readonly NeedView[],
  situation: Situation,
  proposals: readonly ProposalView[],
): Promise<Pick<DecisionView, 'conflicts' | 'offers'>> {
  const binding = needs.filter(isBinding);
  const isImpasse = situation === 'impasse';
  return {
    conflicts: () =>
      (isImpasse ? minimalConflicts(setting.options.size, blockedByEach(binding)) : []).map((set) =>
        set.map((position) => binding[position]!.id),
      ),
    offers: [
      ...(isImpasse ? offersOfKind(setting, binding) : []),
      ...(await offersOnNeeds(setting, binding, situation)),
      ...(await offersOnPlans(setting, proposals)),
    ],
  };
}

function blockedByEach(needs: readonly NeedView[]): Bitset[] {
  return needs.map(inFull).map(blockedBy);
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
async function offersOnNeeds(
  setting: Setting,
  binding: readonly NeedView[],
  situation: Situation,
): Promise<Offer[]> {
  if (situation !== 'impasse' && situation !== 'stuck') return [];
  const { size } = setting.options;
  const mine = binding.filter((need) => need.mine);
  if (mine.length === 0) return [];
  const blocked = blockedByEach(binding);
  const { once, twice } = overlapOf(size, blocked);
  const screened = outside(
    size,
    binding.map((need) => need.verdicts.unscreened),
  );

  const offersOn = async (
    need: NeedView,
    within: Bitset,
    otherChanges: number,
  ): Promise<Offer[]> => {
    const changes = await changesThatHelp(setting, need, within);
    return changes.map(({ change, gained }) =>
      offerOf(setting, need, change, countOf(gained), {
        otherChanges,
        upTo: otherChanges > 0 || !isEmpty(difference(gained, screened)),
      }),
    );
  };

  const alone = await Promise.all(
    mine.map((need) => offersOn(need, difference(blockedBy(inFull(need)), twice), 0)),
  );
  const open = size - countOf(once);
  const stepsUp = mine
    .filter((need) => situation === 'stuck' && isQuiet(need))
    .map((need) => offerOf(setting, need, { to: 'map' }, open, { otherChanges: 0, upTo: true }));
  const offers = [...stepsUp, ...alone.flat()];
  if (offers.length > 0) return offers;

  const way = waysOut(size, blocked).find(({ needs: involved }) =>
    involved.some((position) => binding[position]!.mine),
  );
  const myPart = way?.needs.map((position) => binding[position]!).filter((need) => need.mine) ?? [];
  const parts = myPart.map((need) => offersOn(need, way!.options, way!.needs.length - 1));
  return (await Promise.all(parts)).flat();
}

/** Where proposals are plans and each is ruled out: this member's part in opening one again. */
async function offersOnPlans(
  setting: Setting,
  proposals: readonly ProposalView[],
): Promise<Offer[]> {
  const { kind, scene } = setting;
  const plan = proposals.at(-1);
  if (!kind.process.judge || !plan || proposals.some(({ stage }) => stage !== 'closed')) return [];
  const against = plan.answers.filter(({ answer }) => answer === 'out').map(({ need }) => need);
  const otherChanges = against.length - 1;

  const offers: Offer[] = [];
  for (const need of against.filter(({ mine, source }) => mine && source.from !== 'terms')) {
    let change: NeedChange = { to: 'wish' };
    for (const rule of need.test?.by === 'rule'
      ? kind.needs!.relaxations(need.test.rule, scene)
      : []) {
      if ((await kind.process.judge?.(rule, plan.content, scene, scene.self)) === 'out') continue;
      change = { to: 'rule', rule };
      break;
    }
    const offer = offerOf(setting, need, change, 1, { otherChanges, upTo: otherChanges > 0 });
    const doing = describeChange(setting, need, change);
    const words =
      otherChanges > 0
        ? say('{doing} is your part in letting this plan through', { doing })
        : say('{doing} leaves no need against this plan', { doing });
    offers.push({ ...offer, id: shortDigestOf([offer.id, plan.id]), words });
  }
  return offers;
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
): Promise<{ change: NeedChange; gained: Bitset }[]> {
  if (countOf(within) === 0) return [];
  const changes: { change: NeedChange; gained: Bitset }[] = [];

  for (const rule of need.test?.by === 'rule'
    ? kind.needs!.relaxations(need.test.rule, scene)
    : []) {
    // The room will go by what a private need publishes, so the offer must too.
    const published = need.source.from === 'effect' ? (kind.needs?.conceal?.(rule) ?? rule) : rule;
    const verdicts = await verdictsOfRule(kind, published, scene.world);
    const gained = difference(within, blockedBy({ verdicts, thin: isThin(verdicts) }));
    if (countOf(gained) === 0) continue;
    changes.push({ change: { to: 'rule', rule }, gained });
    break;
  }
  if (need.source.from !== 'terms') {
    changes.push({
      change: { to: need.test?.by === 'veto' ? 'withdrawn' : 'wish' },
      gained: within,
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
