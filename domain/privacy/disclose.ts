import type { Chance } from '../chance.ts';
import { countInBoth, countOf, emptyBitset, type Bitset } from '../eligibility/bitset.ts';
import { answerAt, isThin, type Verdicts } from '../eligibility/verdicts.ts';
import { canonical } from '../records/digest.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import type { SlotWrite } from '../room/ledger.ts';
import { concealedTest, verdictsOfTest } from '../view/known-needs.ts';
import { answerForPlan } from '../view/proposals.ts';
import type { DecisionView, RoomView } from '../view/room-view.ts';
import type { ProposalView } from '../view/decision-state.ts';
import { nameOfPool, poolOf } from '../view/situation.ts';
import { answersLeft, clearingLeft } from './budget.ts';
import { coverEverything } from './cover-everything.ts';
import { positionOfTarget, targetAt, type Coverage, type Target } from './coverage.ts';
import type { Band, Effect, KeptNeed, PrivateNeed } from './effect.ts';
import { search } from './search.ts';

type NeedWrite = SlotWrite & { shown: Effect; kept: KeptNeed };

/** The next version of a private need's slot: the need sealed, and the effect that its rung allows. */
export async function disclose(decision: DecisionView, need: PrivateNeed): Promise<NeedWrite> {
  const { kind, options } = decision;
  const test = concealedTest(kind, need.kept.test);
  const verdicts = await verdictsOfTest(decision, test, need.kept.told);
  const others = decision.needs.filter(
    ({ source }) => source.from !== 'effect' || source.own?.slot !== need.slot,
  );
  // A need that shows every verdict, and has its band, searches nothing.
  const isSearching = need.kept.rung === 'quiet' || !need.kept.band;
  const pool = isSearching ? poolOf(options.size, others) : emptyBitset(0);
  let { kept } = need;
  if (!kept.band && countOf(pool) > 0 && countInBoth(pool, verdicts.unscreened) === 0)
    kept = { ...kept, band: bandOf(verdicts, pool), thin: isThin(verdicts) };

  const isActive = kept.state === 'active';
  const isQuiet = kept.rung === 'quiet';
  const thin = isQuiet ? (kept.thin ?? false) : isThin(verdicts);
  if (isActive && isQuiet && kept.required)
    kept = { ...kept, answered: await answerProposals(decision, kept, test, verdicts) };
  let isDry = false;
  if (isActive && isQuiet && !kind.process.judge && !decision.agreement)
    ({ kept, isDry } = search(options, kept, { verdicts, thin }, others));

  const shown: Effect = {
    type: 'need',
    decision: decision.id,
    state: kept.state,
    required: kept.required,
    rung: kept.rung,
    band: kept.band,
    topic: kept.topic,
    thin,
    coverage:
      kept.state === 'withdrawn'
        ? { answers: [] }
        : await coverageOf(decision, kept, test, verdicts),
    spent: isQuiet && clearingLeft(kept) <= 0,
    dry: isDry ? nameOfPool(pool) : undefined,
  };
  const told = kind.process.disclose?.({ kept, shown }, verdicts, decision) ?? { kept, shown };
  return { name: need.slot, shown: told.shown, kept: padded(told.kept, options.size) };
}

/** An agent-only need has nothing to show at first, so every quiet need begins by showing that. */
export async function introduce(
  decision: DecisionView,
  slot: string,
  draft: Pick<KeptNeed, 'text' | 'test' | 'required'>,
  chance: Chance,
): Promise<SlotWrite[]> {
  const kept: KeptNeed = {
    ...draft,
    type: 'need',
    decision: decision.id,
    state: 'active',
    edit: 0,
    seed: new DataView(chance.randomBytes(4).slice().buffer).getUint32(0),
    // To rule one option out for everyone is to say which.
    rung: draft.test.by === 'veto' ? 'map' : 'quiet',
    examined: [],
    answered: [],
    dryPools: [],
    granted: 0,
  };
  const write = await disclose(decision, { slot, kept });
  if (kept.rung !== 'quiet' || kept.test.by === 'agent') return [write];
  const blank = await disclose(decision, { slot, kept: { ...kept, test: { by: 'agent' } } });
  return [{ ...write, shown: blank.shown }, write];
}

