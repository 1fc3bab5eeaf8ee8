import type { KeyId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import type { CutReason, Invitation, Roster, SeatDevice } from './roster.ts';

/** A member's first secret has no record. Each later one goes by its fingerprint. */
export const FIRST = 'first';
export type Generation = KeyId | typeof FIRST;

const SHUTS_ONE_DEVICE: readonly CutReason[] = ['dropped', 'forbidden'];

/** Under version 1, an agent's link held its person's own secret. */
export function sharesFirstSecret({ admits, madeBy }: Invitation): boolean {
  return admits === 'own-agent' && madeBy.version === 1;
}

/** Whether a record's author holds the same first secret as this device, or is its agent. */
export function isKin(roster: Roster, device: SeatDevice, author: SignedRecord): boolean {
  return author.member === device.member && roster.deviceOf(author)?.origin === device.origin;
}

export function pairingLinksOf(roster: Roster, device: SeatDevice): Invitation[] {
  return [...roster.invitations.values()].filter(
    ({ admits, madeBy }) => admits.startsWith('own-') && isKin(roster, device, madeBy),
  );
}

/** The records after which a secret that this device shared is in the wrong hands. */
function exposuresOf(roster: Roster, device: SeatDevice): SignedRecord[] {
  const { cuts, devices } = roster.seats.get(device.member)!;
  const kin = [...devices.values()].filter(({ origin }) => origin === device.origin);
  const links = pairingLinksOf(roster, device);
  const exposures = [
    ...cuts.filter(
      (cut) => SHUTS_ONE_DEVICE.includes(cut.reason) && kin.some((it) => cut.shuts(it)),
    ),
    ...links.flatMap((link) => link.cuts.filter(({ reason }) => reason === 'revoked')),
  ].map(({ by }) => by);
  // An agent from version 1 goes on as it did until its person's device has changed the secret.
  return device.role === 'agent'
    ? exposures.filter(({ version }) => version > 1)
    : [...exposures, ...links.filter(sharesFirstSecret).map(({ madeBy }) => madeBy)];
}

/** Those that were made with every exposure in their past, oldest first. */
export function safeGenerations(roster: Roster, device: SeatDevice): Generation[] {
  const exposures = exposuresOf(roster, device);
  const later = roster.seats
    .get(device.member)!
    .secrets.filter(({ by }) => isKin(roster, device, by))
    .filter(({ by }) => exposures.every(({ id }) => roster.history.sees(by.id, id)))
    .map(({ value }) => value);
  return exposures.length === 0 ? [FIRST, ...later] : later;
}

/**
 * Which secret derives the key of a new slot. The maker of a secret keeps to the one before until it
 * has caught up under the next room key, or it could miss a slot of that name and make a second.
 */
export function signingGeneration(
  roster: Roster,
  device: SeatDevice,
  current: Generation,
): Generation {
  const { cuts, secrets } = roster.seats.get(device.member)!;
  const { by: key } = roster.keys[device.seenUnder]!;
  const isBehind = ({ id }: SignedRecord): boolean => !roster.history.sees(key.id, id);
  const isAhead = (by: SignedRecord): boolean =>
    by.device === device.id &&
    cuts.some((cut) => isBehind(cut.by) && roster.history.sees(by.id, cut.by.id));
  const kin = secrets.filter(({ by }) => isKin(roster, device, by));
  const upTo = kin.findIndex(({ value }) => value === current);
  return kin.slice(0, upTo + 1).findLast(({ by }) => !isAhead(by))?.value ?? FIRST;
}
