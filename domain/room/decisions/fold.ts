import { setIfUndefined } from 'lib0/map';
import type { KindRules } from '../../decision/base.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import type { Counted, Ledger } from '../ledger.ts';
import { ForkableMap } from '../resuming/forkable-map.ts';
import { ResumableFold } from '../resuming/resumable-fold.ts';
import { judgeAgreement, outranks, type AgreementRecord } from './agreements.ts';
import { apply, newDecision } from './apply.ts';
import { DecisionBodySchema, type DecisionBody } from './bodies.ts';
import { type Agreement, type Decision, startsOutOf } from './decision.ts';
import { forkDecision } from './fork-decision.ts';
import { parseOnce } from './parse-once.ts';

export const MOST_DECISIONS = 50;

/** Judging an agreement folds its past again, so a member gets only so many in a room. */
export const MOST_AGREEMENTS = 100;

/** All that one decision takes from the others. */
const MILESTONES = new Set(['decision.open', 'decision.reopen', 'decision.restore', 'agreement']);

type Kinds = ReadonlyMap<string, KindRules>;
type Judge = (record: AgreementRecord) => Agreement | undefined;
type Judgements = Map<RecordId, Agreement | undefined>;

const parsedRecords = new WeakMap<Counted, Counted<DecisionBody> | undefined>() as Map<
  Counted,
  Counted<DecisionBody> | undefined
>;

/** The same object each time, so that a later fold can tell what it has met before. */
function asDecisionRecord(record: Counted): Counted<DecisionBody> | undefined {
  return setIfUndefined(parsedRecords, record, () => {
    const body = 'decision' in record.body && parseOnce(DecisionBodySchema, record.body);
    return body ? { ...record, body } : undefined;
  });
}

/** What the records so far say of every decision. */
class Decisions {
  byId = new Map<string, Decision>();
  /** The digest that each approval names. */
  approved = new ForkableMap<string, string>();
  tries = new Map<MemberId, number>();
  judged: Judgements = new Map();
  /** The others are shared with an earlier state. */
  readonly #own = new Set<string>();

  toChange(id: string): Decision | undefined {
    const decision = this.byId.get(id);
    if (!decision || this.#own.has(id)) return decision;
    this.#own.add(id);
    return this.byId.set(id, forkDecision(decision)).get(id);
  }

  fork(): Decisions {
    return Object.assign(new Decisions(), {
      byId: new Map(this.byId),
      approved: this.approved.fork(),
      tries: new Map(this.tries),
      judged: new Map(this.judged),
    });
  }
}

interface LastFold {
  readonly ledger: Ledger;
  readonly kinds: Kinds;
  readonly judged: Judgements;
  readonly resumable: ResumableFold<Decisions>;
}

/** For the first record of each room. */
const lastFold = new WeakMap<Counted, LastFold>();

/** The room's decisions in the order they were opened, without any of a kind not in `kinds`. */
export function foldDecisions(ledger: Ledger, kinds: Kinds): Decision[] {
  const found = lastFold.get(ledger.records[0]!);
  const last = found?.kinds.size === kinds.size ? found : undefined;
  // A change of membership can bear on any record, so it starts the fold again.
  const resumable =
    last?.ledger.roster === ledger.roster ? last.resumable : new ResumableFold<Decisions>();
  let known: Judgements | undefined;

  function judgeAnew(record: AgreementRecord, { judged }: Decisions): Agreement | undefined {
    const then = new Decisions();
    for (const earlier of ledger.records.flatMap((each) => asDecisionRecord(each) ?? [])) {
      const { decision, type } = earlier.body;
      const bearsOnIt = decision === record.body.decision || MILESTONES.has(type);
      if (bearsOnIt && ledger.sees(record.id, earlier.id))
        take(then, earlier, ledger, kinds, ({ id }) => judged.get(id));
    }
    return judgeAgreement(record, [...then.byId.values()], ledger);
  }

  function judge(record: AgreementRecord, state: Decisions): Agreement | undefined {
    const { id, member, body } = record;
    const { approved, tries, judged } = state;
    if (!body.approvals.some((approval) => approved.get(approval) === body.digest))
      return undefined;
    tries.set(member, (tries.get(member) ?? 0) + 1);
    if (tries.get(member)! > MOST_AGREEMENTS) return undefined;
    known ??= judgementsStillTrue(ledger, last);
    // A judgement rests on those before it, so none is reused after one that had to be made anew.
    if (!known.has(id)) known.clear();
    judged.set(id, known.has(id) ? known.get(id) : judgeAnew(record, state));
    return judged.get(id);
  }

  const { byId, judged } = resumable.run(
    ledger.records,
    () => new Decisions(),
    (state, counted) => {
      const record = asDecisionRecord(counted);
      if (record) take(state, record, ledger, kinds, (agreement) => judge(agreement, state));
    },
  );
  lastFold.set(ledger.records[0]!, { ledger, kinds, judged, resumable });
  return [...byId.values()];
}

/** A judgement holds while its past is the same, and nobody has gone. */
function judgementsStillTrue(ledger: Ledger, last: LastFold | undefined): Judgements {
  if (!last?.judged.size) return new Map();
  const before = new Set(last.ledger.records);
  const added = ledger.records.filter((record) => !before.has(record));
  const agreements = [...last.judged.keys()];
  const hasOnlyGrown =
    before.size + added.length === ledger.records.length &&
    !added.some(({ id }) => agreements.some((agreement) => ledger.sees(agreement, id))) &&
    [...ledger.members].every(([id, { goneBy }]) => last.ledger.members.get(id)?.goneBy === goneBy);
  return new Map(hasOnlyGrown ? last.judged : []);
}

function take(
  state: Decisions,
  record: Counted<DecisionBody>,
  ledger: Ledger,
  kinds: Kinds,
  judge: Judge,
): void {
  const { body } = record;
  const decision = state.toChange(body.decision);
  if (body.type === 'proposal.approve') state.approved.set(record.id, body.digest);

  if (body.type === 'decision.open') {
    const kind = kinds.get(body.kind);
    if (decision || !kind || !record.byOrganiser || state.byId.size >= MOST_DECISIONS) return;
    const opened = newDecision(body.decision, kind, body.title);
    for (const member of ledger.members.values())
      if (startsOutOf(opened.id, member)) opened.parts.set(member.id, 'out');
    opened.accepted.push(record);
    state.byId.set(opened.id, opened);
  } else if (body.type === 'agreement') {
    // An agreement stands against a restoring that had not seen it, so its round may be gone.
    const hasRound = decision?.kind.process.settles && body.round <= decision.agreements.length;
    const agreement = hasRound && judge({ ...record, body });
    if (!agreement) return;
    const round = (decision.agreements[body.round] ??= []);
    if (round[0] && outranks(agreement, round[0])) round.unshift(agreement);
    else round.push(agreement);
    if (round[0] === agreement) decision.accepted.push(record);
  } else if (decision && apply(decision, record as Counted<typeof body>, ledger)) {
    decision.accepted.push(record);
  }
}
