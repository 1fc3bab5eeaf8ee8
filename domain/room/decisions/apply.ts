import { setIfUndefined } from 'lib0/map';
import type { KindRules } from '../../decision/base.ts';
import { shortDigestOf } from '../../records/digest.ts';
import type { MemberId } from '../../records/ids.ts';
import { isByPerson, type Counted, type Ledger } from '../ledger.ts';
import { ForkableMap } from '../resuming/forkable-map.ts';
import type { BodyOf, DecisionBody, NeedTest } from './bodies.ts';
import { proposalIdOf } from './consent.ts';
import { agreementOf, roundOf, wasAsked, type Decision } from './decision.ts';
import { parseOnce } from './parse-once.ts';
import { applyResponse, endTurn, forgetGoingAhead } from './apply-response.ts';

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
    everReady: new Set(),
    proposals: new ForkableMap(),
    responses: new ForkableMap(),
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

const idsOfBodies = new WeakMap<object, string>() as Map<object, string>;
const idOnce = (body: object, make: () => string): string =>
  setIfUndefined(idsOfBodies, body, make);

/** `content` is the body's own, as its kind's schema reads it. */
export function proposalIdIn(body: BodyOf<'proposal.make'>, content: unknown): string {
  return idOnce(body, () => proposalIdOf(body.decision, body.round, content));
}

/** Changes the decision by one record, and says whether the record had any effect. */
export function apply(decision: Decision, record: Counted<Ordinary>, ledger: Ledger): boolean {
  const { body, member } = record;
  const byPerson = isByPerson(record);

  switch (body.type) {
    case 'decision.entry': {
      const entry = parseOnce(decision.kind.schemas.entry, body.entry);
      if (entry !== undefined) decision.entries.push({ ...record, body: entry });
      return entry !== undefined;
    }
    case 'decision.reopen': {
      const isCurrent = body.round === decision.agreements.length - 1;
      const mayReopen = decision.agreements
        .at(-1)!
        .some(
          (each) =>
            ledger.sees(record.id, each.record) &&
            (record.version === 1 || record.byOrganiser || wasAsked(each, member)),
        );
      if (!byPerson || !isCurrent || !mayReopen) return false;
      decision.agreements.push([]);
      decision.ready.clear();
      decision.everReady.clear();
      return true;
    }
    case 'decision.restore': {
      // It takes a reopening back, unless something has been agreed since.
      const isOpen = body.round === roundOf(decision) && !agreementOf(decision);
      const mayRestore = decision.kind.process.restoresOnWithdrawal && record.byOrganiser;
      if (!byPerson || !mayRestore || !isOpen || body.round === 0) return false;
      decision.agreements.pop();
      for (const { id, round } of decision.proposals.values()) {
        if (round !== body.round) continue;
        decision.proposals.delete(id);
        decision.responses.delete(id);
      }
      return true;
    }
    case 'decision.part':
      if (byPerson) decision.parts.set(member, body.part);
      if (byPerson && body.part === 'follows') endTurn(decision, member);
      return byPerson;
    case 'decision.ready':
      if (body.ready) endTurn(decision, member);
      else decision.ready.delete(member);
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
      const byOption = setIfUndefined(decision.answers, body.need, () => new Map());
      setIfUndefined(byOption, body.option, () => new Map()).set(member, body.verdict);
      return true;
    }
    case 'option.like':
      toggle(
        setIfUndefined(decision.likes, body.option, () => new Set<MemberId>()),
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
      if (!mayWithdraw || !decision.proposals.delete(body.proposal)) return false;
      if (record.version > 1) forgetGoingAhead(decision, body.proposal);
      return true;
    }
    default:
      return applyResponse(decision, { ...record, body }, ledger);
  }
}

function toggle<Item>(set: Set<Item>, item: Item, on: boolean): void {
  if (on) set.add(item);
  else set.delete(item);
}
