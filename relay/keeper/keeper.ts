import { hash } from 'node:crypto';
import type { Answer, Frame, Question, RefusalReason } from '@parley/domain/wire/frames.ts';
import { KEEPER_LIMITS, WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { END, planPage, START } from '@parley/domain/wire/paging.ts';
import { digestOf, type SealedId } from '@parley/domain/wire/sealed-id.ts';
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
  keep(records: readonly Uint8Array[], newRooms: Allowance): Promise<SealedId[] | RefusalReason> {
    const outcome = this.#write(records, newRooms);
    // Not the outcome itself, whose ids would stay in memory for as long as the room is open.
    this.#writing = outcome.then(() => {});
    return outcome;
  }

  async answer(question: Question, bytes: Allowance): Promise<Answer | RefusalReason> {
    try {
      // Records that were forwarded just before the asker joined belong in the answer.
      await this.#writing;
      this.#touch();
      if (question.type === 'ask') return await this.#page(question, bytes);
      const { address, request, digest } = question;
      return {
        type: 'checked',
        address,
        request,
        isSame: digest === (await this.#currentDigest()),
      };
    } catch (error) {
      this.#digest = undefined;
      return this.#keeper.report(error);
    }
  }

  async #write(
    records: readonly Uint8Array[],
    newRooms: Allowance,
  ): Promise<SealedId[] | RefusalReason> {
    const keeper = this.#keeper;
    if (keeper.bytesWaiting > MOST_BYTES_WAITING) return 'too_fast';
    const size = records.reduce((sum, record) => sum + record.length, 0);
    const byId = new Map(records.map((record) => [hash('sha256', record), record]));
    keeper.bytesWaiting += size;
    try {
      if (!this.#isHeld && !(await (this.#admission ??= this.#admit(newRooms)))) {
        return 'too_many_rooms';
      }
      return (await keeper.store.put(this.#name, byId)) ? [...byId.keys()] : 'room_full';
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

  async #page(ask: Frame<'ask'>, bytes: Allowance): Promise<Answer | RefusalReason> {
    const keeper = this.#keeper;
    if (keeper.pagesWaiting >= MOST_PAGES_WAITING) return 'too_fast';
    keeper.pagesWaiting++;
    try {
      const { address, request } = ask;
      const listed = await keeper.store.list(
        this.#name,
        ask.after,
        ask.upTo,
        WIRE_LIMITS.batchLength,
      );
      const { upTo, wanted, send } = planPage(ask, listed);
      const records = await keeper.store.read(this.#name, send);
      const size = records.reduce((sum, record) => sum + record.length, 0);
      if (!bytes.spend(size, Date.now())) return 'too_fast';
      return { type: 'page', address, request, upTo, wanted, records };
    } finally {
      keeper.pagesWaiting--;
    }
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
