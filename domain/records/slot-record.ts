import { toBase64UrlEncoded } from 'lib0/buffer';
import * as v from 'valibot';
import { readEnvelope, signEnvelope, Sort } from './envelope.ts';
import { type DeviceId, idSchema, type KeyId, type RecordId, type SlotKey } from './ids.ts';
import { derive, sha256, type Signer, signerOf } from './keys.ts';
import { bytesSchema, encodePlain } from './plain-value.ts';
import { type SealingKey, sealingKeyOf } from './sealing.ts';

const SLOT_VERSION = 1;
/** Members see the size of a slot's sealed part, so every ordinary need gets the smallest. */
const KEPT_SIZES = [1, 4, 16, 32, 48, 64, 80, 96, 104].map((kilobytes) => kilobytes * 1024);

/** One version of a slot. It names no member, no earlier record and no time. */
export interface SlotRecord {
  readonly id: RecordId;
  readonly key: SlotKey;
  /** The room key that its owner held, which someone shut out cannot name. */
  readonly vouch: KeyId;
  /** Orders its versions from 1. A record with 0 only vouches again. */
  readonly counter: number;
  readonly shown: unknown;
  /** Only for its owner. */
  readonly own?: { readonly name: string; readonly device: DeviceId; readonly kept: unknown };
  readonly bytes: Uint8Array;
}

/** What a member's devices share, to write their slots and to know them again. */
export interface SlotOwner {
  readonly sealing: SealingKey;
  signerFor(name: string): Promise<Signer<SlotKey>>;
}

export interface SlotVersion {
  readonly name: string;
  readonly counter: number;
  readonly shown: unknown;
  readonly kept: unknown;
}

const slotSchema = v.tuple([
  v.pipe(v.number(), v.integer(), v.minValue(1)),
  idSchema<SlotKey>(),
  idSchema<KeyId>(),
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31)),
  v.unknown(),
  v.optional(bytesSchema),
]);
const keptSchema = v.tuple([idSchema<DeviceId>(), v.string(), v.string(), v.unknown()]);

export async function slotOwnerOf(memberSecret: Uint8Array): Promise<SlotOwner> {
  return {
    sealing: await sealingKeyOf(await derive(memberSecret, 'kept')),
    signerFor: async (name) => signerOf(await derive(memberSecret, `slot/${name}`)),
  };
}

/** Ties a sealed part to one version of one slot, so that it cannot be moved to another. */
async function bindingOf(key: SlotKey, counter: number, shown: unknown): Promise<string> {
  return toBase64UrlEncoded(await sha256(encodePlain([key, counter, shown])));
}

export async function signSlot(
  { name, counter, shown, kept }: SlotVersion,
  vouch: KeyId,
  owner: SlotOwner,
  device: Signer<DeviceId>,
): Promise<Uint8Array> {
  const signer = await owner.signerFor(name);
  const binding = await bindingOf(signer.id, counter, shown);
  const inner = await signEnvelope(Sort.keptPart, [device.id, binding, name, kept], [device]);
  const sealed = await owner.sealing.seal(inner, KEPT_SIZES);
  const content = [SLOT_VERSION, signer.id, vouch, counter, shown, sealed];
  return signEnvelope(Sort.slot, content, [signer]);
}

export async function vouchAgain(
  name: string,
  vouch: KeyId,
  owner: SlotOwner,
): Promise<Uint8Array> {
  const signer = await owner.signerFor(name);
  return signEnvelope(Sort.slot, [SLOT_VERSION, signer.id, vouch, 0, null, undefined], [signer]);
}

export async function readSlot(
  bytes: Uint8Array,
  owner: SlotOwner | undefined,
): Promise<SlotRecord | undefined> {
  const envelope = await readEnvelope(Sort.slot, bytes, slotSchema, ([, key]) => [key]);
  if (!envelope) return undefined;
  const [, key, vouch, counter, shown, sealed] = envelope.content;
  const slot = { id: envelope.id, key, vouch, counter, shown, bytes };

  const opened = sealed && (await owner?.sealing.open(sealed));
  const inner = opened && (await readEnvelope(Sort.keptPart, opened, keptSchema, ([by]) => [by]));
  if (!inner) return slot;
  const [device, binding, name, kept] = inner.content;
  const isBound = binding === (await bindingOf(key, counter, shown));
  return isBound ? { ...slot, own: { name, device, kept } } : slot;
}
