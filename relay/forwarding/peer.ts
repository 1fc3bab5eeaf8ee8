import type { Client } from './clients.ts';

/** One connection, whatever carries it. */
export interface Peer {
  readonly client: Client;
  send(frame: Uint8Array): void;
  /** Ends the connection of one who broke the protocol. */
  dismiss(why: string): void;
}
