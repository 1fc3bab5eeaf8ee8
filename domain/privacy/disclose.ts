import { countInBoth, countOf, emptyBitset } from '../eligibility/bitset.ts';
import { allAnswering, answerAt, isThin, type Verdicts } from '../eligibility/verdicts.ts';
import { canonical } from '../records/digest.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import type { SlotWrite } from '../room/ledger.ts';
import { concealedTest, isQuestion, testAsRead, verdictsOfTest } from '../view/known-needs.ts';
import { answerForPlan } from '../view/proposals.ts';
import type { DecisionView, RoomView } from '../view/room-view.ts';
import { nameOfPool, poolOf } from '../view/situation.ts';
import { clearingLeft } from './budget.ts';
import { fingerprintBytesFor } from './fingerprints.ts';
import { coverEverything } from './cover-everything.ts';
import { positionOfTarget, type Coverage } from './coverage.ts';
import { bandOf, type Effect, type KeptNeed, type PrivateNeed } from './effect.ts';
import { search } from './search.ts';

type NeedWrite = SlotWrite & { shown: Effect; kept: KeptNeed };

/** The next version of a private need's slot: the need sealed, and the effect that its rung allows. */
export async function disclose(decision: DecisionView, need: PrivateNeed): Promise<NeedWrite> {
  const { kind, options, scene } = decision;
  const test = concealedTest(kind, await testAsRead(decision, need.kept));
  const isQuiet = need.kept.rung === 'quiet';
  const isSilent =
    isQuiet && test.by === 'rule' && kind.needs?.speaksOnlyByBallot?.(test.rule, scene);
  const verdicts = isSilent
    ? allAnswering(options.size, 'unscreened')
    : await verdictsOfTest(decision, test, need.kept.told);
  const others = decision.allNeeds.filter(
    ({ source }) => source.from !== 'effect' || source.own?.slot !== need.slot,
  );
  let { kept } = need;
  const state = scene.takingPart.includes(scene.self) ? kept.state : 'withdrawn';
  const pool = isQuiet ? poolOf(options.size, others) : emptyBitset(0);
  const isScreening = test.by === 'agent' && countInBoth(pool, verdicts.unscreened) > 0;
  if (!kept.band && countOf(pool) > 0 && !isScreening) {
    const band = bandOf(countInBoth(pool, verdicts.out) / countOf(pool));
    kept = { ...kept, band, thin: isThin(verdicts) };
  }

  const thin = isQuiet ? (kept.thin ?? false) : isThin(verdicts);
  const isSearching = state === 'active' && isQuiet && test.by !== 'veto' && !decision.agreement;
  let isDry = false;
  if (isSearching && kind.process.picks)
    ({ kept, isDry } = search(decision.publicOrder, kept, { verdicts, thin }, others));

  const shown: Effect = {
    type: 'need',
    decision: decision.id,
    state,
    required: kept.required,
    rung: kept.rung,
    band: kept.band,
    topic: kept.topic,
    thin,
    ...(!isQuiet && isQuestion(decision, test, verdicts) && { isQuestion: true }),
    coverage:
      state === 'withdrawn' ? { answers: [] } : await coverageOf(decision, kept, test, verdicts),
    spent: isQuiet && !isSilent && clearingLeft(kept) <= 0,
    dry: isDry ? nameOfPool(pool) : undefined,
  };
  const usual = { kept, shown };
  const told = (state === 'active' && kind.process.disclose?.(usual, verdicts, decision)) || usual;
  return { name: need.slot, shown: told.shown, kept: padded(told.kept, options.size) };
}

/** An agent-only need has nothing to show at first, so every quiet need begins by showing that. */
export async function introduce(
  decision: DecisionView,
  slot: string,
  draft: Pick<KeptNeed, 'text' | 'test' | 'required' | 'rung' | 'byAgentAt' | 'told'>,
): Promise<SlotWrite[]> {
  const kept: KeptNeed = {
    ...draft,
    type: 'need',
    decision: decision.id,
    state: 'active',
    edit: 0,
    examined: [],
    answered: [],
    dryPools: [],
    granted: 0,
  };
  const write = await disclose(decision, { slot, kept });
  if (kept.rung !== 'quiet' || (kept.test.by === 'agent' && !kept.told)) return [write];
  const blank = await disclose(decision, {
    slot,
    kept: { ...kept, test: { by: 'agent' }, told: undefined },
  });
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

  for (const target of isQuiet ? kept.examined : []) {
    const option = positionOfTarget(options, target);
    const answer = option < 0 ? 'unscreened' : answerAt(verdicts, option);
    if (answer !== 'unscreened') coverage.answers.push([...target, answer]);
  }
  const plans = decision.agreement ? [decision.agreement.proposed] : decision.proposals;
  for (const plan of kind.process.judge && !isQuiet ? plans : []) {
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
  const heldBytes = 2 * (told?.map?.low.length ?? 0) + (told?.fingerprints?.length ?? 0);
  const mapBytes = Math.max(0, 2 * Math.ceil(size / 8) + fingerprintBytesFor(size) - heldBytes);
  const varying = new TextEncoder().encode(canonical([text, test, told?.answers])).length;
  const step = 1024;
  return { ...kept, padding: new Uint8Array(mapBytes + step - (varying % step)) };
}
