import { encodeFrame, MESSAGE_TYPES, SUBPROTOCOL } from '@parley/domain/wire/frames.ts';
import { WebsocketProvider } from 'y-websocket';
import type * as Y from 'yjs';
import { syncUrlOf, type Dial, type Network, type SocketListener } from './socket.ts';

export interface RoomSocket {
  /** It sends each update of the document of which it is not itself the origin. */
  readonly provider: WebsocketProvider;
  readonly dial: Dial;
}

/**
 * A room's own socket. y-websocket opens it, sends the state vector, and sends what is written.
 * It would also apply whatever it is sent, so its handlers are ours, which lead to the gate.
 */
export function createRoomSocket(
  network: Network,
  address: string,
  document: Y.Doc,
  declinedClients: () => readonly number[],
): RoomSocket {
  const provider = new WebsocketProvider(syncUrlOf(network), address, document, {
    connect: false,
    protocols: [SUBPROTOCOL],
    WebSocketPolyfill: network.WebSocket,
    // Tabs tell each other what they saved, the outbox included, whether connected or not.
    disableBc: true,
    // Its own pauses are the same on every device, so the `Connection` says when to try again.
    shouldReconnect: () => false,
    maxBackoffTime: 100,
  });
  // Who is online is not shared: it would tell whose an anonymous record is.
  provider.awareness.destroy();

  let listener: SocketListener | undefined;
  const send = (frame: Uint8Array): void => provider.ws?.send(frame as Uint8Array<ArrayBuffer>);
  for (const type of MESSAGE_TYPES) {
    provider.messageHandlers[type] = (_, decoder) => listener?.onFrame(address, decoder.arr);
  }
  // This comes just before the state vector leaves.
  provider.on('status', ({ status }) => {
    const clients = status === 'connected' ? declinedClients() : [];
    if (clients.length > 0) send(encodeFrame({ type: 'declined', clients }));
  });
  provider.on('connection-close', (event) => {
    const closed = listener;
    // The provider is still in the middle of closing.
    queueMicrotask(() => closed?.onClose(event?.reason ?? ''));
  });

  return {
    provider,
    dial(dialling) {
      listener = dialling;
      provider.connect();
      return { send: (_, frame) => send(frame), close: () => provider.disconnect() };
    },
  };
}
