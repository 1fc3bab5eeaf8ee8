import nacl from 'tweetnacl';
import * as v from 'valibot';
import type { Chance } from '../chance.ts';
import type { Packs, Scene } from '../decision/scene.ts';
import { boxFor } from '../records/boxes.ts';
import { digestOfBytes } from '../records/digest.ts';
import type { DeviceId, MemberId } from '../records/ids.ts';
import { bytesSchema, decodePlain, encodePlain } from '../records/plain-value.ts';
import { IdSchema } from '../room/decisions/bodies.ts';
import type { Ledger } from '../room/ledger.ts';
import { NOW } from '../room/membership/roster.ts';

/** Each value has a key of its own, so one nonce serves them all. */
const NONCE = new Uint8Array(nacl.secretbox.nonceLength);
const PADDED_TO = 512;

/**
 * A value in a signed record that only some members can read. Its key reaches their devices in
 * grants, so it can follow a handover or a new device while the record stays as it is.
 */
export const ConfidedSchema = v.object({ key: IdSchema, sealed: bytesSchema });
export type Confided = v.InferOutput<typeof ConfidedSchema>;

export const GrantSchema = v.object({
  key: IdSchema,
  to: IdSchema,
  boxed: v.pipe(bytesSchema, v.maxLength(128)),
});
export type Grant = v.InferOutput<typeof GrantSchema>;

/** By the name of their key. */
export type Grants = ReadonlyMap<string, readonly (Grant & { readonly by: MemberId })[]>;

export interface Opened<Value = unknown> {
  readonly value: Value;
  readonly secret: Uint8Array;
}

export interface Readers {
  readonly members: readonly MemberId[];
  /** Whether their agents without a browser may read it too. Whoever writes it always can. */
  readonly withAgents: boolean;
}

export function confide(
  value: unknown,
  readers: Readers,
  { ledger, device }: Pick<Scene, 'ledger' | 'device'>,
  chance: Chance,
): { confided: Confided; grants: Grant[] } {
  const secret = chance.randomBytes(nacl.secretbox.keyLength);
  const bytes = encodePlain(value);
  const padded = new Uint8Array(Math.ceil(bytes.length / PADDED_TO) * PADDED_TO);
  padded.set(bytes);
  return {
    confided: { key: digestOfBytes(secret), sealed: nacl.secretbox(padded, NONCE, secret) },
    grants: devicesOf(readers, ledger, device).flatMap((to) => grantOf(secret, to, chance)),
  };
}

/** Nothing, unless this device was granted its key and it fits the schema. */
export async function openConfided<Value>(
  schema: v.GenericSchema<unknown, Value>,
  { key, sealed }: Confided,
  grants: Grants,
  unbox: Packs['unbox'],
): Promise<Opened<Value> | undefined> {
  for (const grant of grants.get(key) ?? []) {
    const secret = await unbox?.(grant);
    if (secret?.length !== nacl.secretbox.keyLength || digestOfBytes(secret) !== key) continue;
    const bytes = nacl.secretbox.open(sealed, NONCE, secret);
    const value = bytes ? decodePlain(schema, bytes) : undefined;
    return value === undefined ? undefined : { value, secret };
  }
  return undefined;
}

/** The grants that `self` still owes. A bystander's may be false, so it does not count. */
export function* grantsDue(
  { secret }: Opened,
  readers: Readers,
  { ledger, self, grants }: { ledger: Ledger; self: MemberId; grants: Grants },
  chance: Chance,
): Generator<Grant> {
  const made = grants.get(digestOfBytes(secret)) ?? [];
  // Whoever wrote the value made the first grant, and has no cause to make a false one.
  const trusted = made.filter(({ by }) => by === self || by === made[0]!.by);
  for (const to of devicesOf(readers, ledger))
    if (!trusted.some((grant) => grant.to === to)) yield* grantOf(secret, to, chance);
}

function grantOf(secret: Uint8Array, to: string, chance: Chance): Grant[] {
  const box = boxFor(to, secret, chance);
  return box ? [{ key: digestOfBytes(secret), ...box }] : [];
}

/** A stand-in may not be who it says, so it reads only what it wrote itself. */
function devicesOf(
  { members, withAgents }: Readers,
  { roster }: Ledger,
  writer?: DeviceId,
): string[] {
  return [...new Set(members)]
    .flatMap((member) => roster.devicesIn(roster.seats.get(member)!))
    .filter(
      ({ member, id: device, role }) =>
        device === writer ||
        (!roster.isStandIn({ member, device }, NOW) && (withAgents || role === 'person')),
    )
    .map(({ box }) => box);
}
