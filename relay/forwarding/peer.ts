import { hash } from 'node:crypto';
import { withAddress } from '@parley/domain/wire/addressed.ts';
import { encodeFrame, type Outgoing } from '@parley/domain/wire/frames.ts';
import type { Records } from '@parley/domain/wire/sealed-id.ts';
import type { Client } from './clients.ts';

/** What carries a connection: a WebSocket, or a test's stand-in. */
export interface Carrier {
  send(message: Uint8Array): void;
  /** Sends, and resolves once the other end is near enough to take more, or is gone. */
  sendPaced(message: Uint8Array): Promise<void>;
  /** Ends the connection, and says why. */
  dismiss(why: string): void;
}

/** One connection, and the addresses that it has joined. */
export class Peer {
  readonly carrier: Carrier;
  readonly client: Client;
  /** Of a socket that serves one room. On any other, each frame comes behind its address. */
  readonly address: string | undefined;
  /** A plain y-websocket client, which must be sent none of Parley's own frames. */
  readonly isMirror: boolean;
  readonly joined = new Set<string>();
  /** Forgeries that it has seen, which the state vector of its next `ask` cannot name. */
  declined: readonly number[] = [];
  /** The keeper answers a connection's asks one after another. */
  answering: Promise<void> = Promise.resolve();
  /** How many records its unanswered asks name. */
  named = 0;

  constructor(carrier: Carrier, client: Client, address?: string, isMirror = false) {
    this.carrier = carrier;
    this.client = client;
    this.address = address;
    this.isMirror = isMirror;
  }

  messageOf(address: string, frame: Uint8Array): Uint8Array {
    return this.address ? frame : withAddress(address, frame);
  }

  send(address: string, frame: Outgoing): void {
    this.carrier.send(this.messageOf(address, encodeFrame(frame)));
  }
}

/** All that the relay passes on is named afresh, so no sender chooses a key or a Yjs client. */
export function byHash(records: readonly Uint8Array[]): Records {
  return new Map(records.map((sealed) => [hash('sha256', sealed), sealed]));
}
