/**
 * Rises whenever the frames or the signed records change. A relay serves devices of its own version
 * only, so no device meets records that it cannot judge, whoever else in the room has updated.
 */
export const SYNC_VERSION = 2;

/** Why a relay closes the socket of a device of another version. */
export type Mismatch = 'update_needed' | 'server_outdated';
