import { readSlot, type SlotRecord } from '@parley/domain/records/slot-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { pairingLinksOf } from '@parley/domain/room/membership/secrets.ts';
import { mapInBatches } from '../channels/sealed-channel.ts';
import type { RoomCopy } from '../room-copy.ts';
import { receiveSecrets, giveSecrets } from './secret-changes.ts';

/** Changes whenever this device may have a secret to take up or to give. */
function occasionOf({ roster, self }: RoomCopy): string {
  const device = roster.deviceOf(self.entry);
  if (!device) return '';
  const { gifts, cuts, devices } = roster.seats.get(device.member)!;
  const links = pairingLinksOf(roster, device).flatMap((link) => [
    link.madeBy,
    ...link.cuts.map(({ by }) => by),
  ]);
  const records = [...gifts, ...cuts.map(({ by }) => by), ...links];
  return records.length === 0 ? '' : [devices.size, ...records.map(({ id }) => id)].join();
}

/** Keeps one device's keyring up with the room, and its member's other devices up with it. */
export class SecretChores {
  readonly #copy: RoomCopy;
  #receivedAt: string | undefined;
  #givenAt = '';

  constructor(copy: RoomCopy) {
    this.#copy = copy;
  }

  /** Whether some of this member's slots may not have been recognised yet. */
  get isBehind(): boolean {
    return this.#receivedAt !== occasionOf(this.#copy);
  }

  async receive(): Promise<Result<unknown>> {
    const copy = this.#copy;
    const { roster, self, keyring, slots } = copy;
    const [device, occasion] = [roster.deviceOf(self.entry), occasionOf(copy)];
    if (occasion !== this.#receivedAt) {
      await keyring.fill(self.saved, roster, device);
      if (device && occasion) {
        const received = await receiveSecrets(copy, device);
        if (!received.ok) return received;
        await keyring.fill(self.saved, roster, device);
      }
    }
    const { owners } = keyring;
    const read = ({ bytes }: SlotRecord) => readSlot(bytes, ...owners);
    slots.add((await mapInBatches(slots.untried(owners.length), read)) as SlotRecord[]);
    this.#receivedAt = occasion;
    return ok(undefined);
  }

  async advance(): Promise<Result<unknown>> {
    const copy = this.#copy;
    const occasion = occasionOf(copy);
    const received = await this.receive();
    const device = copy.roster.deviceOf(copy.self.entry);
    const mayGive = device?.role === 'person' && copy.roster.isIn(device, NOW);
    if (!received.ok || !mayGive || occasion === this.#givenAt) return received;

    const given = await giveSecrets(copy, device);
    if (!given.ok) return given;
    this.#givenAt = occasion;
    return this.receive();
  }
}
