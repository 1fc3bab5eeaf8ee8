import * as v from 'valibot';
import { FORMAT_VERSION } from '../../records/envelope.ts';
import {
  type DeviceId,
  idSchema,
  type InvitationId,
  type KeyId,
  type MemberId,
  type RecordId,
} from '../../records/ids.ts';
import { bytesSchema } from '../../records/plain-value.ts';
import type { Body, SignedRecord } from '../../records/signed-record.ts';

export const MAX_NAME_LENGTH = 40;
export const MAX_TITLE_LENGTH = 120;

/** Controls, and the marks that would turn the text around them backwards. */
const DISRUPTIVE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const line = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((text) => text.replace(DISRUPTIVE, ' ').replace(/\s+/g, ' ').trim()),
    v.maxLength(maxLength),
  );

export const nameSchema: v.GenericSchema<string> = v.pipe(
  line(MAX_NAME_LENGTH),
  v.regex(/[^\s\u200b-\u200f\u2060\u3164]/),
);
export const titleSchema: v.GenericSchema<string> = line(MAX_TITLE_LENGTH);

const member = idSchema<MemberId>();
const device = idSchema<DeviceId>();
const invitation = idSchema<InvitationId>();
const request = idSchema<RecordId>();
const offer = idSchema<RecordId>();
const key = idSchema<KeyId>();
/** What every device that comes in says of itself. */
const newcomer = { box: idSchema(), label: line(MAX_NAME_LENGTH) };

const body = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => v.object({ type: v.literal(type), ...entries });

const SCHEMAS = [
  body('room.opened', { title: titleSchema, name: nameSchema, key, ...newcomer }),
  body('room.upgraded', { version: v.pipe(v.number(), v.safeInteger()) }),
  body('invitation.made', {
    invitation,
    box: idSchema(),
    /** With the secret of the device that made it, this derives the link. */
    salt: v.pipe(bytesSchema, v.maxLength(32)),
    admits: v.picklist(['anyone', 'one-person', 'own-device', 'own-agent']),
    label: line(MAX_NAME_LENGTH),
    /** Whoever joins by it is there for this decision, and starts out of every other. */
    decision: v.optional(line(MAX_TITLE_LENGTH)),
    expiresAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
    /** Sealed for the holder of a pairing link: the member's first secret, or one for the agent. */
    memberSecret: v.optional(bytesSchema),
    /** The agent that it pairs runs on a server, whose operator can then read the room. */
    isConnector: v.optional(v.boolean()),
  }),
  body('invitation.revoked', { invitation }),
  body('invitation.expired', { invitation }),
  body('door.closed', {}),
  body('door.opened', {}),
  body('connectors.forbidden', {}),
  body('connectors.allowed', {}),
  // `rules` is left out by those who joined before a cart closed its payments to newcomers.
  body('member.joined', { name: nameSchema, ...newcomer, rules: v.optional(v.literal(2)) }),
  body('member.missed', { member }),
  body('member.renamed', { name: nameSchema }),
  body('member.removed', { member }),
  body('member.left', {}),
  body('device.added', newcomer),
  body('device.dropped', { device }),
  body('seat.asked', newcomer),
  body('seat.confirmed', { request }),
  body('seat.declined', { request }),
  body('seat.settled', { member, device }),
  body('seat.undone', { member, device }),
  body('organiser.named', { member }),
  body('organiser.backed', { member }),
  body('organiser.replaced', {}),
  body('organiser.returned', {}),
  body('summary.offered', { summary: v.pipe(v.string(), v.length(64)) }),
  body('summary.confirmed', { offer }),
  body('room.continued', { offer }),
  body('key.changed', { key }),
  body('key.seen', { key }),
  body('secret.given', {
    /** The fingerprint of a secret that is new with this record. */
    made: v.optional(key),
    /** Those that each box holds, or an agent's share of them. */
    generations: v.array(v.union([key, v.literal('first')])),
    boxes: v.array(v.object({ to: idSchema(), boxed: bytesSchema })),
  }),
  body('passkey.required', { isRequired: v.boolean() }),
  body('passkey.added', { credential: bytesSchema, algorithm: v.number(), publicKey: bytesSchema }),
];

export type MembershipBody = v.InferOutput<(typeof SCHEMAS)[number]>;
export type BodyOf<Type> = Extract<MembershipBody, { type: Type }>;

const SCHEMA_BY_TYPE = new Map<string, v.GenericSchema<unknown, MembershipBody>>(
  SCHEMAS.map((schema) => [schema.entries.type.literal, schema]),
);
const parsed = new WeakMap<Body, MembershipBody | undefined>();

export function isAboutMembership({ type }: Body): boolean {
  return SCHEMA_BY_TYPE.has(type);
}

export function readMembershipBody(unchecked: Body): MembershipBody | undefined {
  const schema = SCHEMA_BY_TYPE.get(unchecked.type);
  if (schema && !parsed.has(unchecked)) {
    const result = v.safeParse(schema, unchecked);
    parsed.set(unchecked, result.success ? result.output : undefined);
  }
  return parsed.get(unchecked);
}

/** A record of a newer version is kept and carried, but this code cannot judge it. */
export function isReadable({ version }: SignedRecord): boolean {
  return version <= FORMAT_VERSION;
}
