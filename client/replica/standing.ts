import type { RecordId } from '@parley/domain/records/ids.ts';
import type { Notice } from '@parley/domain/records/letters.ts';
import type { SignedRecord } from '@parley/domain/records/signed-record.ts';
import { readMembershipBody } from '@parley/domain/room/membership/bodies.ts';
import { isBackedByMajority, needsOrganiser } from '@parley/domain/room/membership/rights.ts';
import { NOW, type Roster } from '@parley/domain/room/membership/roster.ts';
import type { ShutOutReason } from './replica.ts';

const CUTS =
  /^(member\.(removed|left)|device\.dropped|seat\.(settled|undone)|door\.closed|connectors\.forbidden|invitation\.(revoked|expired))$/;

export interface Notices {
  readonly toDevice: readonly Notice[];
  readonly toInvitation: readonly Notice[];
}

export interface Exclusion {
  readonly reason: ShutOutReason;
  /** The cut that a notice told of, if the device's own records do not show it. */
  readonly toldOf?: SignedRecord;
}

/**
 * Whether the device that came in by `entry` is shut out. Someone shut out never gets the records
 * that would show it, so a notice is believed if its author had the right to write it.
 */
export function exclusionOf(
  roster: Roster,
  entry: SignedRecord,
  { toDevice, toInvitation }: Notices,
): Exclusion | undefined {
  const device = roster.deviceOf(entry);
  const cut = device && roster.cutsOf(device)[0];
  if (cut) return { reason: cut.reason as ShutOutReason };
  if (!device) {
    const request = roster.seatRequests.get(entry.id);
    if (request?.answeredBy.length) return { reason: 'declined' };
    const invitation = request && roster.invitations.get(entry.invitation!);
    if (!invitation || roster.endOf(invitation, NOW)) return { reason: 'late' };
  }

  const wasInTime = toInvitation.some(({ admitted }) => admitted.includes(entry.device));
  for (const notice of wasInTime ? toDevice : [...toDevice, ...toInvitation]) {
    const reason = reasonIn(notice.record, roster, entry);
    if (reason) return { reason, toldOf: notice.record };
  }
  return undefined;
}

/** Whether a notice tells of a cut that the roster lacks, by a person who is in the room. */
export function isCredible(cut: SignedRecord, roster: Roster): boolean {
  const author = roster.deviceOf(cut);
  const isNews = CUTS.test(cut.body.type) && !roster.history.has(cut.id);
  const hasSay = cut.body.type === 'invitation.expired' || !roster.isStandIn(cut, NOW);
  return isNews && hasSay && author?.role === 'person' && roster.isIn(author, NOW);
}

function reasonIn(
  cut: SignedRecord,
  roster: Roster,
  entry: SignedRecord,
): ShutOutReason | undefined {
  const body = readMembershipBody(cut.body);
  if (!body || !isCredible(cut, roster)) return undefined;
  const isOrganisers = needsOrganiser(roster, { ...cut, body, knows: NOW });
  const { history } = roster;
  // One who lost the role to a takeover may not have heard of it, or may have the role back.
  const wasOrganiser = roster.terms.some(
    ({ by }) => by.member !== cut.member && roster.organiser(roster.pastOf(by.id)) === cut.member,
  );
  const hasAuthority =
    isOrganisers &&
    (roster.organiser(NOW) === cut.member || wasOrganiser || mayHaveTakenOver(roster, cut, entry));
  const isOwn = cut.member === entry.member;

  if (body.type === 'member.removed' && body.member === entry.member)
    return hasAuthority ? 'removed' : undefined;
  if (body.type === 'member.left' && isOwn) return 'left';
  if (body.type === 'device.dropped' && isOwn && body.device === entry.device) return 'dropped';
  if (body.type === 'seat.settled' && body.member === entry.member)
    return hasAuthority && body.device !== entry.device ? 'moved' : undefined;
  if (body.type === 'seat.undone' && body.device === entry.device)
    return hasAuthority || isOwn ? 'undone' : undefined;
  if (body.type === 'connectors.forbidden')
    return hasAuthority && roster.isConnector(roster.deviceOf(entry)) ? 'forbidden' : undefined;

  const isSeen = (by: RecordId): boolean => by === entry.id || history.sees(by, entry.id);
  if (cut.parents.some(isSeen)) return undefined;
  const isBuiltOn = history
    .ordered()
    .some(({ id, member }) => member !== entry.member && isSeen(id));
  return hasAuthority || !isBuiltOn ? 'late' : undefined;
}

/** A takeover that a cut follows at once is never sent to the old address. Its backing was. */
function mayHaveTakenOver(roster: Roster, cut: SignedRecord, entry: SignedRecord): boolean {
  const isBackedByAnother = roster.backersOf(cut.member, NOW).length > 1;
  // An organiser who was replaced cannot be shut out at once.
  const isTargetOpen = roster.organiser(NOW) !== entry.member;
  return isTargetOpen && isBackedByAnother && isBackedByMajority(roster, cut.member, NOW);
}
