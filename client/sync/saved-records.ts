import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import { fitsOneRecord } from '@parley/domain/wire/frames.ts';
import { batchesOf } from '@parley/domain/wire/paging.ts';
import { sealedId, type Records, type SealedId } from '@parley/domain/wire/sealed-id.ts';
import * as Y from 'yjs';
import type { Change, Storage, Store, Waiting } from '../storage/storage.ts';
import { storeFailure } from '../storage/store-failure.ts';
import { badRecord, channelClosed } from './bad-input.ts';
import type { ChannelOptions } from './channel.ts';
import { recordsIn, recordsOfUpdate, updateAdding } from './document.ts';

export interface Arrival {
  /** How many entered the document. */
  readonly entered: number;
  /** Those that the gate turned away. */
  readonly rejected: readonly SealedId[];
}

interface Listener extends Omit<ChannelOptions, 'address'> {
  onOutbox(): void;
  /** `fitsOneFrame`: the document's update was one that y-websocket may send as it is. */
  onAdded(records: Records, fitsOneFrame: boolean): void;
}

const ADDED_HERE = 'added here';

const only = (records: Records, keep: (id: SealedId) => boolean): Records =>
  new Map([...records].filter(([id]) => keep(id)));
const outboxIn = (waiting: Waiting): Records =>
  new Map([...waiting].flatMap(([id, sealed]) => (sealed === true ? [] : [[id, sealed]])));

async function byId(sealed: readonly Uint8Array[]): Promise<Records> {
  const ids = await Promise.all(sealed.map(sealedId));
  return new Map(ids.map((id, at) => [id, sealed[at]!]));
}

/**
 * What this device holds at one address: the document and the outbox. A record passes the gate,
 * is saved, and only then enters, so nothing is shown or sent that a reload would lose.
 */
export class SavedRecords {
  readonly document = new Y.Doc();
  readonly records = recordsIn(this.document);
  /** The origin of updates that must not be sent on. The provider puts itself here. */
  quietOrigin: unknown = 'quiet';
  /** Why the last write failed, if it did. */
  trouble: Refusal | undefined;
  #waiting: Waiting = new Map();
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  readonly #sentByOtherTabs = new Set<SealedId>();
  readonly #store: Store;
  readonly #otherTabs: BroadcastChannel;
  readonly #listener: Listener;

  constructor(storage: Storage, address: string, listener: Listener) {
    this.#store = storage.storeAt(address);
    this.#listener = listener;
    this.#otherTabs = new BroadcastChannel(`${storage.name}/${address}`);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<Change | SealedId>) =>
      typeof data === 'string'
        ? this.#sentByOtherTabs.add(data)
        : this.#inTurn(() => this.#follow(data));
  }

  get unkept(): number {
    return this.#waiting.size;
  }

