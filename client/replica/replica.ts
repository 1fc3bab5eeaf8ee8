import type { Box } from '@parley/domain/records/boxes.ts';
import type {
  DeviceId,
  InvitationId,
  MemberId,
  RecordId,
  RoomId,
  SlotKey,
} from '@parley/domain/records/ids.ts';
import type { Result } from '@parley/domain/result.ts';
import type { Body, DeviceRole, Ledger, Slot, SlotWrite } from '@parley/domain/room/ledger.ts';
import type { Invitation } from '@parley/domain/room/membership/roster.ts';
import type { ChannelStatus } from '../sync/channel.ts';

/** `late`: its invitation had ended, or been used, before anyone heard that it had joined. */
export type ShutOutReason =
  | 'removed'
  | 'left'
  | 'dropped'
  | 'moved'
  | 'undone'
  | 'declined'
  | 'forbidden'
  | 'late';

/** How near a room is to its limits. */
export type Fill = 'ample' | 'nearly-full' | 'full';

export interface InvitationWish {
  readonly admits: Invitation['admits'];
  /** Whom it is for. Every member can read it. */
  readonly label?: string;
  readonly lastsMs?: number;
  /** The one decision that it is for. */
  readonly decision?: string;
  /** For an agent that runs on a server. Every member sees that, and the organiser can forbid it. */
  readonly isConnector?: boolean;
}

export interface ReplicaState {
  /** The same object until a signed record arrives. */
  readonly ledger: Ledger;
  /** Ordered by key, without those that lapsed. A slot is the same object until it changes. */
  readonly slots: readonly Slot[];
  readonly self: {
    readonly member: MemberId;
    readonly device: DeviceId;
    readonly role: DeviceRole;
  };
  /**
   * `waiting`: it has asked for a seat that another member must confirm.
   * `outdated`: the organiser raised the room's version past what this code can judge.
   */
  readonly standing: 'member' | 'waiting' | 'shut-out' | 'outdated';
  readonly shutOutBecause?: ShutOutReason | undefined;
  readonly fill: Fill;
  readonly sync: ChannelStatus;
}

/** One device's copy of one room. It hides keys, sealing, mailboxes and key changes. */
export interface Replica {
  readonly room: RoomId;
  state(): ReplicaState;
  subscribe(listener: () => void): () => void;
  /**
   * Signs and saves all or none. When it resolves, `state()` holds them. A membership body is
   * refused unless it would count, and any key change that it calls for follows by itself.
   */
  append(bodies: readonly Body[], options?: { throughAgent: boolean }): Promise<Result<RecordId[]>>;
  /** When it resolves, `state()` holds them. */
  writeSlots(writes: readonly SlotWrite[]): Promise<Result<void>>;
  /** This member's slots with a version in the outbox, and what each shows the others till then. */
  unsentSlots(): Promise<ReadonlyMap<SlotKey, unknown>>;
  /** A link fragment for a live invitation, made if there is none yet. */
  inviteFragment(): Promise<Result<string>>;
  /** Asks for the person's passkey if the room requires one, for `Ledger.showsConsent`. */
  proveConsent(digest: string): Promise<Result<unknown>>;
  /** Opens a box, if it is for this device. */
  unbox(box: Box): Promise<Uint8Array | undefined>;
  /** Makes an invitation, or a link that pairs a device or an agent, and gives its fragment. */
  invite(wish: InvitationWish): Promise<Result<string>>;
  /** All or none, in their order. */
  inviteEach(wishes: readonly InvitationWish[]): Promise<Result<string[]>>;
  /** Only the device that made an invitation, or came in by it, knows its link. */
  fragmentOf(invitation: InvitationId): Promise<string | undefined>;
  /** The room and this device's keys, encrypted with the passphrase. */
  exportFile(passphrase: string): Promise<Result<Uint8Array>>;
  /** Values that stay on this device, and are erased with the room. */
  readonly memo: {
    get(name: string): Promise<unknown>;
    set(name: string, value: unknown): Promise<Result<unknown>>;
  };
  /** Resolves once it has done all that it can without the network. Says if there was any work. */
  idle(): Promise<boolean>;
  close(): Promise<void>;
  /** Closes, and deletes the room and its keys from this device. It does not leave the room. */
  erase(): Promise<Result<void>>;
}
