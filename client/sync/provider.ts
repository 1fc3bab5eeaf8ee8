import type { Frame } from '@parley/domain/wire/frames.ts';
import { createDecoder, readVarUint, readVarUint8Array } from 'lib0/decoding';
import { getUnixTime } from 'lib0/time';
import { messageSync, WebsocketProvider } from 'y-websocket';
import { recordsOfUpdate } from './document.ts';
import { Exchange, type ExchangeParts } from './exchange.ts';

// The messages of y-protocols' sync.
const SYNC_STEP_1 = 0;
const SYNC_STEP_2 = 1;
const UPDATE = 2;
/** A second step whose update is empty. */
const CAUGHT_UP = Uint8Array.of(messageSync, SYNC_STEP_2, 2, 0, 0).buffer;

export interface ProviderParts extends ExchangeParts {
  onExchange(exchange: Exchange, hello: Frame<'hello'>): void;
  onDismissed(reason: string): void;
}

/**
 * y-websocket expects a server that holds the document, and applies whatever it is sent. So its
 * socket is one that turns its messages into our frames, and hands it nothing from outside:
 * others' records reach the document through the gate alone.
 */
export function createProvider(parts: ProviderParts): WebsocketProvider {
  class GatedSocket {
    readonly OPEN = 1;
    readyState = 0;
    onopen?: () => void;
    onmessage?: (event: { data: ArrayBuffer }) => void;
    onclose?: (event: { code: number }) => void;
    #exchange: Exchange | undefined;
    #leave: (() => void) | undefined;

    constructor() {
      // The provider sets its handlers after this returns.
      queueMicrotask(() => this.readyState === 0 && this.#join());
    }

    send(message: Uint8Array): void {
      const decoder = createDecoder(message);
      if (readVarUint(decoder) !== messageSync) return;
      const type = readVarUint(decoder);
      if (type === SYNC_STEP_1) void this.#exchange!.runRound();
      if (type === UPDATE) {
        void this.#exchange!.sendNew([...recordsOfUpdate(readVarUint8Array(decoder)).values()]);
      }
    }

    close(): void {
      this.readyState = 3;
      this.#exchange?.end();
      this.#leave?.();
    }

    #join(): void {
      this.#leave = parts.connection.join(parts.address, {
        onOpen: (hello) => {
          this.#exchange = new Exchange(parts, hello.hasKeeper, () => {
            if (!provider.synced) this.onmessage?.({ data: CAUGHT_UP });
          });
          this.readyState = this.OPEN;
          parts.onExchange(this.#exchange, hello);
          this.onopen?.();
        },
        onFrame: (frame) => {
          // The clock that y-websocket compares it with.
          provider.wsLastMessageReceived = getUnixTime();
          this.#exchange?.receive(frame);
        },
        onClose: (reason) => {
          parts.onDismissed(reason);
          this.onclose?.({ code: 1006 });
        },
      });
    }
  }

  const provider = new WebsocketProvider('', parts.address, parts.savedRecords.document, {
    connect: false,
    // Tabs tell each other what they saved, the outbox included, whether connected or not.
    disableBc: true,
    // The connection that the channels share does its own backing off.
    maxBackoffTime: 100,
    WebSocketPolyfill: GatedSocket as unknown as typeof WebSocket,
  });
  // Who is online is not shared: it would tell whose an anonymous record is.
  provider.awareness.destroy();
  globalThis.process?.off('exit', provider._exitHandler);
  parts.savedRecords.quietOrigin = provider;
  return provider;
}
