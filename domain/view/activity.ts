import type { MemberId } from '../records/ids.ts';
import { checkedTest, proposalIdIn, sharedNeedId } from '../room/decisions/apply.ts';
import type { BodyOf, DecisionBody } from '../room/decisions/bodies.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Counted, Ledger } from '../room/ledger.ts';
import { say, type Phrase, type Quantity } from '../words/phrase.ts';
import { labelOfTest } from './known-needs.ts';
import { describeMembership } from './membership-activity.ts';
import type { DecisionView, RoomView } from './room-view.ts';

/** One line of the trail. Nothing anonymous ever has one. */
export interface Activity {
  readonly id: string;
  readonly at: number;
  readonly member: MemberId;
  readonly throughAgent: boolean;
  readonly words: Phrase;
  /** A refused attempt, which only this member sees. */
  readonly refused?: boolean;
}

export function nameOf(ledger: Ledger, member: string): string {
  return ledger.members.get(member as MemberId)?.name ?? '?';
}

export function deadlineInWords(instant: number): Quantity {
  return {
    instant,
    format: {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    },
  };
}

const trails = new WeakMap<RoomView, Activity[]>();

/** Newest first. */
export function activityOf(room: RoomView): readonly Activity[] {
  if (!trails.has(room)) trails.set(room, withRefusals(room, signedActivity(room)).reverse());
  return trails.get(room)!;
}

/** The lines of these records alone, newest first. */
export function activityAmong(room: RoomView, ids: ReadonlySet<string>): Activity[] {
  return signedActivity(room, ({ id }) => ids.has(id)).reverse();
}

/** The start of `activityOf`, without the work of wording the rest. */
export function latestActivity(room: RoomView, count: number): Activity[] {
  const { records } = room.ledger;
  for (let looked = 2 * count; ; looked *= 2) {
    const lines = activityAmong(room, new Set(records.slice(-looked).map(({ id }) => id)));
    if (lines.length >= count || looked >= records.length)
      return withRefusals(room, lines.reverse()).reverse().slice(0, count);
  }
}

function signedActivity(
  { ledger, decisions }: RoomView,
  isWanted: (record: Counted) => boolean = () => true,
): Activity[] {
  const records = ledger.records.filter(isWanted);
  const lines = new Map<string, Phrase | undefined>();
  for (const record of records) lines.set(record.id, describeMembership(record, ledger));
  for (const { joinedBy } of ledger.members.values()) lines.set(joinedBy, say('{who} joined'));
  for (const { view } of decisions) {
    if (!view) continue;
    const describe = describerFor(view);
    // What is said of a need goes by what was said of it before.
    const told = view.folded.accepted.filter((it) => isWanted(it) || it.body.type === 'need.set');
    for (const record of told)
      lines.set(
        record.id,
        view.kind.process.describeRecord?.(record, view.scene) ?? describe(record),
      );
  }

  return records.flatMap(({ id, at, member, throughAgent }) => {
    const line = lines.get(id);
    if (!line) return [];
    const words = { ...line, values: { ...line.values, who: nameOf(ledger, member) } };
    return [{ id, at, member, throughAgent, words }];
  });
}

function withRefusals({ notes, self }: RoomView, signed: Activity[]): Activity[] {
  notes.refusals.forEach(({ at, command, message }, position) => {
    const words = say('Your agent’s call to {command} was refused: {message}', {
      command,
      message,
    });
    const line = {
      id: `refusal ${position}`,
      at,
      member: self,
      throughAgent: true,
      words,
      refused: true,
    };
    signed.splice(signed.findLastIndex((each) => each.at <= at) + 1, 0, line);
  });
  return signed;
}

