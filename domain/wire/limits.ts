const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** What one room may hold. These stop a device from writing, never from receiving. */
export const ROOM_LIMITS = {
  members: 300,
  needs: 1000,
  options: 100_000,
  records: 20_000,
  bytes: 64 * MEGABYTE,
} as const;

/**
 * What a keeper holds at one address. It leaves room for members who each wrote up to the limit
 * while apart, and for removals and key changes, which are exempt.
 */
export const KEEPER_LIMITS = {
  records: 2 * ROOM_LIMITS.records,
  bytes: 2 * ROOM_LIMITS.bytes,
} as const;

export const WIRE_LIMITS = {
  /** One sealed record. */
  recordBytes: 132 * KILOBYTE,
  /** The records of one frame, together. */
  batchBytes: 192 * KILOBYTE,
  /** The records, or the ids, of one frame. */
  batchLength: 2048,
  /** The records that a state vector can name, at nine bytes each. */
  vectorLength: 58_000,
  frameBytes: 512 * KILOBYTE,
  /** Rooms and mailboxes that share one connection. */
  addressesPerConnection: 1024,
} as const;

/** Long enough not to be guessed, in hex or base64url. */
export const ADDRESS_PATTERN = /^[\w-]{16,64}$/;
