import type { KindRules } from '../../decision/base.ts';
import { shortDigestOf } from '../../records/digest.ts';
import type { MemberId } from '../../records/ids.ts';
import type { Counted, Ledger } from '../ledger.ts';
import type { BodyOf, DecisionBody, NeedTest } from './bodies.ts';
import { proposalIdOf } from './consent.ts';
import type { Decision, Responses, Stance } from './decision.ts';
import { parseOnce } from './parse-once.ts';

export function newDecision(id: string, kind: KindRules, title: string): Decision {
  return {
    id,
    kind,
    title,
    entries: [],
    needs: new Map(),
    answers: new Map(),
    likes: new Map(),
    parts: new Map(),
    ready: new Set(),
    proposals: new Map(),
    responses: new Map(),
    agreements: [[]],
    accepted: [],
  };
}

export function sharedNeedId(owner: MemberId, name: string): string {
  return shortDigestOf([owner, name]);
}

/** A test whose rule, if it has one, fits its kind. */
export function checkedTest(kind: KindRules, test: NeedTest): NeedTest | undefined {
  if (test.by !== 'rule') return test;
  const rule = kind.schemas.rule && parseOnce(kind.schemas.rule, test.rule);
  return rule === undefined ? undefined : { by: 'rule', rule };
}

type Ordinary = Exclude<DecisionBody, BodyOf<'decision.open' | 'agreement'>>;

const idsOfBodies = new WeakMap<object, string>();
const idOnce = (body: object, make: () => string): string => entryOf(idsOfBodies, body, make);

/** `content` is the body's own, as its kind's schema reads it. */
export function proposalIdIn(body: BodyOf<'proposal.make'>, content: unknown): string {
  return idOnce(body, () => proposalIdOf(body.decision, body.round, content));
}

/** Changes the decision by one record, and says whether the record had any effect. */
export function apply(decision: Decision, record: Counted<Ordinary>, ledger: Ledger): boolean {
  const { body, member } = record;
  const byPerson = record.role === 'person' && !record.throughAgent;

  switch (body.type) {
    case 'decision.entry': {
      const entry = parseOnce(decision.kind.schemas.entry, body.entry);
      if (entry !== undefined) decision.entries.push({ ...record, body: entry });
      return entry !== undefined;
    }
    case 'decision.reopen': {
      const isCurrent = body.round === decision.agreements.length - 1;
      const sawAgreement = decision.agreements
        .at(-1)!
        .some((each) => ledger.sees(record.id, each.record));
      if (!byPerson || !isCurrent || !sawAgreement) return false;
      decision.agreements.push([]);
      decision.ready.clear();
      return true;
    }
    case 'decision.part':
      if (byPerson) decision.parts.set(member, body.part);
      return byPerson;
    case 'decision.ready':
      toggle(decision.ready, member, body.ready);
      return true;
    case 'need.set': {
      const test = checkedTest(decision.kind, body.test);
      if (!test || test.by === 'agent') return false;
      const id = idOnce(body, () => sharedNeedId(member, body.name));
      const { name, text, required, state } = body;
      decision.needs.set(id, { id, name, owner: member, text, test, required, state });
      return true;
    }
    case 'need.answer': {
      if (!byPerson || decision.needs.get(body.need)?.test.by !== 'people') return false;
      const byOption = entryOf(decision.answers, body.need, () => new Map());
      entryOf(byOption, body.option, () => new Map()).set(member, body.verdict);
      return true;
    }
    case 'option.like':
      toggle(
        entryOf(decision.likes, body.option, () => new Set()),
        member,
        body.liked,
      );
      return true;
    case 'proposal.make': {
      const content = parseOnce(decision.kind.schemas.content, body.content);
      if (content === undefined) return false;
      const id = proposalIdIn(body, content);
      if (decision.proposals.has(id)) return false;
      decision.proposals.set(id, {
        id,
        round: body.round,
        content,
        proposer: member,
        note: body.note,
      });
      return true;
    }
    case 'proposal.withdraw': {
      const mayWithdraw =
        record.byOrganiser || decision.proposals.get(body.proposal)?.proposer === member;
      return mayWithdraw && decision.proposals.delete(body.proposal);
    }
    case 'proposal.approve':
      if (!byPerson || !ledger.showsConsent(record, body.digest)) return false;
      takeStance(responsesTo(decision, body.proposal), { ...record, body }, ledger);
      return true;
    case 'proposal.respond': {
      const responses = responsesTo(decision, body.proposal);
      if (body.response === 'recommend') responses.recommendations.set(member, body.note);
      else if (body.response === 'object') takeStance(responses, { ...record, body }, ledger);
      else return retract(responses, record, ledger);
      return true;
    }
    case 'proposal.pass-over': {
      const { passOvers, stances } = responsesTo(decision, body.proposal);
      const silent = body.member as MemberId;
      const answer = stances.get(silent);
      if (!byPerson || (answer && !ledger.sees(record.id, answer.id))) return false;
      const votes = entryOf(passOvers, silent, () => ({
        by: new Set<MemberId>(),
        byOrganiser: false,
      }));
      votes.by.add(member);
      votes.byOrganiser ||= record.byOrganiser;
      return true;
    }
    case 'proposal.unscreened':
      if (!byPerson || !record.byOrganiser) return false;
      responsesTo(decision, body.proposal).unscreenedAllowed = true;
      return true;
  }
}

/**
 * Between two of a member's devices, an objection stands until they have seen it and moved on. An
 * agent's never takes the place of its person's, or it could then lift that as its own.
 */
function takeStance({ stances, passOvers }: Responses, stance: Stance, ledger: Ledger): void {
  const before = stances.get(stance.member);
  const objectionStands =
    before?.body.type === 'proposal.respond' &&
    (stance.body.type === 'proposal.approve'
      ? !ledger.sees(stance.id, before.id)
      : stance.throughAgent && !before.throughAgent);
  if (!objectionStands) stances.set(stance.member, stance);
  passOvers.delete(stance.member);
}

/** Lifting an objection lets the group go ahead, so an agent can lift only one that it made. */
function retract({ stances }: Responses, record: Counted, ledger: Ledger): boolean {
  const before = stances.get(record.member);
  if (!before) return false;
  const isObjection = before.body.type === 'proposal.respond';
  const overstepping = record.throughAgent && !before.throughAgent;
  if (isObjection && (overstepping || !ledger.sees(record.id, before.id))) return false;
  return stances.delete(record.member);
}

function responsesTo(decision: Decision, proposal: string): Responses {
  return entryOf(decision.responses, proposal, () => ({
    stances: new Map(),
    recommendations: new Map(),
    passOvers: new Map(),
    unscreenedAllowed: false,
  }));
}

function entryOf<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

function toggle<Item>(set: Set<Item>, item: Item, on: boolean): void {
  if (on) set.add(item);
  else set.delete(item);
}
