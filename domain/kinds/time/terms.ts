import { setIfUndefined } from 'lib0/map';
import * as v from 'valibot';
import { MINUTE } from '../../calendar/days.ts';
import { Edits } from '../../decision/edits.ts';
import { groupBy } from '../../grouping.ts';
import type { Grant, Grants } from '../../privacy/confided.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import type { Counted, Ledger } from '../../room/ledger.ts';
import { inOrderMade, withEdit } from './answers/edits.ts';
import { foldAnswer, type MemberAnswer } from './answers/fold.ts';
import { holdsSlot } from './grid/grid.ts';
import type { RecordedOffsets, ZoneOffsets } from './grid/offsets.ts';
import { MOST_GUESTS, TimesSchema, type Answer, type Entry, type Times } from './shapes.ts';

/** Someone without the link, for whom the organiser answers. */
export interface Guest {
  readonly name: string;
  readonly answer?: Answer;
}

interface Settings {
  readonly times: Times;
  /** Members and guests, by id. Everyone else is required. */
  readonly optional: ReadonlySet<string>;
  readonly quorum: number;
  readonly deadline?: number;
}

export interface Terms extends Settings {
  readonly offsets: RecordedOffsets;
  readonly closed: boolean;
  readonly answers: ReadonlyMap<MemberId, MemberAnswer>;
  /** Members who may still answer after the close, because they had before it. */
  readonly punctual: ReadonlySet<MemberId>;
  /** Records of marks that go on from their author's last: a page saves after every few strokes. */
  readonly followUps: ReadonlySet<RecordId>;
  readonly guests: ReadonlyMap<string, Guest>;
  /** The keys of private marks, for their owners' devices. */
  readonly grants: Grants;
}

type Entries = readonly Counted<Entry>[];

const ONE_SITTING = 2 * MINUTE;
const NO_TIMES: Times = { unit: 'days', zone: 'UTC', dates: [], days: 1 };
const GIVING = new Set<Entry['type']>(['marks', 'private-marks', 'answer', 'answered-privately']);
const ANSWERING = new Set<Entry['type']>([...GIVING, 'told', 'converted', 'answer-withdrawn']);

export function guestId(name: string): string {
  return `guest:${name}`;
}

export function counts({ body, byOrganiser, role, throughAgent }: Counted<Entry>): boolean {
  switch (body.type) {
    case 'offsets':
    case 'grants':
      return true;
    case 'private-answer':
      return false;
    // A role decides whose consent is needed, so no agent can change that of a member.
    case 'role':
      return (
        byOrganiser && (body.person.startsWith(guestId('')) || (role === 'person' && !throughAgent))
      );
    default:
      return byOrganiser || ANSWERING.has(body.type);
  }
}

export function foldTerms(entries: Entries, ledger: Ledger): Terms {
  const valid = entries.filter(counts);
  const settings = foldSettings(valid, ledger);
  // A new deadline opens the answers again.
  const timing = valid.filter(({ body }) => body.type === 'close' || body.type === 'deadline');
  const last = inOrderMade(timing, ledger).at(-1);
  const closed = last?.body.type === 'close';
  const punctual = new Set(
    valid
      .filter(({ id, body }) => GIVING.has(body.type) && (!closed || ledger.sees(last.id, id)))
      .map(({ member }) => member),
  );

  const answers = new Map<MemberId, MemberAnswer>();
  const followUps = new Set<RecordId>();
  const given = valid.filter(
    ({ body, member }) => ANSWERING.has(body.type) && punctual.has(member),
  );
  for (const [member, records] of groupBy(given, (record) => record.member)) {
    const answer = foldAnswer(records, ledger);
    if (answer) answers.set(member, answer);
    for (const [position, { id, at, body }] of records.entries()) {
      const before = records[position - 1];
      if (body.type === 'marks' && before?.body.type === 'marks' && at - before.at < ONE_SITTING)
        followUps.add(id);
    }
  }
  return {
    ...settings,
    offsets: foldOffsets(valid, settings.times.zone),
    closed,
    answers,
    punctual,
    followUps,
    guests: foldGuests(valid, ledger),
    grants: foldGrants(valid),
  };
}

const areSound = (times: Times): boolean => v.is(TimesSchema, times) && holdsSlot(times);

function foldSettings(entries: Entries, ledger: Ledger): Settings {
  const edits = new Edits(ledger);
  const optional = new Set<string>();
  let times: Times | undefined;
  let quorum = 1;
  let deadline: number | undefined;
  for (const record of entries) {
    const { body } = record;
    if (body.type === 'times') {
      const edit = { ...body.times, changed: body.changed };
      times = edits.merge('times', times, edit, record, areSound);
    } else if (body.type === 'quorum' && edits.wins('quorum', record)) quorum = body.least;
    else if (body.type === 'deadline' && edits.wins('deadline', record))
      deadline = body.at ?? undefined;
    else if (body.type === 'role' && edits.wins(`role ${body.person}`, record)) {
      if (body.optional) optional.add(body.person);
      else optional.delete(body.person);
    }
  }
  return { times: times ?? NO_TIMES, optional, quorum, deadline };
}

/**
 * A date keeps its first offsets, so that its slots never move under the answers. The organiser's
 * come before any other member's, and only theirs count for the decision's own zone.
 */
function foldOffsets(entries: Entries, ownZone: string): RecordedOffsets {
  const byZone = new Map<string, ZoneOffsets>();
  const ranked = entries.toSorted((a, b) => Number(b.byOrganiser) - Number(a.byOrganiser));
  for (const { body, byOrganiser } of ranked) {
    if (body.type !== 'times' && body.type !== 'offsets') continue;
    const { zone } = body.type === 'times' ? body.times : body;
    if (byOrganiser || zone !== ownZone) byZone.set(zone, { ...body.offsets, ...byZone.get(zone) });
  }
  return byZone;
}

/** An edit of a guest who has been removed brings nothing back. */
function foldGuests(entries: Entries, ledger: Ledger): Terms['guests'] {
  const guests = new Map<string, Guest>();
  const records = entries.filter(({ body }) => body.type.startsWith('guest'));
  for (const { body } of inOrderMade(records, ledger)) {
    if (body.type === 'guest-removed') guests.delete(body.id);
    else if (body.type === 'guest' && isRoomFor(body.id, guests)) guests.set(body.id, body);
    else if (body.type === 'guest-edit' && guests.has(body.id)) {
      const { name, answer } = guests.get(body.id)!;
      guests.set(body.id, { name: body.name ?? name, answer: withEdit(answer, body.marks) });
    }
  }
  return guests;
}

function foldGrants(entries: Entries): Grants {
  const byKey = new Map<string, (Grant & { by: MemberId })[]>();
  for (const { body, member } of entries) {
    for (const grant of 'grants' in body ? body.grants : [])
      setIfUndefined(byKey, grant.key, (): (Grant & { by: MemberId })[] => []).push({
        ...grant,
        by: member,
      });
  }
  return byKey;
}

export function isRoomFor(id: string, guests: Terms['guests']): boolean {
  return id.startsWith(guestId('')) && (guests.has(id) || guests.size < MOST_GUESTS);
}
