import { toBase64UrlEncoded } from 'lib0/buffer';
import { closureOf, type History } from '../../records/history.ts';
import type { MemberId, RecordId, RoomId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import type { Counted, Ledger, Member, SummaryInForce, Written } from '../ledger.ts';
import { isAboutMembership, isReadable } from './bodies.ts';
import { type Referee, settleRaces } from './races.ts';
import { type Cut, NOW, type Roster, type Viewpoint } from './roster.ts';

export interface Membership {
  readonly ledger: Ledger;
  /** What a new record must name as its parents. */
  readonly heads: readonly RecordId[];
  /** What moves to a new key: the records that count, and their causal past unless dropped. */
  carried(): SignedRecord[];
  /** The same as folding its history again, now that more records have entered it. */
  resumed(): Membership;
}

/** What a passkey signs. It is good for one member's consent to one digest in one room. */
export function consentChallenge(room: RoomId, member: MemberId, digest: string): string {
  return `parley/1/consent/${room}/${member}/${digest}`;
}

/** Gives nothing until the history holds a well-formed first record. */
export function foldMembership(history: History, summary?: SummaryInForce): Membership | undefined {
  const ordered = history.ordered();
  if (ordered[0]?.body.type !== 'room.opened') return undefined;
  const referee = settleRaces(history, ordered);
  const { roster } = referee;
  if (!roster.accepted.has(ordered[0].id)) return undefined;

  const standing = new Set(ordered.filter((record) => stands(record, referee)));
  const counted = [...standing].filter(isCounted);
  const records = counted
    .filter(({ id }) => !summary?.dropped.has(id))
    .map((record) => countedOf(record, referee));

  const ledger: Ledger = {
    title: roster.title,
    members: membersOf(roster),
    organiser: roster.organiser(NOW),
    records,
    written: withWritten({}, counted),
    summary,
    hasNewerRecords: [...standing].some(
      (it) => !isReadable(it) && roster.isPresent(it.member, NOW),
    ),
    roster,
    sees: (later, earlier) => history.sees(later, earlier),
    organiserAt: (record) => roster.organiser(roster.pastOf(record)),
    showsConsent: (record, digest) => showsConsent(roster, record, digest),
  };
  const { heads } = closureOf(ordered, (record) => standing.has(record));
  const lastWords = closureOf(ordered, ({ body }) => isAboutMembership(body)).heads;
  return membershipOf({ referee, lastWords }, ledger, heads);
}

/** What stays the same until the next membership record. */
interface Ruling {
  readonly referee: Referee;
  /** The newest membership records. */
  readonly lastWords: readonly RecordId[];
}

function membershipOf(ruling: Ruling, ledger: Ledger, heads: readonly RecordId[]): Membership {
  const { referee, lastWords } = ruling;
  const { history } = referee.roster;
  const { size } = history;

  /** Only a record that raced a membership record can be a witness against it, or lose to it. */
  const leavesRulingAlone = (record: SignedRecord): boolean =>
    !isAboutMembership(record.body) &&
    isReadable(record) &&
    lastWords.every((id) => history.sees(record.id, id));

  return {
    ledger,
    heads,
    carried() {
      const ordered = history.ordered();
      const newest = new Set(heads);
      const { ids } = closureOf(ordered, ({ id }) => newest.has(id));
      return ordered.filter(({ id }) => ids.has(id) && !ledger.summary?.dropped.has(id));
    },
    resumed() {
      const entered = history.since(size);
      if (!entered.every(leavesRulingAlone)) return foldMembership(history, ledger.summary)!;
      const added = entered
        .filter((record) => stands(record, referee))
        .map((record) => countedOf(record, referee));
      let newest = heads;
      for (const { id } of added) newest = [id, ...newest.filter((it) => !history.sees(id, it))];
      const records = merged(ledger.records, added, history);
      const written = withWritten(ledger.written, added);
      const sorted = newest.toSorted((a, b) => history.compare(b, a));
      return membershipOf(ruling, { ...ledger, records, written }, sorted);
    },
  };
}

/** It sorts only from where the first new record belongs, which is mostly the end. */
function merged(records: readonly Counted[], added: Counted[], history: History): Counted[] {
  const inOrder = (a: Counted, b: Counted): number => history.compare(a.id, b.id);
  const [first] = added.sort(inOrder);
  const at = first ? records.findLastIndex((each) => inOrder(each, first) < 0) + 1 : records.length;
  return records.slice(0, at).concat([...records.slice(at), ...added].sort(inOrder));
}

function withWritten(before: Written, records: readonly Pick<Counted, 'device'>[]): Written {
  const written = { ...before };
  for (const { device } of records) written[device] = (written[device] ?? 0) + 1;
  return written;
}

function isCounted(record: SignedRecord): boolean {
  return isReadable(record) && record.body.type !== 'seat.asked';
}

function stands(record: SignedRecord, referee: Referee): boolean {
  const { roster } = referee;
  if (isAboutMembership(record.body) && isReadable(record)) return roster.accepted.has(record.id);
  const device = roster.deviceOf(record);
  // What a stand-in said was never its member's word, whoever has built on it.
  const isUndoneBy = ({ reason }: Cut): boolean =>
    reason === 'undone' && roster.isStandIn(record, NOW);
  return (
    !!device &&
    device.addedBy.some(({ id }) => roster.history.sees(record.id, id)) &&
    !roster.cutsOf(device).some((cut) => isUndoneBy(cut) || referee.isCutOff(record, cut))
  );
}

const lastCounted = new WeakMap<SignedRecord, Counted>();

/** The same object from fold to fold, unless the judgement has changed. */
function countedOf(record: SignedRecord, referee: Referee): Counted {
  const { roster } = referee;
  const { id, member, device, at, body, passkeyUse } = record;
  const { role } = roster.deviceOf(record)!;
  const byOrganiser =
    roster.isOrganiser(record, roster.pastOf(id)) && !referee.handoverAgainst(record);
  const last = lastCounted.get(record);
  if (last?.role === role && last.byOrganiser === byOrganiser) return last;
  const throughAgent = record.throughAgent || role === 'agent';
  const version = roster.history.versionAt(id);
  const counted = {
    id,
    version,
    member,
    device,
    role,
    byOrganiser,
    throughAgent,
    at,
    body,
    passkeyUse,
  };
  lastCounted.set(record, counted);
  return counted;
}

function membersOf(roster: Roster): Map<MemberId, Member> {
  const members = new Map<MemberId, Member>();
  const taken = new Map<string, number>();
  const looks = (name: string): string =>
    name
      .normalize('NFKC')
      .replace(/[\s\u00ad\u200b-\u200f\u2060]/g, '')
      .toLowerCase();

  for (const seat of roster.seats.values()) {
    let { name } = seat;
    const typed = looks(name);
    while (taken.has(looks(name))) {
      taken.set(typed, taken.get(typed)! + 1);
      name = `${seat.name} (${taken.get(typed)})`;
    }
    taken.set(looks(name), 1);
    const goneBy = roster.departureOf(seat, NOW)?.by.id;
    const { id, joinedBy, cameFor } = seat;
    members.set(id, { id, name, joinedBy, cameFor, ...(goneBy && { goneBy }) });
  }
  return members;
}

/** Some decisions are the organiser's alone to approve. */
export function standsInForOrganiser(
  roster: Roster,
  author: Pick<Counted, 'member' | 'device'>,
  knows: Viewpoint,
): boolean {
  return roster.isStandIn(author, knows) && roster.organiser(knows) === author.member;
}

function showsConsent(roster: Roster, record: Counted, digest: string): boolean {
  const knows = roster.pastOf(record.id);
  if (record.role !== 'person' || standsInForOrganiser(roster, record, knows)) return false;
  if (!roster.requiresPasskey(knows)) return true;
  const { member, passkeyUse } = record;
  return (
    passkeyUse?.challenge === consentChallenge(roster.history.room, member, digest) &&
    roster.seats
      .get(member)!
      .passkeys.some(
        ({ addedBy, publicKey }) =>
          knows(addedBy.id) && toBase64UrlEncoded(publicKey) === passkeyUse.publicKey,
      )
  );
}
