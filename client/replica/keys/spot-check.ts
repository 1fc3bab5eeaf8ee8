import { mailboxOf, writeLetter } from '@parley/domain/records/letters.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { equalFlat } from 'lib0/array';
import type { Device } from '../device.ts';
import type { Delivery } from './deliveries.ts';
import { type LetterChannel, openLetterChannel } from './letter-channel.ts';

const PICKED_AT_RANDOM = 3;

interface Look {
  readonly channel: LetterChannel<Uint8Array>;
  hasLetter(): boolean;
}

/** Looks into a few of many mailboxes, to learn whether the keeper has their letters. */
export class SpotCheck {
  readonly #device: Device;
  readonly #onStatus: () => void;
  readonly #looks: Look[] = [];

  constructor(device: Device, onStatus: () => void) {
    this.#device = device;
    this.#onStatus = onStatus;
  }

  /** Gives nothing until the keeper has answered. */
  async areFilled(deliveries: readonly Delivery[]): Promise<Result<boolean | undefined>> {
    for (const delivery of this.#looks.length === 0 ? this.#pick(deliveries) : []) {
      const look = await this.#lookInto(delivery);
      if (!look.ok) return look;
      this.#looks.push(look.value);
    }
    const looks = this.#looks.filter(({ channel }) => !channel.isFlooded());
    if (looks.some(({ channel }) => channel.status().link !== 'live')) return ok(undefined);
    const areFilled = looks.length === this.#looks.length && looks.every((it) => it.hasLetter());
    await this.end();
    return ok(areFilled);
  }

  async end(): Promise<void> {
    for (const { channel } of this.#looks.splice(0)) await channel.erase();
  }

  /** The last always, since it is the one that a round which was cut short has missed. */
  #pick(deliveries: readonly Delivery[]): Set<Delivery> {
    if (deliveries.length === 0) return new Set();
    const random = Array.from({ length: PICKED_AT_RANDOM }, () => {
      const [high, low] = this.#device.chance.randomBytes(2);
      return deliveries[(high! * 256 + low!) % deliveries.length]!;
    });
    return new Set([deliveries.at(-1)!, ...random]);
  }

  async #lookInto({ box, letter }: Delivery): Promise<Result<Look>> {
    const expected = await writeLetter(letter, box);
    let hasLetter = false;
    const opened = await openLetterChannel<Uint8Array>(this.#device.host, {
      key: await mailboxOf(box),
      read: async (bytes) => bytes,
      onItems(letters) {
        hasLetter ||= letters.some((bytes) => equalFlat(bytes, expected));
      },
      onStatus: this.#onStatus,
    });
    if (!opened.ok) return opened;
    opened.value.setConnected(true);
    return ok({ channel: opened.value, hasLetter: () => hasLetter });
  }
}
