import { dayInWords } from '../../../calendar/wording.ts';
import { money, type Amount } from '../../../money/amount.ts';
import { ok, type Result } from '../../../result.ts';
import { NO_SOLUTION, type Solve } from '../../../solving/solve.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import { describeRule } from '../needs/rule.ts';
import type { TripTypes } from '../types.ts';
import { briefIn, poolOf, readableNeeds, sharedBrief, spendableIn, totalOf } from './brief.ts';
import type { Brief } from './brief.ts';
import { obstacleTo } from './obstacles.ts';
import { findCheapest } from './search.ts';
import { legsOf, nightsOf, placeOnTrip, usableIn, type Placed } from './timetable.ts';

/** A change of this member's own after which some plan passes. It stays on their device. */
export type WayOut = { readonly words: Phrase } & (
  | { readonly setAside: string }
  | { readonly contribute: Amount }
);

export interface Impasse {
  /** It names nobody. */
  readonly cause: Phrase;
  readonly waysOut: readonly WayOut[];
}

/** Each is a search of its own. */
const MOST_NEEDS_TRIED = 12;

/** Why no plan passes the shared needs, and what this member alone could change. */
export async function explainImpasse(
  decision: DecisionView<TripTypes>,
  solve: Solve,
  { causeOnly = false } = {},
): Promise<Result<Impasse>> {
  const { scene } = decision;
  const brief = sharedBrief(decision);
  const { currency, buffer } = brief.settings;
  const gap = gapInCatalogue(brief);
  if (gap) return ok({ cause: gap, waysOut: [] });

  const least = await leastCostOf(brief, solve);
  if (!least.ok) return least;
  const waysOut: WayOut[] = [];
  const short = least.value + buffer - poolOf(brief.travellers);
  const self = brief.travellers.find(({ id }) => id === scene.self);
  if (self && short > 0 && short < Infinity) {
    const contribute = self.contribution + short;
    const travellers = brief.travellers.map((each) =>
      each === self ? { ...self, contribution: contribute } : each,
    );
    const words = say('Putting in {amount} more makes a plan possible', {
      amount: money(short, currency),
    });
    if (spendableIn({ ...brief, travellers }) >= least.value) waysOut.push({ words, contribute });
  }

  const shared = readableNeeds(decision).filter(({ isPrivate }) => !isPrivate);
  const suspects = shared.filter(({ owner, required }) => required && owner === scene.self);
  for (const need of suspects.slice(0, causeOnly ? 0 : MOST_NEEDS_TRIED)) {
    const without = briefIn(
      scene,
      shared.filter((each) => each !== need),
    );
    const cost = await leastCostOf(without, solve);
    if (!cost.ok) return cost;
    const words = say('Setting “{need}” aside makes a plan possible', {
      need: describeRule(need.rule, brief.items),
    });
    if (cost.value <= spendableIn(without)) waysOut.push({ words, setAside: need.id });
  }

  const cause =
    least.value === Infinity
      ? say('No plan meets all the needs together, at any price. More items could change that.')
      : say('The cheapest plan that meets the needs costs {cost}, and {spendable} can be spent.', {
          cost: money(least.value, currency),
          spendable: money(Math.max(0, spendableIn(brief)), currency),
        });
  return ok({ cause, waysOut });
}

async function leastCostOf(brief: Brief, solve: Solve): Promise<Result<Amount>> {
  const cheapest = await findCheapest(brief, solve);
  if (cheapest.ok) return ok(totalOf(cheapest.value.items, brief.travellers));
  return cheapest.code === NO_SOLUTION.code ? ok(Infinity) : cheapest;
}

/** A night or a leg for which there is nothing, whatever anyone needs. */
function gapInCatalogue(brief: Brief): Phrase | undefined {
  const { items, settings, travellers } = brief;
  const party = travellers.length;
  const usable = usableIn(items, settings, party);
  // Where there is something for it that cannot be used, the cause lies in that item.
  const withCause = (gap: Phrase, isForIt: (placed: Placed) => boolean): Phrase => {
    const near = items.filter((item) => isForIt(placeOnTrip(item, settings)));
    const [cause] = near.flatMap((item) => {
      const why = obstacleTo(item, brief)?.words;
      return why ? say('No plan can have {name}. {why}', { name: item.name, why }) : [];
    });
    return cause ? inTurn([gap, cause]) : gap;
  };
  const night = nightsOf(settings).find(
    (day) => !usable.some(({ nights }) => nights.includes(day)),
  );
  if (night !== undefined) {
    const gap = say('The catalogue has no lodging for {party} on the night of {night}.', {
      party,
      night: dayInWords(night),
    });
    return withCause(gap, ({ nights }) => nights.includes(night));
  }
  const leg = legsOf(settings).find(({ stage }) => !usable.some((each) => each.stage === stage));
  if (!leg) return undefined;
  const gap = say('The catalogue has no transport for {party} from {from} to {to}.', {
    party,
    ...leg,
  });
  return withCause(gap, ({ isJourney, stage = leg.stage }) => isJourney && stage === leg.stage);
}
