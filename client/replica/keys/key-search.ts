import type { KeyId, RoomId } from '@parley/domain/records/ids.ts';
import type { KeyLetter } from '@parley/domain/records/letters.ts';
import type { SealingKey } from '@parley/domain/records/sealing.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { heldBy, HeldRecords } from '@parley/domain/room/held-records.ts';
import type { Membership } from '@parley/domain/room/membership/fold.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import type { Vault } from '../../sync/channel.ts';
import { isSigned, type RoomChannel } from '../channels/room-channel.ts';
import { isKeyHeld } from '../saved-room.ts';

const MAX_CANDIDATES = 4;

interface Candidate {
  readonly room: RoomId;
  readonly channel: RoomChannel;
  /** How many records it held when it last failed to prove itself. */
  triedAt: number;
  /** How many confirmations this device held by then, as those decide which summary it follows. */
  triedWith?: number;
}

export interface Find {
  readonly channel: RoomChannel;
  readonly membership: Membership;
}

/**
 * Anyone who was ever a member can write to a mailbox. So a key from a letter is only listened
 * to: nothing is sent to its address, or taken from it, until the records there prove it.
 */
export class KeySearch {
  readonly #vault: Vault;
  readonly #open: (key: SealingKey) => Promise<Result<RoomChannel>>;
  readonly #candidates = new Map<KeyId, Candidate>();
  readonly #dismissed = new Set<KeyId>();

  constructor(vault: Vault, open: (key: SealingKey) => Promise<Result<RoomChannel>>) {
    this.#vault = vault;
    this.#open = open;
  }

  /** Whether one of these letters has yet to be followed up. */
  isReading(letters: readonly KeyLetter[]): boolean {
    return letters.some(({ key }) => {
      const candidate = this.#candidates.get(key.id);
      if (!candidate) return !this.#dismissed.has(key.id);
      const { channel, triedAt } = candidate;
      return channel.status().link !== 'live' || triedAt !== channel.records.size;
    });
  }

  /** Follows up the letters, newest first, and hands over the first key that is proven. */
  async advance(
    letters: readonly KeyLetter[],
    known: Membership | undefined,
    isEnough: (found: Membership) => boolean = () => true,
  ): Promise<Result<Find | undefined>> {
    // Listening at another room's address would send that room's records, even under an unsafe key.
    for (const { room, key } of letters)
      if (!this.#dismissed.has(key.id) && (await isKeyHeld(this.#vault, key, room)))
        this.#dismissed.add(key.id);
    const wanted = new Set(letters.map(({ key }) => key.id));
    for (const [id, { channel }] of this.#candidates) {
      if (wanted.has(id) && !this.#dismissed.has(id)) continue;
      this.#candidates.delete(id);
      await channel.close();
    }

    for (const { room, key } of letters.toSorted((a, b) => b.serial - a.serial)) {
      if (this.#dismissed.has(key.id)) continue;
      if (!this.#candidates.has(key.id)) {
        if (!(await this.#makeRoom())) continue;
        const opened = await this.#open(key);
        if (!opened.ok) return opened;
        opened.value.setConnected(true);
        this.#candidates.set(key.id, { room, channel: opened.value, triedAt: -1 });
      }
      const candidate = this.#candidates.get(key.id)!;
      const { channel } = candidate;
      if (channel.status().link !== 'live') break;
      const confirmed = known?.ledger.roster.offers.flatMap((it) => it.confirmedBy).length;
      if (candidate.triedAt === channel.records.size && candidate.triedWith === confirmed) continue;
      const membership = prove(candidate, known);
      if (membership && isEnough(membership)) {
        this.#candidates.delete(key.id);
        return ok({ channel, membership });
      }
      candidate.triedAt = channel.records.size;
      candidate.triedWith = confirmed;
    }
    return ok(undefined);
  }

  async end(how: 'close' | 'erase'): Promise<void> {
    for (const { channel } of this.#candidates.values()) await channel[how]();
    this.#candidates.clear();
  }

  async #makeRoom(): Promise<boolean> {
    if (this.#candidates.size < MAX_CANDIDATES) return true;
    const failed = [...this.#candidates.values()].findLast(({ triedAt }) => triedAt >= 0)?.channel;
    if (!failed) return false;
    this.#candidates.delete(failed.key.id);
    this.#dismissed.add(failed.key.id);
    await failed.erase();
    return true;
  }
}

/** A key is proven by a key change that counts, made by a device not known to be shut out. */
function prove(
  { room, channel }: Candidate,
  known: Membership | undefined,
): Membership | undefined {
  const held = known ? heldBy(known) : new HeldRecords(room);
  held.add([...channel.records.values()].filter(isSigned));
  const membership = held.fold();
  const change = membership?.ledger.roster.keys.find(({ value }) => value === channel.key.id);
  if (!change) return undefined;
  const before = known?.ledger.roster;
  const author = before?.deviceOf(change.by);
  const isKnown = before?.serials.has(channel.key.id);
  return !author || isKnown || before!.isIn(author, NOW) ? membership : undefined;
}
