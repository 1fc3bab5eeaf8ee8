import { toBase64UrlEncoded } from 'lib0/buffer';
import { closureOf, type History } from '../../records/history.ts';
import type { MemberId, RecordId, RoomId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import type { Counted, Ledger, Member } from '../ledger.ts';
import { isAboutMembership, isReadable } from './bodies.ts';
import { type Referee, settleRaces } from './races.ts';
import { type Cut, NOW, type Roster, type Viewpoint } from './roster.ts';

export interface Membership {
  readonly ledger: Ledger;
  /** What a new record must name as its parents. */
  readonly heads: readonly RecordId[];
  /** What moves to a new key: the records that count, and their causal past. */
  carried(): SignedRecord[];
}

/** What a passkey signs. It is good for one member's consent to one digest in one room. */
export function consentChallenge(room: RoomId, member: MemberId, digest: string): string {
  return `parley/1/consent/${room}/${member}/${digest}`;
}

/** Gives nothing until the history holds a well-formed first record. */
export function foldMembership(history: History): Membership | undefined {
  const ordered = history.ordered();
  if (ordered[0]?.body.type !== 'room.opened') return undefined;
  const referee = settleRaces(history, ordered);
  const { roster } = referee;
  if (!roster.accepted.has(ordered[0].id)) return undefined;

  const standing = new Set(ordered.filter((record) => stands(record, referee)));
  const { ids, heads } = closureOf(ordered, (record) => standing.has(record));
  const records = [...standing]
    .filter((record) => isReadable(record) && record.body.type !== 'seat.asked')
    .map((record) => countedOf(record, referee));

  const ledger: Ledger = {
    title: roster.title,
    members: membersOf(roster),
    organiser: roster.organiser(NOW),
    records,
    hasNewerRecords: [...standing].some(
      (it) => !isReadable(it) && roster.isPresent(it.member, NOW),
    ),
    roster,
    sees: (later, earlier) => history.sees(later, earlier),
    organiserAt: (record) => roster.organiser(roster.pastOf(record)),
    showsConsent: (record, digest) => showsConsent(roster, record, digest),
  };
  return { ledger, heads, carried: () => ordered.filter(({ id }) => ids.has(id)) };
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
