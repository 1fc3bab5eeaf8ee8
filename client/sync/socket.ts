import { SYNC_PATH } from '@parley/domain/wire/frames.ts';

/** Where the relay is, and what reaches it. */
export interface Network {
  /** Any address on the relay, such as a room's link. */
  readonly url: string;
  readonly WebSocket: typeof WebSocket;
}

export interface Socket {
  /** Only once a frame has come: the relay speaks first. */
  send(address: string, frame: Uint8Array): void;
  close(): void;
}

export interface SocketListener {
  onFrame(address: string, frame: Uint8Array): void;
  onClose(reason: string): void;
}

/** Opens a way to the relay. It calls the listener later, never during the call itself. */
export type Dial = (listener: SocketListener) => Socket;

export function syncUrlOf({ url }: Network): string {
  return new URL(SYNC_PATH, url).href.replace(/^http/, 'ws');
}
