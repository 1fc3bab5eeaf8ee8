import { mkdir } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import type { Listed } from '@parley/domain/wire/paging.ts';
import type { SealedId } from '@parley/domain/wire/sealed-id.ts';
import { ClassicLevel } from 'classic-level';
import { StartError } from '../settings.ts';
import { nextCompaction } from './compaction.ts';
import { DiskReserve } from './disk-reserve.ts';
import type { RecordStore, StoreRules } from './record-store.ts';

const FORMAT = '1';
const REOPEN_EVERY_MS = 1000;
/** Members have a record before it is stored, so only its acknowledgement waits for this. */
const GATHER_MS = 20;
const IDS_AT_ONCE = 64;
const DISK_FULL = new Error('No space left on the disk but the reserve.');
/** Frozen, because `batch` spreads it into each operation, which V8 then does far faster. */
const DURABLY = Object.freeze({ sync: true, valueEncoding: 'view' });
const TUNING = {
  // Sealed bytes do not compress.
  compression: false,
  // Each block is written with a system call of its own.
  blockSize: 64 * 1024,
  // Twice the default, so that records are rewritten in fewer compactions.
  writeBufferSize: 8 * 1024 * 1024,
  // Open tables are mapped into memory. These are the fewest and smallest that LevelDB allows.
  maxOpenFiles: 74,
  maxFileSize: 1024 * 1024,
};

// Ids are listed apart from the records, so that a sync reads only the records it sends.
const roomKey = (room: string): string => `room:${room}`;
const idKey = (room: string, id: string): string => `id:${room}:${id}`;
const recordKey = (room: string, id: string): string => `record:${room}:${id}`;
const under = (prefix: string): { gte: string; lt: string } => ({ gte: prefix, lt: `${prefix}~` });

interface Summary {
  records: number;
  bytes: number;
  readonly createdAt: number;
  touchedAt: number;
}

interface Put {
  readonly room: string;
  readonly records: ReadonlyMap<SealedId, Uint8Array>;
  fits?: boolean;
}

/** The embedded store. Writes that arrive during one disk flush share the next. */
export class LevelStore implements RecordStore {
  readonly #level: ClassicLevel;
  readonly #rules: StoreRules;
  readonly #reserve: DiskReserve;
  /** When rooms were opened while that could not be written down. */
  readonly #unsavedTouches = new Map<string, number>();
  #sweep: Promise<number> | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #next: { puts: Put[]; written: Promise<void> } | undefined;
  #failure: { error: unknown; at: number } | undefined;
  #isClosing = false;

  static async open(folder: string, rules: StoreRules): Promise<LevelStore> {
    const reserve = new DiskReserve(folder);
    let level!: ClassicLevel;
    const opening = mkdir(folder, { recursive: true }).then(() =>
      reserve.lendTo(async () => {
        level = new ClassicLevel(folder, TUNING);
        await level.open();
        if (!(await level.has('format'))) await level.put('format', FORMAT, { sync: true });
      }),
    );
    await opening.catch((error: Error) => {
      const cause = (error.cause ?? error) as NodeJS.ErrnoException;
      const why = cause.code === 'LEVEL_LOCKED' ? 'another relay is using it' : cause.message;
      throw new StartError(
        `The keeper cannot open ${folder}: ${why}. --data names another folder.`,
      );
    });
    const format = await level.get('format');
    if (format !== FORMAT) {
      await level.close();
      throw new StartError(`${folder} is in format ${format}, which needs a newer Parley.`);
    }
    return new LevelStore(level, rules, reserve);
  }

  private constructor(level: ClassicLevel, rules: StoreRules, reserve: DiskReserve) {
    this.#level = level;
    this.#reserve = reserve;
    this.#rules = rules;
  }

