import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import * as v from 'valibot';
import { idSchema, type DeviceId, type MemberId, type RecordId } from '../../records/ids.ts';
import { bytesSchema, decodePlain, encodePlain } from '../../records/plain-value.ts';
import type { SignedRecord } from '../../records/signed-record.ts';

const ID_BYTES = 32;
const STUB_BODY = { type: 'summed-up' };
const NO_BYTES = new Uint8Array();

/** What takes the place of records that a room no longer needs. */
export interface Summary {
  /** The newest records that it covers. */
  readonly upTo: readonly RecordId[];
  /** Where each dropped record stood and who wrote it, parents first. So causal order is kept. */
  readonly stubs: readonly SignedRecord[];
  /** By decision, what its kind's fold had made of the records that it covers. */
  readonly states: ReadonlyMap<string, unknown>;
}

const IndexSchema = v.pipe(v.number(), v.safeInteger());

const SummarySchema = v.object({
  version: v.literal(1),
  upTo: v.array(idSchema<RecordId>()),
  states: v.array(v.tuple([v.string(), v.unknown()])),
  /** Of the stubs, one after another. */
  ids: bytesSchema,
  authors: v.array(v.tuple([idSchema<MemberId>(), idSchema<DeviceId>()])),
  /** Parents that are not dropped. */
  kept: v.array(idSchema<RecordId>()),
  /** Author, version, and each parent: so many stubs back, or from 0 downwards a place in `kept`. */
  stubs: v.array(v.tupleWithRest([IndexSchema, IndexSchema], IndexSchema)),
});

export function isStub({ body }: SignedRecord): boolean {
  return body === STUB_BODY;
}

export function encodeSummary({ upTo, stubs, states }: Summary): Uint8Array {
  const places = new Map(stubs.map(({ id }, at) => [id, at]));
  const [authors, kept] = [new Map<string, number>(), new Map<string, number>()];
  const placeIn = (list: Map<string, number>, key: string): number =>
    list.get(key) ?? list.set(key, list.size).size - 1;
  const ids = new Uint8Array(stubs.length * ID_BYTES);
  const rows = stubs.map(({ id, member, device, version, parents }, at) => {
    ids.set(fromBase64UrlEncoded(id), at * ID_BYTES);
    const steps = parents.map((it) =>
      places.has(it) ? at - places.get(it)! : 0 - placeIn(kept, it),
    );
    return [placeIn(authors, `${member} ${device}`), version, ...steps];
  });
  return encodePlain({
    version: 1,
    upTo,
    states: [...states],
    ids,
    authors: [...authors.keys()].map((author) => author.split(' ')),
    kept: [...kept.keys()],
    stubs: rows,
  });
}

export function decodeSummary(bytes: Uint8Array): Summary | undefined {
  const read = decodePlain(SummarySchema, bytes);
  if (!read || read.ids.length !== read.stubs.length * ID_BYTES) return undefined;
  const stubs: SignedRecord[] = [];
  for (const [at, [author, version, ...steps]] of read.stubs.entries()) {
    const parents = steps.flatMap(
      (step) => (step > 0 ? stubs[at - step]?.id : read.kept[-step]) ?? [],
    );
    const [member, device] = read.authors[author] ?? [];
    if (!member || !device || parents.length < steps.length) return undefined;
    stubs.push({
      id: toBase64UrlEncoded(read.ids.subarray(at * ID_BYTES, (at + 1) * ID_BYTES)) as RecordId,
      version,
      member,
      device,
      parents,
      body: STUB_BODY,
      bytes: NO_BYTES,
      at: 0,
      throughAgent: false,
      invitation: undefined,
      passkeyUse: undefined,
    });
  }
  return { upTo: read.upTo, stubs, states: new Map(read.states) };
}
