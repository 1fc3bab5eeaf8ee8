import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { MEGABYTE } from '@parley/domain/wire/allowance.ts';
import type { Client } from '../forwarding/clients.ts';
import type { Relay } from '../forwarding/relay.ts';
import type { Connection, Room } from '../forwarding/room.ts';

/** A reader this far behind is cut off. It reconnects, and catches up a page at a time. */
const MOST_BYTES_UNREAD = 4 * MEGABYTE;
const POLICY_VIOLATION = 1008;
const FINAL_BINARY_FRAME = 0x82;

let unflushed: SocketPeer[] = [];

function flushAll(): void {
  const peers = unflushed;
  unflushed = [];
  for (const peer of peers) peer.flush();
}

const headerLength = (length: number): number => (length < 126 ? 2 : length < 65_536 ? 4 : 10);

/** RFC 6455, section 5.2. Returns where the payload goes. */
function writeHeader(target: Buffer, at: number, length: number): number {
  const size = headerLength(length);
  target[at] = FINAL_BINARY_FRAME;
  target[at + 1] = size === 2 ? length : size === 4 ? 126 : 127;
  if (size === 4) target.writeUInt16BE(length, at + 2);
  if (size === 10) target.writeBigUInt64BE(BigInt(length), at + 2);
  return at + size;
}

/**
 * A peer on a WebSocket. System calls are most of a relay's work, so all that one turn of the
 * event loop has for a peer leaves in one write, framed here rather than by `ws`.
 */
export class SocketPeer implements Connection {
  readonly client: Client;
  readonly rooms = new Map<string, Room>();
  readonly webSocket: WebSocket;
  /** Whether anything has come from it since the last sweep. */
  wasHeard = true;
  readonly #stream: Duplex;
  readonly #relay: Relay;
  #queue: Uint8Array[] | undefined;
  #queuedBytes = 0;

  constructor(webSocket: WebSocket, stream: Duplex, client: Client, relay: Relay) {
    this.webSocket = webSocket;
    this.client = client;
    this.#stream = stream;
    this.#relay = relay;
  }

  get isOpen(): boolean {
    return this.webSocket.readyState === this.webSocket.OPEN;
  }

  send(frame: Uint8Array): void {
    this.#queuedBytes += headerLength(frame.length) + frame.length;
    if (this.#queue) return void this.#queue.push(frame);
    this.#queue = [frame];
    if (unflushed.push(this) === 1) setImmediate(flushAll);
  }

  flush(): void {
    const [frames, size] = [this.#queue, this.#queuedBytes];
    this.#queue = undefined;
    this.#queuedBytes = 0;
    if (!frames || !this.isOpen) return;
    if (this.#stream.writableLength > MOST_BYTES_UNREAD) {
      this.#relay.countRefusal('slow_reader');
      return this.webSocket.terminate();
    }
    const bytes = Buffer.allocUnsafe(size);
    let at = 0;
    for (const frame of frames) {
      at = writeHeader(bytes, at, frame.length);
      bytes.set(frame, at);
      at += frame.length;
    }
    this.#stream.write(bytes);
  }

  dismiss(why: string): void {
    this.webSocket.close(POLICY_VIOLATION, why);
    this.#relay.part(this);
    // One who floods would go on being read until they chose to close.
    this.webSocket.pause();
    setTimeout(() => this.webSocket.terminate(), 1000).unref();
  }
}
