import type { DeviceId, MemberId, SlotKey } from '../../records/ids.ts';
import type { Readers, SlotRecord } from '../../records/slot-record.ts';
import { type DeviceRole, NOW, type Roster, type SeatDevice } from './roster.ts';
import { FIRST, sharesFirstSecret } from './secrets.ts';
import { sharingOf } from './slot-readers.ts';

export interface OwnVersion {
  readonly record: SlotRecord;
  readonly own: NonNullable<SlotRecord['own']>;
  readonly role: DeviceRole;
}

/** A slot that this device can open. */
export interface OwnSlot {
  readonly key: SlotKey;
  readonly name: string;
  readonly newest: SlotRecord;
  /** Those that are its member's word, oldest first. Never empty. */
  readonly versions: readonly OwnVersion[];
  /** As its person last sealed it. If they never did, as its maker did. */
  readonly readers: Readers;
  readonly isPersons: boolean;
}

export interface Author {
  readonly member: MemberId;
  readonly device: DeviceId;
}

export function agentsOf(roster: Roster, member: MemberId): SeatDevice[] {
  const devices = [...(roster.seats.get(member)?.devices.values() ?? [])];
  return devices.filter((it) => it.role === 'agent' && roster.isIn(it, NOW));
}

/** Judges the versions of one slot, oldest first. */
export function ownSlotOf(
  records: readonly SlotRecord[],
  roster: Roster,
  self: Author,
): OwnSlot | undefined {
  if (!records.some(({ own }) => own)) return undefined;
  const newest = records.at(-1)!;
  // A need that was taken back from an agent is no longer the agent's to answer for.
  if (roster.deviceOf(self)?.role === 'agent' && !newest.own) return undefined;
  const isOfVersion1 = ({ role, invitation }: SeatDevice): boolean =>
    role === 'agent' && sharesFirstSecret(roster.invitations.get(invitation!)!);
  const heir = agentsOf(roster, self.member).find(isOfVersion1);

  const versions: OwnVersion[] = [];
  let readers: Readers | undefined;
  let isUnderFirst = false;
  for (const record of records) {
    const { own } = record;
    if (!own) continue;
    const device = roster.deviceOf({ member: self.member, device: own.device });
    if (device && isAfterCut(roster, device, record)) continue;
    // Until the device that wrote a version is known, it gets the lesser trust.
    const role = device?.role ?? 'agent';
    const { owner } = own;
    if (role === 'agent') {
      const isReader = !readers || [readers, 'person'].includes(owner.readers);
      const isOldReader = isUnderFirst && device && isOfVersion1(device);
      const isBarred = sharingOf(own.name) === 'personal' && (device || owner.readers !== 'person');
      if (isBarred || !(isReader || isOldReader)) continue;
    }
    if (role === 'person' || !readers) {
      // An agent of version 1 could read all that is under the first secret, and goes on doing so.
      isUnderFirst = owner.readers === 'person' && owner.generation === FIRST;
      readers = (isUnderFirst && heir?.invitation) || owner.readers;
    }
    versions.push({ record, own, role });
  }
  const persons = versions.find(({ role }) => role === 'person');
  const name = (persons ?? versions[0])?.own.name;
  if (name === undefined) return undefined;
  return { key: newest.key, name, newest, versions, readers: readers!, isPersons: !!persons };
}

/** Whoever names a room key from after they were dropped has come in again by another door. */
function isAfterCut(roster: Roster, device: SeatDevice, { vouch }: SlotRecord): boolean {
  const { by: key } = roster.keys[roster.serials.get(vouch) ?? 0]!;
  return roster.cutsOf(device).some(({ by }) => roster.history.sees(key.id, by.id));
}

/** Of slots with one name, the first stands for all: a person's, then a live one, then by key. */
export function byStanding(a: OwnSlot, b: OwnSlot): number {
  const isLive = ({ newest }: OwnSlot): number => Number(newest.shown !== null);
  return Number(b.isPersons) - Number(a.isPersons) || isLive(b) - isLive(a);
}
