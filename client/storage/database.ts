import { wait } from 'lib0/promise';

/** Before each new try. Safari's store may need a moment when a tab comes back. */
const PAUSES_MS = [0, 100, 500, 2000];

/** What browsers throw once they have severed a connection, as Safari does in the background. */
function isSevered(error: unknown): boolean {
  return ['InvalidStateError', 'UnknownError', 'AbortError'].includes((error as Error)?.name);
}

/** Does the work again while it fails for a severed connection, a few times. */
export async function withRetries<Value>(work: () => Promise<Value>): Promise<Value> {
  for (const pause of PAUSES_MS) {
    try {
      return await work();
    } catch (error) {
      if (!isSevered(error)) throw error;
      await wait(pause);
    }
  }
  return work();
}

/** Unlike lib0's, it rejects with the browser's own error, whose name says what happened. */
export function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A full store shows only here, as an abort. */
function committed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException('', 'AbortError'));
  });
}

/** An IndexedDB database that is opened when needed, and afresh after any failure. */
export class Database {
  /** Whether the browser has let this page in at all. */
  hasOpened = false;
  readonly #name: string;
  readonly #create: (request: IDBOpenDBRequest) => void;
  #opening: Promise<IDBDatabase> | undefined;

  constructor(name: string, create: (request: IDBOpenDBRequest) => void) {
    this.#name = name;
    this.#create = create;
  }

  /** Resolves once the transaction has committed. */
  async transact<Value>(
    begin: (database: IDBDatabase) => IDBTransaction,
    work: (transaction: IDBTransaction) => Value | Promise<Value>,
  ): Promise<Value> {
    const opening = (this.#opening ??= this.#open());
    try {
      const transaction = begin(await opening);
      const ending = committed(transaction);
      // If the work throws first, that is the error to report.
      ending.catch(() => {});
      const value = await work(transaction);
      await ending;
      return value;
    } catch (error) {
      if (this.#opening === opening) this.close();
      throw error;
    }
  }

  /** Transactions under way still finish. */
  close(): void {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => this.#create(request);
    const database = await resultOf(request);
    // Another tab is erasing it.
    database.onversionchange = () => database.close();
    this.hasOpened = true;
    return database;
  }
}
