import { clearDocument, IndexeddbPersistence } from 'y-indexeddb';
import * as Y from 'yjs';
import { recordsIn, recordsOfUpdate, updateAdding } from '../sync/document.ts';
import { Database, resultOf, withRetries } from './database.ts';
import type { Store, Waiting } from './storage.ts';

/** The object store that y-indexeddb sets aside for its users. */
const JOURNAL = 'custom';
/** What the key of an update starts with. Every other key is the id of a waiting record. */
const UPDATE = 'update/';

type Entry = [key: string, value: Uint8Array | true];

/**
 * y-indexeddb keeps the document. It saves an update only after the document has it, and never says
 * whether that worked. So each update is committed to a journal first, and stays there until a load
 * has found its records in what y-indexeddb kept.
 */
export function openIndexeddbStore(name: string): Store {
  // y-indexeddb creates the database. One that is missing here was erased, and must stay so.
  const database = new Database(name, ({ transaction }) => transaction!.abort());
  let persistence: IndexeddbPersistence | undefined;

  function stopPersisting(): void {
    persistence?.destroy().catch(() => {});
    persistence = undefined;
  }

  /** It would throw in the middle of an update. The journal carries on alone until the next load. */
  function stopIfSevered(): void {
    try {
      persistence?.db?.transaction(JOURNAL);
    } catch {
      stopPersisting();
    }
  }

  async function loadInto(document: Y.Doc): Promise<Entry[]> {
    stopPersisting();
    database.close();
    const loading = (persistence = new IndexeddbPersistence(name, document));
    // Over all stores it queues behind y-indexeddb's load, so it ends whether that works or not.
    const [keys, values] = await database.transact(
      (opened) => opened.transaction([...opened.objectStoreNames]),
      (transaction) => {
        const journal = transaction.objectStore(JOURNAL);
        return Promise.all([resultOf(journal.getAllKeys()), resultOf(journal.getAll())]);
      },
    );
    if (!loading.synced) throw new DOMException('The records cannot be read.', 'UnknownError');
    return keys.map((key, at) => [key as string, values[at]]);
  }

  function change(durability: IDBTransactionDurability, work: (journal: IDBObjectStore) => void) {
    return withRetries(() =>
      database.transact(
        (opened) => opened.transaction(JOURNAL, 'readwrite', { durability }),
        (transaction) => {
          work(transaction.objectStore(JOURNAL));
          transaction.commit();
        },
      ),
    );
  }

  /** Puts back what y-indexeddb lost, and forgets what it kept. */
  function replay(updates: Entry[], document: Y.Doc): void {
    const lost = new Map<string, Uint8Array>();
    const kept: string[] = [];
    for (const [key, update] of updates) {
      const records = [...recordsOfUpdate(update as Uint8Array)];
      const missing = records.filter(([id]) => !recordsIn(document).has(id));
      for (const [id, sealed] of missing) lost.set(id, sealed);
      if (missing.length === 0) kept.push(key);
    }
    if (lost.size > 0) Y.applyUpdate(document, updateAdding(lost, document));
    // If this fails, the next load does it.
    if (kept.length > 0)
      change('relaxed', (journal) => kept.forEach((key) => journal.delete(key))).catch(() => {});
  }

  async function close(): Promise<void> {
    stopPersisting();
    database.close();
  }

  return {
    async load(document) {
      const entries = await withRetries(() => loadInto(document));
      document.on('beforeTransaction', stopIfSevered);
      const isUpdate = ([key]: Entry): boolean => key.startsWith(UPDATE);
      replay(entries.filter(isUpdate), document);
      return new Map(entries.filter((entry) => !isUpdate(entry))) as Waiting;
    },

    write({ update, waiting, settled }) {
      const key = UPDATE + crypto.randomUUID();
      return change(waiting ? 'strict' : 'relaxed', (journal) => {
        if (update) journal.put(update, key);
        // A view would be saved with all of the buffer behind it.
        for (const [id, sealed] of waiting ?? [])
          journal.put(sealed === true || sealed.slice(), id);
        for (const id of settled ?? []) journal.delete(id);
      });
    },

    close,
    erase: () => close().then(() => clearDocument(name)),
  };
}
