import {
  countInBoth,
  countOf,
  has,
  intersection,
  isEmpty,
  outside,
  positionsOf,
  timesHeld,
  type Bitset,
} from '../eligibility/bitset.ts';
import { roundOf, type Decision } from '../room/decisions/decision.ts';
import type { Writes } from '../room/writes.ts';
import type { DecisionState, DrawView, KnownNeed, PublicOrder } from '../view/decision-state.ts';
import {
  bindsQuietly,
  isQuiet,
  nameOfPool,
  passedByAll,
  poolOf,
  unblocked,
} from '../view/situation.ts';
import type { OptionList } from '../decision/options.ts';
import { coversAmong, WANTED } from './cover.ts';
import { bandOf, type Band } from './effect.ts';
import type { Nameless, ShownOf } from './shown.ts';

/** Whatever changes when one person arrives points at them, so private answers come in batches. */
export const FIRST_BATCH = 3;
const LATER_BATCH = 2;

/** Those past the first few stand in for any that a later shared need rules out. */
const MOST_LEADING = 2 * WANTED;
const MOST_OUT = 500;

/** A need that rules out few counts as none, so that the row does not say whether there is one. */
const SHARE_OF: Record<Band, number> = { few: 0, half: 1 / 2, most: 5 / 6 };

type Draw = ShownOf<'draw'>;

function batchesDone({ everReady: { size } }: Decision): number {
  return size < FIRST_BATCH ? 0 : 1 + Math.floor((size - FIRST_BATCH) / LATER_BATCH);
}

/** How many more members must be done before the next draw. */
export function awaitedForDraw(decision: Decision): number {
  return FIRST_BATCH + LATER_BATCH * batchesDone(decision) - decision.everReady.size;
}

/** The latest draw that was due. It goes on ruling out only what a quiet need still does. */
export function viewDraw(
  decision: Decision,
  options: OptionList,
  needs: readonly KnownNeed[],
  draws: readonly Nameless<'draw'>[],
): DrawView | undefined {
  const round = roundOf(decision);
  const wasDue = ({ occasion: [itsRound, batches] }: Draw): boolean =>
    batches > 0 && (itsRound < round || (itsRound === round && batches <= batchesDone(decision)));
  const draw = draws
    .map(({ shown }) => shown)
    .filter(wasDue)
    .sort((a, b) => b.serial - a.serial)[0];
  if (!draw) return undefined;

  const positions = (ids: readonly string[]): number[] =>
    ids.map((id) => options.positionOf(id)).filter((option) => option >= 0);
  const out = quietlyOut(options.size, needs);
  return {
    record: draw,
    lead: positions(draw.lead),
    out: new Set(positions(draw.out).filter((option) => has(out, option))),
    isEmpty: draw.isEmpty && isHopeless(options.size, needs),
  };
}

/** A draw follows each batch, each no that a batch voted on, and the way out of an empty one. */
export function drawDue(decision: DecisionState): Writes[] {
  const { folded, round, draw, closings } = decision;
  const noes = [...closings.values()].filter(({ voters }) => voters >= FIRST_BATCH);
  const occasion: Draw['occasion'] = [round, batchesDone(folded), noes.length];
  const last = draw?.record;
  const isNew =
    !last || last.occasion[0] < round || occasion.some((count, at) => count > last.occasion[at]!);
  if (occasion[1] === 0 || !(isNew || last.isEmpty !== draw!.isEmpty)) return [];

  const serial = (last?.serial ?? 0) + 1;
  const shown: Draw = {
    type: 'draw',
    decision: decision.id,
    serial,
    occasion,
    ...drawFrom(decision),
  };
  return [{ slots: [{ name: `draw ${decision.id} ${serial}`, shown, kept: null }] }];
}

