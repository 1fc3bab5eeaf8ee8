import { DAY, MEGABYTE, MINUTE } from '@parley/domain/wire/allowance.ts';

/** For each person. `AgentRooms` limits their rooms. */
export const CALLS_A_MINUTE = 240;
export const MOST_CALLS_AT_ONCE = 8;
/** With those that are no calls, or still arriving. */
export const MOST_REQUESTS_AT_ONCE = 2 * MOST_CALLS_AT_ONCE;
export const MOST_REQUEST_BYTES = MEGABYTE;
export const MOST_STORED_BYTES = 256 * MEGABYTE;

/** Twice what a keeper on the same disk needs, so that assistants run out of space before rooms do. */
export const LEFT_FREE_BYTES = 128 * MEGABYTE;

/** For each IP address. */
export const ADDRESSES_A_DAY = 30;

/** After this, a person's rooms are closed and their keys leave memory. */
export const IDLE_MS = 10 * MINUTE;
export const KEPT_MS = 90 * DAY;
/** An address that nothing ever came to goes sooner. */
export const UNUSED_KEPT_MS = 2 * DAY;
