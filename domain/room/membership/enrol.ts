import type { History } from '../../records/history.ts';
import type { DeviceId, InvitationId, KeyId, MemberId, RecordId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import { offerOf } from '../going-on/offers.ts';
import { type BodyOf, type MembershipBody, readMembershipBody } from './bodies.ts';
import { isEntry, needsOrganiser, refusalOf } from './rights.ts';
import { type Cut, type DeviceRole, Roster, type SeatDevice } from './roster.ts';

/** Each one has the whole room counted. */
const MOST_TAKEOVERS = 32;

/** Accepts each membership record that its own causal past entitles, unless it lost a race. */
export function enrol(
  history: History,
  records: readonly SignedRecord[],
  lost: ReadonlySet<RecordId>,
): Roster {
  const roster = new Roster(history);
  let takeovers = 0;
  for (const record of records) {
    const body = readMembershipBody(record.body);
    if (!body) continue;
    if (body.type === 'room.opened' && record.parents.length > 0) continue;
    const isTakeover = body.type === 'organiser.replaced' && roster.deviceOf(record);
    if (isTakeover && ++takeovers > MOST_TAKEOVERS) continue;
    const { member, device, invitation, at } = record;
    const act = { member, device, invitation, at, body, knows: roster.pastOf(record.id) };
    if (lost.has(record.id) || refusalOf(roster, act)) {
      if (isEntry(body)) roster.turnedAway.push({ box: body.box, record });
      if (body.type === 'key.changed') roster.voidKeys.add(body.key);
      continue;
    }
    if (needsOrganiser(roster, act)) roster.organisersActs.add(record.id);
    roster.accepted.set(record.id, record);
    apply(roster, record, body);
  }
  return roster;
}

function apply(roster: Roster, by: SignedRecord, body: MembershipBody): unknown {
  const seat = roster.seats.get(by.member)!;
  switch (body.type) {
    case 'room.opened':
      roster.title = body.title;
      roster.terms.push({ by, value: by.member });
      addKey(roster, by, body.key);
      addSeat(roster, by, body.name);
      return addDevice(roster, by, by, body, 'person');
    case 'room.upgraded':
      return (roster.version = Math.max(roster.version, body.version));

    case 'invitation.made': {
      const id = body.invitation;
      return roster.invitations.set(id, { ...body, id, madeBy: by, uses: [], cuts: [] });
    }
    case 'invitation.revoked':
    case 'invitation.expired': {
      const reason = body.type === 'invitation.revoked' ? 'revoked' : 'expired';
      return addCut(roster, { by, reason, shuts: never, isSweeping: false }, [body.invitation]);
    }
    case 'door.closed':
      roster.closingCuts.push(
        addCut(roster, { by, reason: 'closed', shuts: never, isSweeping: true }),
      );
      return roster.doorClosings.push({ by, value: true });
    case 'door.opened':
      return roster.doorClosings.push({ by, value: false });
    case 'connectors.forbidden':
      return forbidConnectors(roster, by);
    case 'connectors.allowed':
      return roster.connectorBans.push({ by, value: false });

    case 'member.joined':
    case 'device.added': {
      const invitation = roster.invitations.get(by.invitation!)!;
      invitation.uses.push(by);
      if (body.type === 'member.joined') addSeat(roster, by, body.name, invitation.decision);
      return addDevice(
        roster,
        by,
        by,
        body,
        invitation.admits === 'own-agent' ? 'agent' : 'person',
      );
    }
    case 'member.missed':
      return addCut(roster, { by, reason: 'missed', shuts: never, isSweeping: false });
    case 'member.renamed':
      return (seat.name = body.name);
    case 'member.removed':
    case 'member.left': {
      const member = body.type === 'member.left' ? by.member : body.member;
      const reason = body.type === 'member.left' ? 'left' : 'removed';
      const cut = { by, reason, member, shuts: () => true, isSweeping: true } as const;
      return addCut(roster, cut, linksUsedBy(roster, member));
    }
    case 'device.dropped':
      return dropDevice(roster, by, body.device);

    case 'seat.asked':
      return roster.seatRequests.set(by.id, { ...body, record: by, answeredBy: [] });
    case 'seat.declined':
      return roster.seatRequests.get(body.request)!.answeredBy.push(by);
    case 'seat.confirmed':
      return addStandIn(roster, by, body.request);
    case 'seat.settled':
      return settleSeat(roster, by, body);
    case 'seat.undone': {
      const { member } = body;
      const standIn = roster.deviceOf(body)!;
      const shuts = (device: SeatDevice): boolean => device === standIn;
      const cut = { by, reason: 'undone', member, shuts, isSweeping: true } as const;
      return addCut(roster, cut, [standIn.invitation]);
    }

    case 'organiser.named':
      return roster.terms.push({ by, value: body.member });
    case 'organiser.replaced':
    case 'organiser.returned':
      return roster.terms.push({ by, value: by.member });
    case 'organiser.backed':
      return roster.backing.push({ by, value: body.member });

    case 'summary.offered':
      return roster.offers.push({ by, summary: body.summary, confirmedBy: [by], takenBy: [] });
    case 'summary.confirmed':
      return offerOf(roster, body.offer)!.confirmedBy.push(by);
    case 'room.continued':
      return offerOf(roster, body.offer)!.takenBy.push(by);

    case 'key.changed':
      return addKey(roster, by, body.key);
    case 'key.seen': {
      const [device, serial] = [roster.deviceOf(by)!, roster.serials.get(body.key) ?? 0];
      device.seenUnder = Math.max(device.seenUnder, serial);
      // An agent cannot vouch for the slots that it was not given.
      if (device.role === 'agent') return undefined;
      const { vouchedUnder } = seat;
      return vouchedUnder.set(device.origin, Math.max(vouchedUnder.get(device.origin)!, serial));
    }

    case 'secret.given':
      if (body.made) seat.secrets.push({ by, value: body.made });
      return seat.gifts.push(by);

    case 'passkey.required':
      return roster.passkeyRules.push({ by, value: body.isRequired });
    case 'passkey.added':
      return seat.passkeys.push({ ...body, addedBy: by });
  }
}

const never = (): boolean => false;

function addKey(roster: Roster, by: SignedRecord, key: KeyId): void {
  roster.serials.set(key, roster.keys.length);
  roster.keys.push({ by, value: key });
}

function addSeat(
  roster: Roster,
  { id: joinedBy, member: id }: SignedRecord,
  name: string,
  cameFor?: string,
): void {
  if (roster.seats.has(id)) return;
  roster.seats.set(id, {
    id,
    name,
    joinedBy,
    cameFor,
    devices: new Map(),
    cuts: [],
    passkeys: [],
    vouchedUnder: new Map(),
    secrets: [],
    gifts: [],
  });
}

function addDevice(
  roster: Roster,
  by: SignedRecord,
  entry: SignedRecord,
  { box, label }: { box: string; label: string },
  role: DeviceRole,
): void {
  const { member, device: id, invitation, body } = entry;
  const { devices, vouchedUnder } = roster.seats.get(member)!;
  if (!devices.has(id)) {
    const seenUnder = roster.serialAt(roster.pastOf(entry.id));
    const pairedBy = body.type === 'device.added' && roster.invitations.get(invitation!)!.madeBy;
    const origin = pairedBy ? roster.deviceOf(pairedBy)!.origin : id;
    if (!pairedBy) vouchedUnder.set(origin, seenUnder);
    const settledBy = body.type === 'seat.asked' ? [] : undefined;
    const device = { id, member, role, box, label, invitation, origin, seenUnder };
    devices.set(id, { ...device, addedBy: [], settledBy });
  }
  devices.get(id)!.addedBy.push(by);
}

function addCut(
  roster: Roster,
  draft: Omit<Cut, 'isOrganisers'>,
  aimedAt: Iterable<InvitationId | undefined> = [],
): Cut {
  const cut = { ...draft, isOrganisers: roster.organisersActs.has(draft.by.id) };
  roster.cuts.push(cut);
  if (cut.isSweeping) roster.sweepingCuts.push(cut);
  if (cut.member) roster.seats.get(cut.member)!.cuts.push(cut);
  for (const id of aimedAt) if (id) roster.invitations.get(id)!.cuts.push(cut);
  return cut;
}

function linksUsedBy(roster: Roster, member: MemberId): (InvitationId | undefined)[] {
  return [...roster.seats.get(member)!.devices.values()].map(({ invitation }) => invitation);
}

function dropDevice(roster: Roster, by: SignedRecord, device: DeviceId): void {
  const { member } = by;
  const dropped = roster.deviceOf({ member, device })!;
  // No record holds a link's secret, so an agent knows only the link that paired it.
  const isSweeping = dropped.role === 'person';
  const links = isSweeping ? linksUsedBy(roster, member) : [dropped.invitation];
  addCut(
    roster,
    { by, reason: 'dropped', member, shuts: ({ id }) => id === device, isSweeping },
    links,
  );
}

/** One that comes in without having heard of this loses to the end of its link. */
function forbidConnectors(roster: Roster, by: SignedRecord): void {
  const shuts = (device: SeatDevice): boolean =>
    roster.isConnector(device) && !roster.history.sees(device.addedBy[0]!.id, by.id);
  const cut = addCut(roster, { by, reason: 'forbidden', shuts, isSweeping: false });
  roster.forbiddingCuts.push(cut);
  roster.connectorBans.push({ by, value: true });
  for (const seat of roster.seats.values())
    if (roster.devicesIn(seat).some(shuts)) seat.cuts.push(cut);
}

function addStandIn(roster: Roster, by: SignedRecord, requestId: RecordId): void {
  const request = roster.seatRequests.get(requestId)!;
  request.answeredBy.push(by);
  addDevice(roster, by, request.record, request, 'person');
}

/** Accepted by its own member, it is one device more. Settled by the organiser, it is the only one. */
function settleSeat(roster: Roster, by: SignedRecord, standIn: BodyOf<'seat.settled'>): void {
  const { member, device } = standIn;
  roster.deviceOf(standIn)!.settledBy!.push(by);
  if (by.member === member) return;
  const shuts = ({ id, addedBy }: SeatDevice): boolean =>
    id !== device && !roster.history.sees(addedBy[0]!.id, by.id);
  addCut(
    roster,
    { by, reason: 'moved', member, shuts, isSweeping: true },
    linksUsedBy(roster, member),
  );
}
