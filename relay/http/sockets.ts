import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { SUBPROTOCOL } from '@parley/domain/wire/frames.ts';
import { ADDRESS_PATTERN, WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { type Mismatch, SYNC_VERSION } from '@parley/domain/wire/version.ts';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Client } from '../forwarding/clients.ts';
import { Peer } from '../forwarding/peer.ts';
import type { Relay } from '../forwarding/relay.ts';
import type { Settings } from '../settings.ts';
import { SocketCarrier } from './socket-carrier.ts';

const SERVICE_RESTART = 1012;
/** The first whose devices understand being told to update. */
const FIRST_VERSION = 2;

interface Wish {
  readonly version: number;
  /** Nothing, for the socket that many addresses share. */
  readonly address: string | undefined;
}

function wishOf({ url }: IncomingMessage): Wish | undefined {
  const [, version, address] = /^\/sync\/(\d+)(?:\/([^?]+))?(?:\?|$)/.exec(url!) ?? [];
  const isServed = Number(version) >= FIRST_VERSION && (!address || ADDRESS_PATTERN.test(address));
  return isServed ? { version: Number(version), address } : undefined;
}

/** The relay's WebSockets: who is let in, and who is still there. */
export class Sockets {
  readonly peers = new Set<SocketCarrier>();
  readonly #relay: Relay;
  readonly #settings: Settings;
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    handleProtocols: (offered) => offered.has(SUBPROTOCOL) && SUBPROTOCOL,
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
      this.#accept(webSocket, stream, client, wishOf(request)!),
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
      peer.webSocket.close(SERVICE_RESTART);
      setTimeout(() => peer.webSocket.terminate(), 1000).unref();
    }
  }

  #refusalOf(request: IncomingMessage, client: Client): string | undefined {
    if (!wishOf(request)) return '404 Not Found';
    const isFull = this.peers.size >= this.#settings.maxConnections;
    const isGreedy =
      client.connections >= this.#settings.clientConnections ||
      !client.requests.spend(1, Date.now());
    if (!isFull && !isGreedy) return undefined;
    this.#relay.countRefusal('too_many_connections');
    return isFull ? '503 Service Unavailable' : '429 Too Many Requests';
  }

  #accept(webSocket: WebSocket, stream: Duplex, client: Client, { version, address }: Wish): void {
    const relay = this.#relay;
    const carrier = new SocketCarrier(webSocket, stream, () => relay.countRefusal('slow_reader'));
    const peer = new Peer(carrier, client, address, webSocket.protocol !== SUBPROTOCOL);
    this.peers.add(carrier);
    client.connections++;

    const turnAway = (why: Mismatch | 'too_fast', counted: string = why): void => {
      relay.countRefusal(counted);
      relay.part(peer);
      carrier.dismiss(why);
    };
    webSocket.on('message', (message: Buffer) => {
      carrier.wasHeard = true;
      if (carrier.isOpen) relay.receive(peer, message);
    });
    // `ws` answers each with a pong, so they count as frames.
    webSocket.on('ping', () => {
      if (carrier.isOpen && !client.frames.spend(1, Date.now())) turnAway('too_fast');
    });
    // `ws` has already closed it, with the code for an oversized or broken frame.
    webSocket.on('error', () => relay.countRefusal('malformed_frame'));
    webSocket.on('close', () => {
      this.peers.delete(carrier);
      client.connections--;
      relay.part(peer);
    });

    // A device heeds the reason only once it has been greeted.
    relay.greet(peer);
    if (version !== SYNC_VERSION)
      turnAway(version < SYNC_VERSION ? 'update_needed' : 'server_outdated', 'other_version');
  }
}
