import type { RefusalReason } from '@parley/domain/wire/frames.ts';
import { KEEPER_LIMITS, WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { END, START, type Listed } from '@parley/domain/wire/paging.ts';
import { digestOf, type Records, type SealedId } from '@parley/domain/wire/sealed-id.ts';
import { HOUR, MEGABYTE, type Allowance } from '@parley/domain/wire/allowance.ts';
import type { Log } from '../log.ts';
import { storedName, type RecordStore } from './record-store.ts';

/** Past these, a slow store sheds work rather than queue it. Devices try again. */
const MOST_BYTES_WAITING = 64 * MEGABYTE;
const MOST_PAGES_WAITING = 512;

/** Keeps sealed records for members who are away. It has no keys and builds no document. */
export class Keeper {
  readonly store: RecordStore;
  readonly #log: Log;
  bytesWaiting = 0;
  pagesWaiting = 0;

  constructor(store: RecordStore, log: Log) {
    this.store = store;
    this.#log = log;
  }

  shelf(address: string): Shelf {
    return new Shelf(this, storedName(address));
  }

  report(error: unknown): RefusalReason {
    const message = String(error);
    const isFull = /No space left|File too large|quota|OOM/i.test(message);
    const reason = isFull ? 'keeper_full' : 'keeper_down';
    this.#log('error', reason, { message });
    return reason;
  }
}

/** The keeper's dealings with one address, for as long as somebody is connected to it. */
export class Shelf {
  readonly #keeper: Keeper;
  readonly #name: string;
  #isHeld = false;
  #admission: Promise<boolean> | undefined;
  #writing: Promise<void> | undefined;
  #digest: { version: string | undefined; value: Promise<string> } | undefined;
  #touchedAt = 0;

  constructor(keeper: Keeper, name: string) {
    this.#keeper = keeper;
    this.#name = name;
  }

  /** The ids, once they are stored durably. */
  keep(records: Records, newRooms: Allowance): Promise<SealedId[] | RefusalReason> {
    const outcome = this.#write(records, newRooms);
    // Not the outcome itself, whose ids would stay in memory for as long as the room is open.
    this.#writing = outcome.then(() => {});
    return outcome;
  }

  /** Whether it holds exactly the ids that have this digest. */
  isSame(digest: string): Promise<boolean | RefusalReason> {
    return this.#look(async () => digest === (await this.#currentDigest()));
  }

  /** The first batch of the ids above `after`. */
  list(after: string): Promise<Listed[] | RefusalReason> {
    const { store } = this.#keeper;
    return this.#lookUnlessBusy(() => store.list(this.#name, after, END, WIRE_LIMITS.batchLength));
  }

  read(ids: readonly SealedId[]): Promise<Uint8Array[] | RefusalReason> {
    return this.#lookUnlessBusy(() => this.#keeper.store.read(this.#name, ids));
  }

  async #write(records: Records, newRooms: Allowance): Promise<SealedId[] | RefusalReason> {
    const keeper = this.#keeper;
    if (keeper.bytesWaiting > MOST_BYTES_WAITING) return 'too_fast';
    const size = [...records.values()].reduce((sum, record) => sum + record.length, 0);
    keeper.bytesWaiting += size;
    try {
      if (!this.#isHeld && !(await (this.#admission ??= this.#admit(newRooms)))) {
        return 'too_many_rooms';
      }
      return (await keeper.store.put(this.#name, records)) ? [...records.keys()] : 'room_full';
    } catch (error) {
      return keeper.report(error);
    } finally {
      keeper.bytesWaiting -= size;
    }
  }

  async #admit(newRooms: Allowance): Promise<boolean> {
    try {
      const version = await this.#keeper.store.version(this.#name);
      return (this.#isHeld = version !== undefined || newRooms.spend(1, Date.now()));
    } finally {
      this.#admission = undefined;
    }
  }

  async #look<Value>(read: () => Promise<Value>): Promise<Value | RefusalReason> {
    try {
      // Records that were forwarded just before the asker joined belong in the answer.
      await this.#writing;
      this.#touch();
      return await read();
    } catch (error) {
      this.#digest = undefined;
      return this.#keeper.report(error);
    }
  }

  async #lookUnlessBusy<Value>(read: () => Promise<Value>): Promise<Value | RefusalReason> {
    const keeper = this.#keeper;
    if (keeper.pagesWaiting >= MOST_PAGES_WAITING) return 'too_fast';
    keeper.pagesWaiting++;
    return this.#look(read).finally(() => keeper.pagesWaiting--);
  }

  /** Every device checks every few seconds, so the ids are read again only after a change. */
  async #currentDigest(): Promise<string> {
    const { store } = this.#keeper;
    const version = await store.version(this.#name);
    if (!this.#digest || this.#digest.version !== version) {
      const listing = store.list(this.#name, START, END, KEEPER_LIMITS.records);
      this.#digest = { version, value: listing.then((all) => digestOf(all.map(({ id }) => id))) };
    }
    return this.#digest.value;
  }

  #touch(): void {
    if (Date.now() - this.#touchedAt < HOUR) return;
    this.#touchedAt = Date.now();
    // A full disk must not stop a room from being read.
    this.#keeper.store.touch(this.#name).catch((error) => this.#keeper.report(error));
  }
}