/** Describes a decision's records in order, remembering what later ones refer to. */
function describerFor(view: DecisionView): (record: Counted<DecisionBody>) => Phrase | undefined {
  const { kind, scene, options } = view;
  const needs = new Map<string, { label: Phrase; state: string }>();
  const proposals = new Map(view.proposals.map(({ id, label }) => [id, label]));
  const optionLabel = (id: string): Phrase =>
    options.positionOf(id) < 0
      ? say('an option that is gone')
      : options.labelAt(options.positionOf(id));
  const labelOf = (content: unknown): Phrase =>
    kind.process.picks
      ? optionLabel(kind.process.picks.optionOf(content))
      : kind.describeContent(content, scene);
  const contentLabel = (said: unknown): Phrase => labelOf(parseOnce(kind.schemas.content, said));
  const idOf = (body: BodyOf<'proposal.make'>): string =>
    proposalIdIn(body, parseOnce(kind.schemas.content, body.content));
  let made: Map<string, unknown> | undefined;

  /** Only one that has been withdrawn has to be looked for among the records. */
  function proposalLabel(id: string): Phrase {
    const label = proposals.get(id);
    if (label) return label;
    const standing = view.folded.proposals.get(id);
    if (standing) return labelOf(standing.content);
    made ??= new Map(
      view.folded.accepted.flatMap(({ body }) =>
        body.type === 'proposal.make' ? [[idOf(body), body.content]] : [],
      ),
    );
    return made.has(id) ? contentLabel(made.get(id)) : say('a proposal');
  }

  return (record) => {
    const { body } = record;
    const proposal = 'proposal' in body ? proposalLabel(body.proposal) : say('a proposal');
    switch (body.type) {
      case 'decision.open':
        return say('{who} started “{title}”', { title: body.title });
      case 'decision.entry':
        return kind.describeEntry(
          { ...record, body: parseOnce(kind.schemas.entry, body.entry) },
          scene,
        );
      case 'decision.reopen':
        return say('{who} reopened the decision');
      case 'decision.restore':
        return say('{who} went back to what was settled');
      case 'decision.part':
        if (body.part === 'in') return say('{who} is taking part again');
        return body.part === 'out'
          ? say('{who} is not taking part')
          : say('{who} will go with the group');
      case 'decision.ready':
        return body.ready ? say('{who} is done') : say('{who} may add more needs');
      case 'need.set': {
        const id = sharedNeedId(record.member, body.name);
        const before = needs.get(id);
        const need = labelOfTest(view, checkedTest(kind, body.test)!, body.text);
        needs.set(id, { label: need, state: body.state });
        if (body.state === 'withdrawn') return say('{who} withdrew: {need}', { need });
        if (body.state === 'aside') return say('{who} set aside: {need}', { need });
        if (before?.state === 'aside') return say('{who} restored: {need}', { need });
        if (!body.required) return say('{who} would like: {need}', { need });
        return before
          ? say('{who} now needs: {need}', { need })
          : say('{who} needs: {need}', { need });
      }
      case 'need.answer':
        return say('{who} answered {need} for {option}', {
          need: needs.get(body.need)!.label,
          option: optionLabel(body.option),
        });
      case 'option.like': {
        const option = optionLabel(body.option);
        return body.liked
          ? say('{who} likes {option}', { option })
          : say('{who} no longer likes {option}', { option });
      }
      case 'proposal.make':
        return say('{who} proposed {proposal}', { proposal: contentLabel(body.content) });
      case 'proposal.withdraw':
        return say('{who} withdrew the proposal of {proposal}', { proposal });
      case 'proposal.approve':
        return say('{who} approved {proposal}', { proposal });
      case 'proposal.respond':
        if (body.response === 'retract')
          return say('{who} took back their answer on {proposal}', { proposal });
        if (body.response === 'recommend') return say('{who} recommends {proposal}', { proposal });
        return body.note
          ? say('{who} objected to {proposal}: “{note}”', { proposal, note: body.note })
          : say('{who} objected to {proposal}', { proposal });
      case 'proposal.pass-over':
        return say('{who} would go ahead with {proposal} without {member}', {
          proposal,
          member: nameOf(scene.ledger, body.member),
        });
      case 'proposal.follow':
        return undefined;
      case 'proposal.deadline':
        return say('{who} asked for answers on {proposal} by {time}', {
          proposal,
          time: deadlineInWords(body.at),
        });
      case 'proposal.time-up':
        return say('The time to answer on {proposal} ran out', { proposal });
      case 'proposal.open-round':
        return say('{who} asked again about {proposal}, without ballots', { proposal });
      case 'proposal.unscreened':
        return say('{who} went ahead with {proposal} before every private need had answered', {
          proposal,
        });
      case 'agreement':
        return say('{who} settled on {proposal}', { proposal: contentLabel(body.content) });
    }
  };
}
