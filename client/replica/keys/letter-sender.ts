import { mailboxOf, spareMailboxOf, writeLetter } from '@parley/domain/records/letters.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { RoomCopy } from '../room-copy.ts';
import type { Delivery } from './deliveries.ts';
import { type LetterChannel, openLetterChannel } from './letter-channel.ts';
import { isOwnBox } from './own-mailboxes.ts';

/** Mailboxes that are filled at once. Without a keeper they stay open, for whoever comes. */
const MAX_OPEN = { withKeeper: 16, without: 320 };

interface Round {
  readonly channel: LetterChannel<{ bytes: Uint8Array }>;
  /** The delivery last put into it. */
  name?: string;
}

const placeOf = ({ box, isSpare }: Delivery): string => (isSpare ? `spare ${box}` : box);
export const nameOf = (delivery: Delivery): string =>
  placeOf(delivery) + (delivery.letter.type === 'key' ? ` ${delivery.letter.key.id}` : '');

/** Keeps other people's mailboxes filled. */
export class LetterSender {
  /** Whether the keeper has all that it was last asked to send. */
  isDone = false;
  readonly #copy: RoomCopy;
  readonly #onStatus: () => void;
  readonly #rounds = new Map<string, Round>();
  readonly #told: Set<string>;
  readonly #keysDelivered = new Set<string>();
  readonly #flooded = new Set<string>();

  constructor(copy: RoomCopy, onStatus: () => void) {
    this.#copy = copy;
    this.#onStatus = onStatus;
    this.#told = new Set(copy.self.saved.told);
  }

  /** Letters that a keeper has yet to acknowledge. */
  get unkept(): number {
    return [...this.#rounds.values()]
      .map(({ channel }) => channel.status())
      .reduce((sum, { hasKeeper, unkept }) => sum + (hasKeeper === false ? 0 : unkept), 0);
  }

  hasTold(delivery: Delivery): boolean {
    return this.#told.has(nameOf(delivery));
  }

  forgetKeyLetters(): void {
    this.#keysDelivered.clear();
  }

  /** Does what can be done now, and gives the deliveries that have newly been completed. */
  async advance(due: readonly Delivery[], hasKeeper: boolean): Promise<Result<Delivery[]>> {
    const completed: Delivery[] = [];
    this.isDone = false;
    for (const [place, { channel }] of this.#rounds)
      if (channel.isFlooded()) this.#flooded.add(place);
    const deliveries = due
      .map((delivery) =>
        this.#flooded.has(delivery.box) ? { ...delivery, isSpare: true } : delivery,
      )
      .filter((delivery) => !this.#flooded.has(placeOf(delivery)));
    const owed = new Set(deliveries.map(placeOf));
    for (const place of this.#rounds.keys()) if (!owed.has(place)) await this.#finish(place);

    let busy = 0;
    for (const delivery of deliveries) {
      const { letter, staysOpen } = delivery;
      const [place, name] = [placeOf(delivery), nameOf(delivery)];
      const delivered = letter.type === 'notice' ? this.#told : this.#keysDelivered;
      if (delivered.has(name)) continue;
      const round = this.#rounds.get(place);
      const status = round?.name === name ? round.channel.status() : undefined;
      if (status?.hasKeeper && status.link === 'live' && status.unkept === 0) {
        if (staysOpen) continue;
        delivered.add(name);
        completed.push(delivery);
        await this.#finish(place);
      } else if (busy++ < (hasKeeper ? MAX_OPEN.withKeeper : MAX_OPEN.without) && !status) {
        const posted = await this.#post(delivery);
        if (!posted.ok) return posted;
      }
    }
    this.isDone = busy === 0;
    return ok(completed);
  }

  async end(how: 'close' | 'erase'): Promise<void> {
    for (const { channel } of this.#rounds.values()) await channel[how]();
    this.#rounds.clear();
  }

  async #post(delivery: Delivery): Promise<Result<void>> {
    const { box, letter, isSpare } = delivery;
    const { device, self } = this.#copy;
    const place = placeOf(delivery);
    if (!this.#rounds.has(place)) {
      const opened = await openLetterChannel(device.host, {
        key: await (isSpare ? spareMailboxOf(self.identity, box, box) : mailboxOf(box)),
        read: async (bytes) => ({ bytes }),
        onItems() {},
        onStatus: this.#onStatus,
      });
      if (!opened.ok) return opened;
      this.#rounds.set(place, { channel: opened.value });
    }
    const round = this.#rounds.get(place)!;
    const added = await round.channel.add([{ bytes: await writeLetter(letter, box) }]);
    if (round.channel.isFlooded()) return ok(undefined);
    if (!added.ok) {
      // Another tab may have erased it. The next attempt opens it afresh.
      await this.#finish(place);
      return added;
    }
    round.name = nameOf(delivery);
    round.channel.setConnected(true);
    this.#onStatus();
    return added;
  }

  async #finish(place: string): Promise<void> {
    const round = this.#rounds.get(place);
    this.#rounds.delete(place);
    await round?.channel[isOwnBox(this.#copy, place) ? 'close' : 'erase']();
  }
}
