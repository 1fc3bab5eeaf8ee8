import { ok } from '@parley/domain/result.ts';
import type { Vault } from '../sync/channel.ts';
import { Database, resultOf, withRetries } from './database.ts';
import { storeFailure } from './store-failure.ts';

const VALUES = 'values';

export function openIndexeddbVault(databaseName: string): Vault {
  const database = new Database(databaseName, ({ result }) => result.createObjectStore(VALUES));

  function withValues<Value>(
    mode: IDBTransactionMode,
    work: (values: IDBObjectStore) => Promise<Value>,
  ): Promise<Value> {
    return withRetries(() =>
      database.transact(
        (opened) => opened.transaction(VALUES, mode, { durability: 'strict' }),
        (transaction) => work(transaction.objectStore(VALUES)),
      ),
    );
  }

  /**
   * A browser that refuses storage holds nothing, and the first write says why. A store that has
   * only broken down still holds its rooms, so that is never passed off as nothing.
   */
  function read<Value>(
    request: (values: IDBObjectStore) => IDBRequest<Value>,
  ): Promise<Value | void> {
    return withValues('readonly', (values) => resultOf(request(values))).catch((error: Error) => {
      if (database.hasOpened || error.name === 'UnknownError') throw error;
    });
  }

  return {
    get: (name) => read((values) => values.get(name)),

    update(name, change) {
      let isOurFault = false;
      return withValues('readwrite', async (values) => {
        const old: unknown = await resultOf(values.get(name));
        isOurFault = true;
        const value = change(old);
        isOurFault = false;
        if (value === undefined) values.delete(name);
        else values.put(value, name);
        return ok(value);
      }).catch((error: unknown) => (isOurFault ? Promise.reject(error) : storeFailure(error)));
    },

    async names(prefix) {
      const names = await read((values) =>
        values.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
      );
      return (names ?? []) as string[];
    },
  };
}
