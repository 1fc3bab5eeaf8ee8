import { clientOf, type Records } from '@parley/domain/wire/sealed-id.ts';
import { encodeUpdate, RECORDS_MAP } from '@parley/domain/wire/update.ts';
import * as Y from 'yjs';

/** All that a document holds. */
export function recordsIn(document: Y.Doc): Y.Map<Uint8Array> {
  return document.getMap(RECORDS_MAP);
}

/** A record whose Yjs client is taken gets the next free one. */
export function updateAdding(records: Records, document: Y.Doc): Uint8Array {
  const given = new Set<number>();
  return encodeUpdate(records, (id) => {
    let client = clientOf(id);
    while (given.has(client) || Y.getState(document.store, client) > 0)
      client = (client + 1) % 2 ** 53;
    given.add(client);
    return client;
  });
}

/** Only for updates made on this device. Of others' updates, only the bytes are believed. */
export function recordsOfUpdate(update: Uint8Array): Records {
  const items = Y.decodeUpdate(update).structs.filter(
    (struct) => struct instanceof Y.Item && struct.content instanceof Y.ContentBinary,
  ) as Y.Item[];
  return new Map(items.map((item) => [item.parentSub!, (item.content as Y.ContentBinary).content]));
}