  async put(room: string, records: Put['records']): Promise<boolean> {
    if (!this.#next) {
      const puts: Put[] = [];
      const gathered = pause(GATHER_MS);
      const written = this.#inTurn(async () => {
        await gathered;
        this.#next = undefined;
        const records = puts.flatMap((each) => [...each.records.values()]);
        const size = records.reduce((sum, record) => sum + record.length, 0);
        // Before LevelDB fails, since it cannot be read while it cannot be opened again.
        if (this.#reserve.isDiskFull(size)) throw DISK_FULL;
        await this.#guarded(() => this.#write(puts));
      });
      this.#next = { puts, written };
    }
    const put: Put = { room, records };
    this.#next.puts.push(put);
    await this.#next.written;
    return put.fits!;
  }

  async version(room: string): Promise<string | undefined> {
    const summary = this.#summary(room);
    return summary && `${summary.createdAt}:${summary.records}`;
  }

  async list(room: string, after: string, upTo: string, limit: number): Promise<Listed[]> {
    const iterator = this.#level.iterator({
      gt: idKey(room, after),
      lte: idKey(room, upTo),
      limit,
    });
    const prefixLength = idKey(room, '').length;
    const listed: Listed[] = [];
    try {
      // Not `all`, whose native room for 1,000 entries lives until the next garbage collection.
      for (;;) {
        const entries = await iterator.nextv(IDS_AT_ONCE);
        if (entries.length === 0) return listed;
        for (const [key, size] of entries)
          listed.push({ id: key.slice(prefixLength), size: Number(size) });
      }
    } finally {
      await iterator.close();
    }
  }

  async read(room: string, ids: readonly SealedId[]): Promise<Uint8Array[]> {
    const keys = ids.map((id) => recordKey(room, id));
    const options = { valueEncoding: 'view', fillCache: false };
    const records = await this.#level.getMany<string, Uint8Array>(keys, options);
    return records.filter((record) => record !== undefined);
  }

  async touch(room: string): Promise<void> {
    if (!this.#summary(room)) return;
    this.#unsavedTouches.set(room, Date.now());
    await this.put(room, new Map());
    this.#unsavedTouches.delete(room);
  }

  /** How many rooms it forgot. Reading and writing go on meanwhile. */
  forgetIdle(): Promise<number> {
    return (this.#sweep ??= this.#forgetIdle().finally(() => (this.#sweep = undefined)));
  }

  /**
   * On a full disk it is ready, since rooms can be read. After any other failure it is tried
   * again when asked, as nobody sends writes to an unready relay.
   */
  isReady(): boolean {
    if (!this.#failure || this.#isClosing) return !this.#failure;
    if (this.#level.status === 'open' && this.#reserve.isDiskFull()) return true;
    const probe = (): Promise<void> => this.#level.put('format', FORMAT, { sync: true });
    this.#inTurn(() => this.#reserve.lendTo(() => this.#guarded(probe))).catch(() => {});
    return false;
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#sweep?.catch(() => {});
    return this.#inTurn(() => this.#level.close());
  }

  #summary(room: string): Summary | undefined {
    const stored = this.#level.getSync(roomKey(room));
    return stored === undefined ? undefined : JSON.parse(stored);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** What follows a failed write in LevelDB's log can be lost, so it is opened afresh first. */
  async #guarded(write: () => Promise<void>): Promise<void> {
    if (this.#failure && Date.now() - this.#failure.at < REOPEN_EVERY_MS) throw this.#failure.error;
    try {
      if (this.#failure) await this.#level.close().then(() => this.#level.open());
      await write();
      this.#failure = undefined;
    } catch (thrown) {
      const error = (thrown as Error).cause ?? thrown;
      this.#failure = { error, at: Date.now() };
      throw error;
    }
  }

  async #write(puts: readonly Put[]): Promise<void> {
    const now = Date.now();
    const keys = puts.flatMap(({ room, records }) =>
      [...records.keys()].map((id) => idKey(room, id)),
    );
    const sizes = await this.#level.getMany(keys);
    const held = new Set(keys.filter((_, at) => sizes[at] !== undefined));
    const summaries = new Map<string, Summary>();
    const batch: { type: 'put'; key: string; value: Uint8Array }[] = [];
    const add = (key: string, value: Uint8Array): number => batch.push({ type: 'put', key, value });

    for (const put of puts) {
      const { room } = put;
      const summary = summaries.get(room) ??
        this.#summary(room) ?? { records: 0, bytes: 0, createdAt: now, touchedAt: now };
      const fresh = [...put.records].filter(([id]) => !held.has(idKey(room, id)));
      const records = summary.records + fresh.length;
      const bytes = fresh.reduce((sum, [, record]) => sum + record.length, summary.bytes);
      put.fits = records <= this.#rules.records && bytes <= this.#rules.bytes;
      if (!put.fits) continue;
      summaries.set(room, { records, bytes, createdAt: summary.createdAt, touchedAt: now });
      for (const [id, record] of fresh) {
        held.add(idKey(room, id));
        add(idKey(room, id), Buffer.from(String(record.length)));
        add(recordKey(room, id), record);
      }
    }
    for (const [room, summary] of summaries)
      add(roomKey(room), Buffer.from(JSON.stringify(summary)));
    // Not a chained batch, whose native copy lives until the next garbage collection.
    await this.#level.batch(batch, DURABLY);
  }

  async #forgetIdle(): Promise<number> {
    await this.#reserve.fill();
    const idle: string[] = [];
    let storedBytes = 0;
    for await (const [key, value] of this.#level.iterator(under(roomKey('')))) {
      const [room, summary] = [key.slice(roomKey('').length), JSON.parse(value) as Summary];
      storedBytes += summary.bytes;
      if (this.#isIdle(room, summary)) idle.push(room);
    }
    if (idle.length === 0) return 0;

    const needsSpace = this.#reserve.isDiskFull();
    const forgotten = { rooms: 0, bytes: 0 };
    await this.#reserve.lendTo(async () => {
      for (const room of idle) {
        if (this.#isClosing) return;
        await this.#inTurn(async () => {
          const summary = this.#summary(room);
          if (!summary || !this.#isIdle(room, summary)) return;
          await this.#guarded(() => this.#forget(room));
          forgotten.rooms++;
          forgotten.bytes += summary.bytes;
        });
      }
      await this.#compact(needsSpace ? 1 : forgotten.bytes / (storedBytes || 1));
    });
    return forgotten.rooms;
  }

  #isIdle(room: string, { touchedAt }: Summary): boolean {
    const openedAt = Math.max(touchedAt, this.#unsavedTouches.get(room) ?? 0);
    return Date.now() - openedAt > this.#rules.keepFor;
  }

  /** In one batch, so that a crash cannot leave an id without its record. */
  async #forget(room: string): Promise<void> {
    const listed = await this.list(room, '', '~', Infinity);
    const batch = this.#level.batch().del(roomKey(room));
    for (const { id } of listed) batch.del(idKey(room, id)).del(recordKey(room, id));
    await batch.write();
    this.#unsavedTouches.delete(room);
  }

  async #compact(forgottenShare: number): Promise<void> {
    const level = this.#level;
    const next = nextCompaction(Number(level.getSync('compacted') ?? 0), forgottenShare);
    for (const keyOf of [recordKey, idKey]) {
      for (const { from, to } of next.stretches)
        await level.compactRange(keyOf(from, ''), keyOf(to, '~'));
    }
    await this.#inTurn(() => this.#guarded(() => level.put('compacted', String(next.cursor))));
  }
}