  outbox(): Records {
    return outboxIn(this.#waiting);
  }

  /** Those of these that are in the document. */
  pick(ids: readonly SealedId[]): Records {
    return new Map(
      ids.filter((id) => this.records.has(id)).map((id) => [id, this.records.get(id)!]),
    );
  }

  /** Other tabs will hear it from the relay, and must not think that another device has it. */
  noteLeaving(id: SealedId): void {
    this.#otherTabs.postMessage(id);
  }

  load(): Promise<Result<void>> {
    return this.#inTurn(async () => {
      try {
        this.#waiting = await this.#store.load(this.document);
      } catch (error) {
        return storeFailure(error);
      }
      for (const [id, sealed] of this.#waiting) {
        if (sealed === true && !this.records.has(id)) this.#waiting.delete(id);
      }
      this.document.on('update', (update, origin) => {
        if (origin !== this.quietOrigin && origin !== ADDED_HERE) this.#adopt(update);
      });
      this.#announce(await this.#gated(new Map([...this.records, ...this.outbox()])));
      return ok(undefined);
    });
  }

  add(sealed: readonly Uint8Array[], place: 'document' | 'outbox'): Promise<Result<void>> {
    return this.#inTurn(async () => {
      if (!sealed.every(fitsOneRecord)) return badRecord();
      const fresh = only(await byId(sealed), (id) => !this.#holds(id));
      if (fresh.size === 0) return ok(undefined);
      if ((await this.#gated(fresh)).size < fresh.size) return badRecord();

      const isLinked = place === 'document';
      const waiting: Waiting = new Map([...fresh].map(([id, bytes]) => [id, isLinked || bytes]));
      const update = isLinked ? updateAdding(fresh, this.document) : undefined;
      const fitsOneFrame = batchesOf(fresh).length === 1;
      const origin = fitsOneFrame ? ADDED_HERE : this.quietOrigin;
      const saved = await this.#commit({ update, waiting }, fresh, origin);
      if (saved.ok && isLinked) this.#listener.onAdded(fresh, fitsOneFrame);
      return saved;
    });
  }

  /**
   * Takes in what others sent. A record of the outbox counts as acknowledged when it comes in an
   * `answer`. Without a keeper it also counts from a `peer` other than this device's own tabs, or a
   * record that a key change put in everyone's outbox would stay there for ever.
   */
  receive(
    take: () => readonly Uint8Array[],
    by: 'broadcast' | 'peer' | 'answer',
  ): Promise<Result<Arrival>> {
    return this.#inTurn(async () => {
      const arrived = await byId(take());
      const unknown = only(arrived, (id) => !this.#holds(id));
      const fresh = await this.#gated(unknown);
      const isElsewhere = (id: SealedId): boolean =>
        by === 'answer' || (by === 'peer' && !this.#sentByOtherTabs.has(id));
      const returned = only(arrived, (id) => this.#isInOutbox(id) && isElsewhere(id));
      const entering = new Map([...fresh, ...returned]);
      if (entering.size > 0) {
        const update = updateAdding(entering, this.document);
        const saved = await this.#commit({ update, settled: [...returned.keys()] }, fresh);
        if (!saved.ok) return saved;
      }
      return ok({
        entered: entering.size,
        rejected: [...unknown.keys()].filter((id) => !fresh.has(id)),
      });
    });
  }

  /** Notes that these are safely elsewhere, and moves those of the outbox into the document. */
  settle(ids: readonly SealedId[]): Promise<Result<void>> {
    return this.#inTurn(async () => {
      const settled = new Set(ids.filter((id) => this.#waiting.has(id)));
      if (settled.size === 0) return ok(undefined);
      const leaving = only(this.outbox(), (id) => settled.has(id));
      const update = leaving.size > 0 ? updateAdding(leaving, this.document) : undefined;
      return this.#commit({ update, settled: [...settled] }, new Map());
    });
  }

  /** Notes that the other side lacks these after all. */
  unsettle(ids: readonly SealedId[]): void {
    for (const id of ids) this.#waiting.set(id, true);
    if (ids.length > 0) this.#listener.onStatus();
  }

  /** Resolves once all that has arrived so far has been dealt with. */
  idle(): Promise<unknown> {
    return this.#turn;
  }

  async close(then: 'keep' | 'erase'): Promise<void> {
    await this.#inTurn(async () => ok((this.#isClosed = true)));
    this.#otherTabs.close();
    await (then === 'erase' ? this.#store.erase() : this.#store.close());
  }

  #inTurn<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const done = this.#turn.then(() => (this.#isClosed ? channelClosed() : work()));
    this.#turn = done.catch(() => {});
    return done;
  }

  #holds(id: SealedId): boolean {
    return this.records.has(id) || this.#waiting.has(id);
  }

  #isInOutbox(id: SealedId): boolean {
    return typeof this.#waiting.get(id) === 'object';
  }

  async #gated(records: Records): Promise<Records> {
    if (records.size === 0) return records;
    const verdicts = await this.#listener.gate([...records.values()]);
    return new Map([...records].filter((_, at) => verdicts[at]));
  }

  async #commit(change: Change, fresh: Records, origin = this.quietOrigin): Promise<Result<void>> {
    try {
      await this.#store.write(change);
    } catch (error) {
      this.trouble = storeFailure(error);
      this.#listener.onStatus();
      return this.trouble;
    }
    if (fresh.size > 0) this.trouble = undefined;
    this.#otherTabs.postMessage(change);
    this.#apply(change, fresh, origin);
    return ok(undefined);
  }

  /** When y-indexeddb compacts, it loads what other tabs saved, perhaps before they have said so. */
  #adopt(update: Uint8Array): void {
    const records = only(recordsOfUpdate(update), (id) => !this.#waiting.has(id));
    void this.#inTurn(async () => ok(this.#announce(await this.#gated(records))));
  }

  /** Another tab has saved this change already. */
  async #follow({ update, waiting = new Map(), settled }: Change): Promise<Result<void>> {
    const entering = only(
      update ? recordsOfUpdate(update) : new Map(),
      (id) => !this.records.has(id),
    );
    const offered = new Map([...entering, ...outboxIn(waiting)]);
    const fresh = await this.#gated(only(offered, (id) => !this.#holds(id)));
    const admitted = only(entering, (id) => fresh.has(id) || this.#isInOutbox(id));
    const change = {
      update: admitted.size > 0 ? updateAdding(admitted, this.document) : undefined,
      waiting: new Map([...waiting].filter(([id]) => fresh.has(id))),
      settled: [...(settled ?? []), ...only(admitted, (id) => this.#isInOutbox(id)).keys()],
    };
    this.#apply(change, fresh, this.quietOrigin);
    return ok(undefined);
  }

  #apply({ update, waiting, settled }: Change, fresh: Records, origin: unknown): void {
    for (const [id, sealed] of waiting ?? []) this.#waiting.set(id, sealed);
    for (const id of settled ?? []) this.#waiting.delete(id);
    // Before y-websocket sends them: a record that makes the key unsafe hangs up the channel.
    this.#announce(fresh);
    if (update) Y.applyUpdate(this.document, update, origin);
    if (waiting && outboxIn(waiting).size > 0) this.#listener.onOutbox();
    this.#listener.onStatus();
  }

  #announce(records: Records): void {
    if (records.size > 0) this.#listener.onRecords([...records.values()]);
  }
}
