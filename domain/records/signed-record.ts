import * as v from 'valibot';
import { FORMAT_VERSION, readEnvelope, signEnvelope, Sort } from './envelope.ts';
import { type DeviceId, idSchema, type InvitationId, type MemberId, type RecordId } from './ids.ts';
import type { Signer } from './ed25519.ts';
import type { PasskeyUse } from './passkey-proof.ts';
import { verifyPasskeyProof } from './passkey-proof.ts';

export const MAX_PARENTS = 512;
const LAST_INSTANT = 8.64e15;

/** What a record says. Each part of the fold checks the types it knows against its own schema. */
export interface Body {
  readonly type: string;
}

export interface Statement {
  /** The member it speaks for. The fold decides whether its device may. */
  readonly member: MemberId;
  /** The newest records that its author had seen. */
  readonly parents: readonly RecordId[];
  /** The author's clock, which orders nothing. */
  readonly at: number;
  readonly throughAgent: boolean;
  readonly body: Body;
}

/** A record whose signatures hold. */
export interface SignedRecord extends Statement {
  readonly id: RecordId;
  readonly version: number;
  readonly device: DeviceId;
  /** The invitation that signed it too, to let its device in. */
  readonly invitation: InvitationId | undefined;
  /** What the body's `proof` shows, verified here because the fold cannot wait. */
  readonly passkeyUse: PasskeyUse | undefined;
  /** Kept so that it can be sealed again under a new key. */
  readonly bytes: Uint8Array;
}

// A newer version may add items at the end.
const contentSchema = v.tuple([
  v.pipe(v.number(), v.integer(), v.minValue(1)),
  idSchema<MemberId>(),
  idSchema<DeviceId>(),
  v.optional(idSchema<InvitationId>()),
  v.pipe(v.array(idSchema<RecordId>()), v.maxLength(MAX_PARENTS)),
  v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT)),
  v.boolean(),
  v.custom<Body & { proof?: unknown }>((body) => typeof (body as Body | null)?.type === 'string'),
]);

export async function signRecord(
  { member, parents, at, throughAgent, body }: Statement,
  device: Signer<DeviceId>,
  invitation?: Signer<InvitationId>,
): Promise<SignedRecord> {
  const authors = [member, device.id, invitation?.id];
  const content = [FORMAT_VERSION, ...authors, parents, at, throughAgent, body];
  const signers = invitation ? [device, invitation] : [device];
  // Read back, so that its author holds exactly what everyone else will.
  const record = await readRecord(await signEnvelope(Sort.record, content, signers));
  if (!record) throw new TypeError(`A record of type ${body.type} cannot be read back.`);
  return record;
}

export async function readRecord(bytes: Uint8Array): Promise<SignedRecord | undefined> {
  const envelope = await readEnvelope(Sort.record, bytes, contentSchema, ([, , device, other]) =>
    other ? [device, other] : [device],
  );
  if (!envelope) return undefined;
  const [version, member, device, invitation, parents, at, throughAgent, body] = envelope.content;
  const passkeyUse = body.proof ? await verifyPasskeyProof(body.proof) : undefined;
  const { id } = envelope;
  return {
    id,
    version,
    member,
    device,
    invitation,
    parents,
    at,
    throughAgent,
    body,
    passkeyUse,
    bytes,
  };
}