/** The refreshes that this member's private needs are due, in every decision. */
export async function dueEffects(room: RoomView): Promise<SlotWrite[]> {
  const writes: SlotWrite[] = [];
  for (const { view } of room.decisions) {
    for (const need of view?.privateNeeds ?? []) {
      const write = await disclose(view!, need);
      const hasSpent = clearingLeft(write.kept) < clearingLeft(need.kept);
      if (!hasSpent && canonical(write.shown) === canonical(need.shown)) continue;
      // One at a time in a decision, so that each of a member's needs builds on the others.
      writes.push(write);
      break;
    }
  }
  return writes;
}

export function bandOf(verdicts: Verdicts, pool: Bitset): Band {
  const share = countInBoth(pool, verdicts.out) / Math.max(1, countOf(pool));
  return share < 1 / 3 ? 'few' : share < 2 / 3 ? 'half' : 'most';
}

function proposalsOf({ kind, agreement, proposals }: DecisionView): readonly ProposalView[] {
  return agreement ? [agreement.proposed] : kind.process.hasBallots ? proposals : [];
}

/** Spends one answer on each proposal that the need has not spoken on, while any are left. */
async function answerProposals(
  decision: DecisionView,
  kept: KeptNeed,
  test: NeedTest,
  verdicts: Verdicts,
): Promise<Target[]> {
  const given = new Set([...kept.examined, ...kept.answered].map((target) => target.join(' ')));
  const due: Target[] = [];
  for (const proposal of proposalsOf(decision)) {
    const { option, digest, stage } = proposal;
    const target: Target = option === undefined ? [digest, ''] : targetAt(decision.options, option);
    if (given.has(target.join(' ')) || stage === 'closed') continue;
    const answer =
      option === undefined
        ? await answerForPlan(decision, test, proposal, kept.told)
        : answerAt(verdicts, option);
    if (answer !== 'unscreened') due.push(target);
  }
  return [...kept.answered, ...due.slice(0, Math.max(0, answersLeft(kept)))];
}

async function coverageOf(
  decision: DecisionView,
  kept: KeptNeed,
  test: NeedTest,
  verdicts: Verdicts,
): Promise<Coverage> {
  if (test.by === 'veto') return { answers: [], veto: test.option };
  const { kind, options } = decision;
  const isQuiet = kept.rung === 'quiet';
  const coverage: Coverage = isQuiet ? { answers: [] } : coverEverything(options, verdicts);

  const targets = new Map(
    [...kept.examined, ...kept.answered].map((target) => [target.join(' '), target]),
  );
  for (const target of isQuiet ? targets.values() : []) {
    const option = positionOfTarget(options, target);
    const answer = option < 0 ? 'unscreened' : answerAt(verdicts, option);
    if (answer !== 'unscreened') coverage.answers.push([...target, answer]);
  }
  for (const plan of kind.process.picks ? [] : proposalsOf(decision)) {
    if (isQuiet && !targets.has(`${plan.digest} `)) continue;
    const answer = await answerForPlan(decision, test, plan, kept.told);
    if (answer !== 'unscreened') coverage.answers.push([plan.digest, '', answer]);
  }
  // In the order of their ids, as the order they were drawn in would tell more.
  coverage.answers.sort(([a], [b]) => (a < b ? -1 : 1));
  return coverage;
}

/** A record's size must not tell a short need from a long one, or an agent's verdicts from a rule. */
function padded(kept: KeptNeed, size: number): KeptNeed & { padding: Uint8Array } {
  const { text, test, told } = kept;
  const mapBytes = told?.map ? 0 : 2 * Math.ceil(size / 8);
  const varying = new TextEncoder().encode(canonical([text, test, told?.answers])).length;
  const step = 1024;
  return { ...kept, padding: new Uint8Array(mapBytes + step - (varying % step)) };
}
