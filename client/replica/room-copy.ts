import type { History } from '@parley/domain/records/history.ts';
import type { DeviceId, KeyId } from '@parley/domain/records/ids.ts';
import type { Signer } from '@parley/domain/records/ed25519.ts';
import type { Identity } from '@parley/domain/records/keys.ts';
import { type SealingKey, sealingKeyOf } from '@parley/domain/records/sealing.ts';
import {
  type Body,
  MAX_PARENTS,
  type SignedRecord,
  signRecord,
  type Statement,
} from '@parley/domain/records/signed-record.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { HeldRecords } from '@parley/domain/room/held-records.ts';
import type { Membership } from '@parley/domain/room/membership/fold.ts';
import type { Roster } from '@parley/domain/room/membership/roster.ts';
import { SlotBook } from '@parley/domain/room/membership/slots.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { equalFlat } from 'lib0/array';
import type { Device } from './device.ts';
import {
  isSigned,
  isSlot,
  openRoomChannel,
  type RoomChannel,
  type RoomListener,
  type RoomRecord,
} from './channels/room-channel.ts';
import { amendRoom, loadRoom, type SavedRoom } from './saved-room.ts';
import { Keyring } from './slots/keyring.ts';

export interface Self {
  readonly saved: SavedRoom;
  readonly identity: Identity<DeviceId>;
  readonly entry: SignedRecord;
}

export const roomUnknown = (): Refusal =>
  refuse('room_unknown', say('This room is not on this device. Open its link to join.'));

/** Chains the bodies after the heads, first gathering those if one record cannot name them all. */
async function signChain(
  bodies: readonly Body[],
  { parents: heads, ...statement }: Omit<Statement, 'body'>,
  device: Signer<DeviceId>,
): Promise<SignedRecord[]> {
  const records: SignedRecord[] = [];
  const parents = [...heads];
  const gatherings = Math.max(0, Math.ceil((heads.length - MAX_PARENTS) / (MAX_PARENTS - 1)));
  for (const body of [...Array.from({ length: gatherings }, () => ({ type: 'seen' })), ...bodies]) {
    const next = { ...statement, parents: parents.splice(0, MAX_PARENTS), body };
    const record = await signRecord(next, device);
    records.push(record);
    parents.push(record.id);
  }
  return records;
}

/** All the records of one room that this device holds, under whichever keys they came. */
export class RoomCopy {
  readonly device: Device;
  readonly self: Self;
  readonly slots: SlotBook;
  readonly keyring = new Keyring();
  readonly channels = new Map<KeyId, RoomChannel>();
  readonly #onChange: () => void;
  readonly #held: HeldRecords;
  readonly #listener: RoomListener = {
    onRecords: (records, key) => {
      if (this.channels.get(key.id)?.key === key) this.#takeIn(records);
      this.#onChange();
    },
    onStatus: () => this.#onChange(),
  };

  constructor(device: Device, self: Self, onChange: () => void) {
    this.device = device;
    this.self = self;
    this.slots = new SlotBook(self.entry);
    this.#held = new HeldRecords(self.saved.room, self.saved.followed);
    this.#held.add([self.entry]);
    this.#onChange = onChange;
  }

  /** Missing only if the store has lost the records that the device came in on. */
  fold(): Membership | undefined {
    return this.#held.fold();
  }

  get history(): History {
    return this.roster.history;
  }

  get membership(): Membership {
    return this.fold()!;
  }

  get roster(): Roster {
    return this.membership.ledger.roster;
  }

  /** Where changes are saved: at the newest key that it holds, even if that is no longer safe. */
  get newest(): RoomChannel {
    const key = this.roster.keys.findLast(({ value }) => this.channels.has(value));
    return key ? this.channels.get(key.value)! : [...this.channels.values()].at(-1)!;
  }

  /** Where changes may be sent. */
  get safe(): RoomChannel | undefined {
    const key = this.roster.safeKey();
    return key && this.channels.get(key);
  }

  sign(bodies: readonly Body[], throughAgent = false): Promise<SignedRecord[]> {
    const { saved, identity } = this.self;
    const { heads: parents } = this.membership;
    const at = this.device.chance.now();
    return signChain(bodies, { member: saved.member, parents, at, throughAgent }, identity);
  }

  /** What arrives at it is not taken in until its key is held. */
  openChannel(key: SealingKey): Promise<Result<RoomChannel>> {
    return openRoomChannel(this.device.host, key, this.keyring.owners, this.#listener);
  }

  /** Holds the channel that a visit has fetched the room with. Its key is saved already. */
  takeOver(channel: RoomChannel): void {
    channel.handOver(this.keyring.owners, this.#listener);
    this.#hold(channel);
  }

  /** Takes up the keys in the vault, which another tab may have changed. */
  async loadKeys(): Promise<Result<void>> {
    const saved = await loadRoom(this.device.host.vault, this.self.saved.room);
    if (!saved || !equalFlat(saved.deviceSecret, this.self.saved.deviceSecret))
      return roomUnknown();
    for (const secret of saved.keys) {
      if ([...this.channels.values()].some(({ key }) => equalFlat(key.secret, secret))) continue;
      const opened = await this.openChannel(await sealingKeyOf(secret));
      if (!opened.ok) return opened;
      this.#hold(opened.value);
    }
    return ok(undefined);
  }

  async adopt(channel: RoomChannel): Promise<Result<unknown>> {
    const saved = await this.#saveKeys(channel, (others) => [...others, channel.key.secret]);
    if (saved.ok) this.#hold(channel);
    else await channel.close();
    return saved;
  }

  /** Forgets an old key, once all that matters has been carried from its address. */
  async retire(channel: RoomChannel): Promise<Result<unknown>> {
    const saved = await this.#saveKeys(channel, (others) => others);
    if (!saved.ok) return saved;
    this.channels.delete(channel.key.id);
    await channel.erase();
    this.#onChange();
    return saved;
  }

  #saveKeys(
    { key }: RoomChannel,
    change: (others: Uint8Array[]) => Uint8Array[],
  ): Promise<Result<unknown>> {
    return amendRoom(this.device.host.vault, this.self.saved.room, ({ keys }) => ({
      keys: change(keys.filter((secret) => !equalFlat(secret, key.secret))),
    }));
  }

  #hold(channel: RoomChannel): void {
    this.channels.set(channel.key.id, channel);
    this.#takeIn([...channel.records.values()]);
    this.#onChange();
  }

  #takeIn(records: readonly RoomRecord[]): void {
    this.#held.add(records.filter(isSigned));
    this.slots.add(records.filter(isSlot));
  }
}
