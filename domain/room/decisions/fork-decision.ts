import type { Decision, Responses } from './decision.ts';

function mapValues<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  copy: (value: Value) => Value,
): Map<Key, Value> {
  return new Map([...map].map(([key, value]) => [key, copy(value)]));
}

/** A copy to fold on with. Responses are shared, and copied when one changes. */
export function forkDecision(decision: Decision): Decision {
  return {
    ...decision,
    entries: decision.entries.slice(),
    needs: new Map(decision.needs),
    answers: mapValues(decision.answers, (byOption) => mapValues(byOption, (by) => new Map(by))),
    likes: mapValues(decision.likes, (members) => new Set(members)),
    parts: new Map(decision.parts),
    ready: new Set(decision.ready),
    everReady: new Set(decision.everReady),
    proposals: decision.proposals.fork(),
    responses: decision.responses.fork(),
    agreements: decision.agreements.map((round) => [...round]),
    accepted: decision.accepted.slice(),
  };
}

export function forkResponses(responses: Responses): Responses {
  return {
    ...responses,
    stances: new Map(responses.stances),
    recommendations: new Map(responses.recommendations),
    passOvers: new Map(responses.passOvers),
    follows: new Map(responses.follows),
    voters: mapValues(responses.voters, (members) => new Set(members)),
  };
}
