import type { Duplex } from 'node:stream';
import { MEGABYTE } from '@parley/domain/wire/allowance.ts';
import type { WebSocket } from 'ws';
import type { Carrier } from '../forwarding/peer.ts';

/** A reader this far behind is cut off. It reconnects, and catches up. */
const MOST_BYTES_UNREAD = 4 * MEGABYTE;
/** Pages on their way: enough to keep a fast line with a long round trip busy. */
export const PACED_BYTES = MEGABYTE;
const POLICY_VIOLATION = 1008;
/** The ping behind a page. Its pong, which every client sends by itself, shows that it arrived. */
const PAGE_PING = 'page';

/** One WebSocket of the relay. */
export class SocketCarrier implements Carrier {
  readonly webSocket: WebSocket;
  /** Whether anything has come from it since the last sweep. */
  wasHeard = true;
  readonly #stream: Duplex;
  readonly #onSlow: () => void;
  #pageBytesSent = 0;
  #pageBytesRead = 0;
  #waiting: (() => void)[] = [];

  constructor(webSocket: WebSocket, stream: Duplex, onSlow: () => void) {
    this.webSocket = webSocket;
    this.#stream = stream;
    this.#onSlow = onSlow;
    webSocket.on('pong', (data) => {
      this.wasHeard = true;
      const [kind, bytes] = String(data).split(' ');
      if (kind === PAGE_PING) this.#pageBytesRead = Number(bytes);
      this.#wake();
    });
    webSocket.on('close', () => this.#wake());
  }

  get isOpen(): boolean {
    return this.webSocket.readyState === this.webSocket.OPEN;
  }

  send(message: Uint8Array): void {
    if (!this.isOpen) return;
    if (this.webSocket.bufferedAmount > MOST_BYTES_UNREAD) {
      this.#onSlow();
      return this.webSocket.terminate();
    }
    // System calls are most of a relay's work, so one turn's messages leave in one write.
    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      setImmediate(() => this.#stream.uncork());
    }
    this.webSocket.send(message);
  }

  async sendPaced(message: Uint8Array): Promise<void> {
    this.send(message);
    this.#pageBytesSent += message.length;
    this.webSocket.ping(`${PAGE_PING} ${this.#pageBytesSent}`);
    while (this.isOpen && this.#pageBytesSent - this.#pageBytesRead > PACED_BYTES) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  dismiss(why: string): void {
    this.webSocket.close(POLICY_VIOLATION, why);
    // One who floods would go on being read until they chose to close.
    this.webSocket.pause();
    setTimeout(() => this.webSocket.terminate(), 1000).unref();
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
