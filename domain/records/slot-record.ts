import { toBase64UrlEncoded } from 'lib0/buffer';
import * as v from 'valibot';
import { readEnvelope, signEnvelope, Sort } from './envelope.ts';
import {
  type DeviceId,
  idSchema,
  type InvitationId,
  type KeyId,
  type RecordId,
  type SlotKey,
} from './ids.ts';
import { type Signer } from './ed25519.ts';
import { derive, SECRET_BYTES, sha256, signerOf } from './keys.ts';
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
  readonly isSealed: boolean;
  /** How many secrets it was read with. */
  readonly tried: number;
  /** Only for its owner. */
  readonly own?: {
    readonly name: string;
    readonly device: DeviceId;
    readonly kept: unknown;
    readonly seed: Uint8Array;
    /** The secret that opened it. */
    readonly owner: SlotOwner;
  };
  readonly bytes: Uint8Array;
}

/** Who holds a secret: a person's devices alone, or with all their agents, or with the one paired by a link. */
export type Readers = 'person' | 'agents' | InvitationId;

/** One secret of a member's, with which devices write slots and know them again. */
export interface SlotOwner {
  readonly readers: Readers;
  readonly generation: string;
  readonly sealing: SealingKey;
  /** For a slot that is first written under this secret. */
  seedFor(name: string): Promise<Uint8Array>;
}

export interface SlotVersion {
  readonly name: string;
  /** Gives the slot's key. It is sealed in, so whoever can read a version can write the next. */
  readonly seed: Uint8Array;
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
const keptSchema = v.tuple([
  idSchema<DeviceId>(),
  v.string(),
  v.string(),
  v.unknown(),
  v.optional(v.pipe(bytesSchema, v.length(SECRET_BYTES))),
]);

export async function slotOwnerOf(
  secret: Uint8Array,
  place: Pick<SlotOwner, 'readers' | 'generation'> = { readers: 'person', generation: 'first' },
): Promise<SlotOwner> {
  return {
    readers: place.readers,
    generation: place.generation,
    sealing: await sealingKeyOf(await derive(secret, 'kept')),
    seedFor: (name) => derive(secret, `slot/${name}`),
  };
}

/** Ties a sealed part to one version of one slot, so that it cannot be moved to another. */
async function bindingOf(key: SlotKey, counter: number, shown: unknown): Promise<string> {
  return toBase64UrlEncoded(await sha256(encodePlain([key, counter, shown])));
}

export async function signSlot(
  { name, seed, counter, shown, kept }: SlotVersion,
  vouch: KeyId,
  owner: SlotOwner,
  device: Signer<DeviceId>,
): Promise<Uint8Array> {
  const signer = await signerOf<SlotKey>(seed);
  const binding = await bindingOf(signer.id, counter, shown);
  const inner = await signEnvelope(Sort.keptPart, [device.id, binding, name, kept, seed], [device]);
  const sealed = await owner.sealing.seal(inner, KEPT_SIZES);
  const content = [SLOT_VERSION, signer.id, vouch, counter, shown, sealed];
  return signEnvelope(Sort.slot, content, [signer]);
}

/** A version that shows and keeps nothing. With counter 0 it vouches, and with any other it withdraws. */
export async function signBareSlot(
  seed: Uint8Array,
  vouch: KeyId,
  counter: number,
): Promise<Uint8Array> {
  const signer = await signerOf(seed);
  const content = [SLOT_VERSION, signer.id, vouch, counter, null, undefined];
  return signEnvelope(Sort.slot, content, [signer]);
}

export async function readSlot(
  bytes: Uint8Array,
  ...owners: readonly SlotOwner[]
): Promise<SlotRecord | undefined> {
  const envelope = await readEnvelope(Sort.slot, bytes, slotSchema, ([, key]) => [key]);
  if (!envelope) return undefined;
  const [, key, vouch, counter, shown, sealed] = envelope.content;
  const isSealed = sealed !== undefined;
  const tried = isSealed ? owners.length : Infinity;
  const slot = { id: envelope.id, key, vouch, counter, shown, isSealed, tried, bytes };

  for (const owner of owners) {
    const opened = sealed && (await owner.sealing.open(sealed));
    const inner = opened && (await readEnvelope(Sort.keptPart, opened, keptSchema, ([by]) => [by]));
    if (!inner) continue;
    const [device, binding, name, kept, seed = await owner.seedFor(name)] = inner.content;
    if (binding === (await bindingOf(key, counter, shown)))
      return { ...slot, own: { name, device, kept, seed, owner } };
  }
  return slot;
}
