import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { type Mismatch, SYNC_VERSION } from '@parley/domain/wire/version.ts';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Client } from '../forwarding/clients.ts';
import type { Relay } from '../forwarding/relay.ts';
import type { Settings } from '../settings.ts';
import { SocketPeer } from './socket-peer.ts';

const SERVICE_RESTART = 1012;

const versionOf = ({ url }: IncomingMessage): number => Number(/^\/sync\/(\d+)$/.exec(url!)?.[1]);

function mismatchOf(version: number): Mismatch | 'malformed_frame' | undefined {
  // Of the reasons that version 1 knows, this is the one that asks for a reload.
  if (version === 1) return 'malformed_frame';
  if (version === SYNC_VERSION) return undefined;
  return version < SYNC_VERSION ? 'update_needed' : 'server_outdated';
}

/** The relay's WebSockets: who is let in, and who is still there. */
export class Sockets {
  readonly peers = new Set<SocketPeer>();
  readonly #relay: Relay;
  readonly #settings: Settings;
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    perMessageDeflate: false,
    maxPayload: WIRE_LIMITS.frameBytes,
  });

  constructor(relay: Relay, settings: Settings) {
    this.#relay = relay;
    this.#settings = settings;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, client: Client): void {
    const refusal = this.#refusalOf(request, client);
    if (refusal) {
      stream.on('error', () => {});
      stream.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (webSocket) =>
      this.#accept(webSocket, stream, client, versionOf(request)),
    );
  }

  /** Cuts off those who did not answer the last ping. Browsers answer even from a hidden tab. */
  sweep(): void {
    for (const peer of this.peers) {
      if (peer.wasHeard) peer.webSocket.ping();
      else peer.webSocket.terminate();
      peer.wasHeard = false;
    }
  }

  closeAll(): void {
    this.#server.close();
    for (const peer of this.peers) {
      peer.flush();
      peer.webSocket.close(SERVICE_RESTART);
      setTimeout(() => peer.webSocket.terminate(), 1000).unref();
    }
  }

  #refusalOf(request: IncomingMessage, client: Client): string | undefined {
    if (!versionOf(request)) return '404 Not Found';
    const isFull = this.peers.size >= this.#settings.maxConnections;
    const isGreedy =
      client.connections >= this.#settings.clientConnections ||
      !client.requests.spend(1, Date.now());
    if (!isFull && !isGreedy) return undefined;
    this.#relay.countRefusal('too_many_connections');
    return isFull ? '503 Service Unavailable' : '429 Too Many Requests';
  }

  #accept(webSocket: WebSocket, stream: Duplex, client: Client, version: number): void {
    const relay = this.#relay;
    const peer = new SocketPeer(webSocket, stream, client, relay);
    this.peers.add(peer);
    client.connections++;

    webSocket.on('message', (frame: Buffer) => {
      peer.wasHeard = true;
      if (peer.isOpen) relay.receive(peer, frame);
    });
    webSocket.on('pong', () => (peer.wasHeard = true));
    // `ws` has already closed it, with the code for an oversized or broken frame.
    webSocket.on('error', () => relay.countRefusal('malformed_frame'));
    webSocket.on('close', () => {
      this.peers.delete(peer);
      client.connections--;
      relay.part(peer);
    });
    relay.greet(peer);

    const mismatch = mismatchOf(version);
    if (!mismatch) return;
    // A device heeds the reason only once it has been greeted.
    peer.flush();
    relay.countRefusal('other_version');
    peer.dismiss(mismatch);
  }
}