/** It is made in the same way whether or not the room has a private need. */
function drawFrom({
  options,
  allNeeds: needs,
  publicOrder,
}: DecisionState): Pick<Draw, 'band' | 'lead' | 'out' | 'isEmpty'> {
  const { size } = options;
  const pool = poolOf(size, needs);
  const outIds = (among: readonly KnownNeed[]): string[] =>
    idsOf(positionsOf(intersection(pool, quietlyOut(size, among))).slice(0, MOST_OUT));
  const idsOf = (positions: readonly number[]): string[] =>
    positions.map((each) => options.idAt(each));
  const band = bandTogether(size, needs, pool);
  const isEmptyDraw = isHopeless(size, needs);
  if (!publicOrder.merit?.traitsAt)
    return { band, isEmpty: isEmptyDraw, lead: [], out: outIds(needs) };

  const quiet = needs.filter((need) => isQuiet(need) && !need.aside);
  const passedBy = (some: readonly KnownNeed[]): Uint32Array =>
    timesHeld(
      size,
      some.filter((need) => !isVeto(need)).map((need) => passedByAll(size, [need.publicly])),
    );
  const required = needs.filter(bindsQuietly);
  const [support, favour] = [passedBy(required), passedBy(quiet.filter((need) => !need.required))];
  const running = stillRunning(size, pool, required);
  const cleared = publicOrder
    .byMerit()
    .filter((option) => has(running, option) && support[option]! + favour[option]! > 0)
    .sort((a, b) => support[b]! - support[a]! || favour[b]! - favour[a]!);
  const best =
    cleared.length > 0
      ? cleared.filter((option) => support[option] === support[cleared[0]!])
      : plainLead(publicOrder, running);
  const lead = isEmptyDraw ? [] : best.slice(0, MOST_LEADING);
  // Here only vetoes are shown as out. A rule's few verdicts would tell that there is one, and which.
  return { band, isEmpty: isEmptyDraw, lead: idsOf(lead), out: outIds(needs.filter(isVeto)) };
}

/** Without a private need, the lead is what one that passes everything would have cleared. */
function plainLead(order: PublicOrder, running: Bitset): number[] {
  const cover = coversAmong(order, running)(running);
  return order.byMerit().filter((option) => cover.includes(option));
}

function stillRunning(size: number, pool: Bitset, quiet: readonly KnownNeed[]): Bitset {
  const seen = quiet.map((need) => need.publicly);
  return intersection(pool, unblocked(size, seen));
}

function quietlyOut(size: number, needs: readonly KnownNeed[]): Bitset {
  const quiet = needs.filter(bindsQuietly);
  return outside(size, [
    outside(
      size,
      quiet.map((need) => need.publicly.verdicts.out),
    ),
  ]);
}

function isVeto({ source }: KnownNeed): boolean {
  return source.from === 'effect' && source.effect.coverage.veto !== undefined;
}

function bandTogether(size: number, needs: readonly KnownNeed[], pool: Bitset): Band {
  const vetoed =
    countInBoth(pool, quietlyOut(size, needs.filter(isVeto))) / Math.max(1, countOf(pool));
  const left = needs
    .filter((need) => bindsQuietly(need) && !isVeto(need))
    .map(({ source }) => SHARE_OF[(source.from === 'effect' && source.effect.band) || 'few'])
    .reduce((rest, share) => rest * (1 - share), 1 - vetoed);
  return bandOf(1 - left);
}

/** Needs that will say no more by themselves can only ever agree on what they have cleared. */
function isHopeless(size: number, needs: readonly KnownNeed[]): boolean {
  const pool = poolOf(size, needs);
  const quiet = needs.filter(bindsQuietly);
  if (quiet.length === 0 || isEmpty(pool)) return false;
  const name = nameOfPool(pool);
  const finished = quiet.filter(
    ({ source }) => source.from === 'effect' && (source.effect.spent || source.effect.dry === name),
  );
  return (
    countInBoth(
      stillRunning(size, pool, quiet),
      passedByAll(
        size,
        finished.map((need) => need.publicly),
      ),
    ) === 0
  );
}
