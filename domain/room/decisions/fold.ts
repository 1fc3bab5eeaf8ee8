import type { KindRules } from '../../decision/base.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import type { Counted, Ledger } from '../ledger.ts';
import { judgeAgreement, outranks, type AgreementRecord } from './agreements.ts';
import { apply, newDecision } from './apply.ts';
import { DecisionBodySchema, type DecisionBody } from './bodies.ts';
import { type Agreement, type Decision, startsOutOf } from './decision.ts';
import { parseOnce } from './parse-once.ts';

export const MOST_DECISIONS = 50;

/** Judging an agreement folds its past again, so a member gets only so many in a room. */
export const MOST_AGREEMENTS = 100;

/** All that one decision takes from the others. */
const MILESTONES = new Set(['decision.open', 'decision.reopen', 'agreement']);

type Kinds = ReadonlyMap<string, KindRules>;
type Judge = (record: AgreementRecord) => Agreement | undefined;
type Judgements = Map<RecordId, Agreement | undefined>;

const bodiesOf = new WeakMap<Ledger, Counted<DecisionBody>[]>();

export function decisionRecordsIn(ledger: Ledger): readonly Counted<DecisionBody>[] {
  if (!bodiesOf.has(ledger)) {
    const records = ledger.records.flatMap((record) => {
      const body = 'decision' in record.body && parseOnce(DecisionBodySchema, record.body);
      return body ? [{ ...record, body }] : [];
    });
    bodiesOf.set(ledger, records);
  }
  return bodiesOf.get(ledger)!;
}

/** For the first record of each room: its last fold's judgements, which seldom change. */
const lastFold = new WeakMap<Counted, { ledger: Ledger; kinds: Kinds; judged: Judgements }>();

/** The room's decisions in the order they were opened, without any of a kind not in `kinds`. */
export function foldDecisions(ledger: Ledger, kinds: Kinds): Decision[] {
  const records = decisionRecordsIn(ledger);
  const approved = new Map<string, string>(
    records.flatMap(({ id, body }) =>
      body.type === 'proposal.approve' ? [[id, body.digest]] : [],
    ),
  );
  const known = judgementsStillTrue(ledger, kinds);
  const judged: Judgements = new Map();
  const tries = new Map<MemberId, number>();

  function judgeAnew(record: AgreementRecord): Agreement | undefined {
    const past = records.filter(
      ({ id, body }) =>
        (body.decision === record.body.decision || MILESTONES.has(body.type)) &&
        ledger.sees(record.id, id),
    );
    const then = foldRecords(past, ledger, kinds, (earlier) => judged.get(earlier.id));
    return judgeAgreement(record, then, ledger);
  }

  const decisions = foldRecords(records, ledger, kinds, (record) => {
    const { id, member, body } = record;
    if (!body.approvals.some((approval) => approved.get(approval) === body.digest))
      return undefined;
    tries.set(member, (tries.get(member) ?? 0) + 1);
    if (tries.get(member)! > MOST_AGREEMENTS) return undefined;
    // A judgement rests on those before it, so none is reused after one that had to be made anew.
    if (!known.has(id)) known.clear();
    judged.set(id, known.has(id) ? known.get(id) : judgeAnew(record));
    return judged.get(id);
  });
  lastFold.set(ledger.records[0]!, { ledger, kinds, judged });
  return decisions;
}

/** A judgement holds while its past is the same, and nobody has gone. */
function judgementsStillTrue(ledger: Ledger, kinds: Kinds): Judgements {
  const last = lastFold.get(ledger.records[0]!);
  if (!last?.judged.size || last.kinds.size !== kinds.size) return new Map();
  const before = new Set(last.ledger.records);
  const added = ledger.records.filter((record) => !before.has(record));
  const agreements = [...last.judged.keys()];
  const hasOnlyGrown =
    before.size + added.length === ledger.records.length &&
    !added.some(({ id }) => agreements.some((agreement) => ledger.sees(agreement, id))) &&
    [...ledger.members].every(([id, { goneBy }]) => last.ledger.members.get(id)?.goneBy === goneBy);
  return new Map(hasOnlyGrown ? last.judged : []);
}

function foldRecords(
  records: readonly Counted<DecisionBody>[],
  ledger: Ledger,
  kinds: Kinds,
  judge: Judge,
): Decision[] {
  const decisions = new Map<string, Decision>();
  for (const record of records) {
    const { body } = record;
    const decision = decisions.get(body.decision);

    if (body.type === 'decision.open') {
      const kind = kinds.get(body.kind);
      if (decision || !kind || !record.byOrganiser || decisions.size >= MOST_DECISIONS) continue;
      const opened = newDecision(body.decision, kind, body.title);
      for (const member of ledger.members.values())
        if (startsOutOf(opened.id, member)) opened.parts.set(member.id, 'out');
      opened.accepted.push(record);
      decisions.set(opened.id, opened);
    } else if (body.type === 'agreement') {
      const round = decision?.kind.process.settles ? decision.agreements[body.round] : undefined;
      const agreement = round && judge({ ...record, body });
      if (!agreement) continue;
      if (round[0] && outranks(agreement, round[0])) round.unshift(agreement);
      else round.push(agreement);
      if (round[0] === agreement) decision!.accepted.push(record);
    } else if (decision && apply(decision, record as Counted<typeof body>, ledger)) {
      decision.accepted.push(record);
    }
  }
  return [...decisions.values()];
}
