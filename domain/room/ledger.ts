import type { DeviceId, MemberId, RecordId, SlotKey } from '../records/ids.ts';
import type { PasskeyUse } from '../records/passkey-proof.ts';
import type { Body } from '../records/signed-record.ts';
import type { DeviceRole, Roster } from './membership/roster.ts';

export type { Body, DeviceRole };

/** A signed record that counts: its device belonged to a member, and nothing shut it out. */
export interface Counted<Said = Body> {
  readonly id: RecordId;
  /**
   * The rules that judge it: the highest version of it and of its causal past. So nobody gets the
   * old rules by writing an old record after newer ones.
   */
  readonly version: number;
  readonly member: MemberId;
  readonly device: DeviceId;
  readonly role: DeviceRole;
  /** Whether its member was the organiser in the record's own causal past. */
  readonly byOrganiser: boolean;
  /** Made by an agent device, or through a tool on a person's device. */
  readonly throughAgent: boolean;
  /** The author's clock, for showing only. */
  readonly at: number;
  readonly body: Said;
  readonly passkeyUse?: PasskeyUse | undefined;
}

/** A person made it on their own page, and no tool did. */
export function isByPerson({ role, throughAgent }: Counted<unknown>): boolean {
  return role === 'person' && !throughAgent;
}

export interface Member {
  readonly id: MemberId;
  /** Unique in the room: namesakes get a mark that tells them apart. */
  readonly name: string;
  readonly joinedBy: RecordId;
  /** The one decision that their link was for, such as a volunteer's. */
  readonly cameFor?: string | undefined;
  /** The record by which they left or were removed. */
  readonly goneBy?: RecordId;
}

/** How many records of each device count. */
export type Written = Readonly<Record<string, number>>;

/** The records that have come since the ledger had `before` written, in causal order. */
export function recordsSince({ records, written }: Ledger, before: Written): Counted[] {
  const left = new Map(
    Object.entries(written)
      .map(([device, count]) => [device, count - (before[device] ?? 0)] as const)
      .filter(([, count]) => count > 0),
  );
  const fresh: Counted[] = [];
  for (let at = records.length - 1; at >= 0 && left.size > 0; at--) {
    const { device } = records[at]!;
    const count = left.get(device);
    if (count) fresh.push(records[at]!);
    if (count === 1) left.delete(device);
    else if (count) left.set(device, count - 1);
  }
  return fresh.reverse();
}

/** How many records have ever counted. It does not fall when the room goes on from a summary. */
export function countOf({ written }: Ledger): number {
  return Object.values(written).reduce((sum, count) => sum + count, 0);
}

/** The summary that a room has gone on from. */
export interface SummaryInForce {
  readonly offer: RecordId;
  /** The newest records that it covers. */
  readonly upTo: readonly RecordId[];
  /** By decision, what its kind's `sumUp` gave. */
  readonly states: ReadonlyMap<string, unknown>;
  /** Those of the records that it covers which are no longer kept. */
  readonly dropped: ReadonlySet<RecordId>;
}

/** Whether a record is already part of the states of the summary in force. */
export function isSummedUp(ledger: Ledger, record: RecordId): boolean {
  return ledger.summary?.upTo.some((id) => id === record || ledger.sees(id, record)) ?? false;
}

/** Who is in the room, and which records count. The same records always give the same ledger. */
export interface Ledger {
  readonly title: string;
  /** Everyone who ever joined, in causal order. */
  readonly members: ReadonlyMap<MemberId, Member>;
  readonly organiser: MemberId;
  /** In causal order, with ties broken by hash. Membership records are among them. */
  readonly records: readonly Counted[];
  readonly written: Written;
  readonly summary?: SummaryInForce | undefined;
  /** Whether someone in the room has written a record of a version that this code cannot judge. */
  readonly hasNewerRecords: boolean;
  /** Devices, invitations, keys and the rest of what the membership records have said. */
  readonly roster: Roster;
  /** The organiser in that record's own causal past. */
  organiserAt(record: RecordId): MemberId;
  /** Whether `earlier` is in the causal past of `later`, in constant time. */
  sees(later: RecordId, earlier: RecordId): boolean;
  /**
   * Whether a record shows the consent of a person to `digest`: its device is a person's, and its
   * body's `proof` is their passkey's assertion if the room required one in that record's past.
   */
  showsConsent(record: Counted, digest: string): boolean;
}

/** A value that a member publishes without their name, under a key made for it alone. */
export interface Slot {
  readonly key: SlotKey;
  /** The newest version of what every member can read. Unchecked. */
  readonly shown: unknown;
  /** Only on its owner's devices. */
  readonly own?: {
    readonly name: string;
    /** Every version of the sealed part, oldest first, those still in the outbox included. */
    readonly kept: readonly { readonly value: unknown; readonly role: DeviceRole }[];
    /** The one agent that reads it too. */
    readonly agent?: DeviceId;
  };
}

/** The next version of one of this member's slots. */
export interface SlotWrite {
  /** The same on all the member's devices. Its first word says what their agents get: `sharingOf`. */
  readonly name: string;
  readonly shown: unknown;
  readonly kept: unknown;
  /** Gives a private need to one agent from this version on, or with `null` takes it back. */
  readonly agent?: DeviceId | null;
}
