import { NO_ADDRESS, splitAddress } from '@parley/domain/wire/addressed.ts';
import type { Frame, RefusalReason } from '@parley/domain/wire/frames.ts';
import { ASK_REQUEST, decodeFrame, encodeFrame, partAskedBy } from '@parley/domain/wire/frames.ts';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import type { Records } from '@parley/domain/wire/sealed-id.ts';
import type { Keeper } from '../keeper/keeper.ts';
import type { Settings } from '../settings.ts';
import { answer } from './answer.ts';
import type { Bus } from './bus.ts';
import { byHash, type Peer } from './peer.ts';
import { Room, type Ask } from './room.ts';

/** Who is online is not shared. But y-websocket gives up a socket on which it hears nothing. */
const NOBODY_IS_HERE = { type: 'awareness', states: Uint8Array.of(0) } as const;
/** What the unanswered asks of one connection may name together. */
const MOST_NAMED = 4 * WIRE_LIMITS.vectorLength;

/** Running totals, for the metrics. */
export interface Tally {
  frames: number;
  bytes: number;
  deliveries: number;
  kept: number;
  /** Frames and connections turned down, by reason. */
  readonly refusals: Map<string, number>;
}

/** Forwards frames among the connections of each address. It holds no document and no key. */
export class Relay {
  readonly rooms = new Map<string, Room>();
  readonly tally: Tally = { frames: 0, bytes: 0, deliveries: 0, kept: 0, refusals: new Map() };
  readonly #settings: Settings;
  readonly #keeper: Keeper | undefined;
  readonly #bus: Bus | undefined;

  constructor(settings: Settings, keeper?: Keeper, bus?: Bus) {
    this.#settings = settings;
    this.#keeper = keeper;
    this.#bus = bus;
  }

  greet(peer: Peer): void {
    const hasKeeper = this.#keeper !== undefined;
    if (!peer.isMirror)
      peer.send(NO_ADDRESS, { type: 'hello', hasKeeper, keptForDays: this.#settings.keepDays });
    if (peer.address) this.#join(peer, peer.address);
  }

  receive(peer: Peer, message: Uint8Array): void {
    const now = Date.now();
    this.tally.frames++;
    this.tally.bytes += message.length;
    const [address, encoded] = peer.address
      ? [peer.address, message]
      : (splitAddress(message) ?? []);
    const frame = encoded && decodeFrame(encoded);
    if (!frame) return this.#dismiss(peer, 'malformed_frame');

    const { frames, bytes } = peer.client;
    if (!frames.spend(1, now) || !bytes.spend(message.length, now)) {
      return this.#dismiss(peer, 'too_fast');
    }
    if (frame.type === 'ping') return peer.carrier.send(message);
    if (!address) return this.#dismiss(peer, 'malformed_frame');
    switch (frame.type) {
      case 'records':
      case 'page':
        return this.#forward(peer, address, frame.records, now);
      case 'ask':
      case 'askByPart':
        return this.#ask(peer, address, frame);
      case 'check':
        return void this.#check(peer, address, frame);
      case 'checked':
      case 'listed':
      case 'found':
        return this.rooms.get(address)?.members?.passBack(peer, frame);
      case 'declined':
        return void (peer.declined = frame.clients);
      case 'awareness':
        return peer.isMirror ? peer.send(address, NOBODY_IS_HERE) : undefined;
      case 'leave':
        return this.#leave(peer, address);
      default:
        return this.#dismiss(peer, 'malformed_frame');
    }
  }

  part(peer: Peer): void {
    for (const address of peer.joined) this.#leave(peer, address);
  }

  countRefusal(reason: string): void {
    this.tally.refusals.set(reason, (this.tally.refusals.get(reason) ?? 0) + 1);
  }

  /** Asking or writing at an address joins it, so one who was turned away tries again by itself. */
  #join(peer: Peer, address: string, request = 0): Room | void {
    if (peer.joined.has(address)) return this.rooms.get(address);
    if (peer.joined.size >= WIRE_LIMITS.addressesPerConnection) {
      return this.#refuse(peer, address, 'too_many_rooms', request);
    }
    const room = this.rooms.get(address) ?? this.#open(address);
    if (room.peers.size >= this.#settings.roomConnections) {
      return this.#refuse(peer, address, 'room_crowded', request);
    }
    room.peers.add(peer);
    peer.joined.add(room.address);
    return room;
  }

  #open(address: string): Room {
    const room = new Room(address, this.#keeper?.shelf(address), this.#settings);
    room.listening = this.#bus?.listen(address, (frame) => {
      this.tally.deliveries += room.broadcast(frame);
    });
    this.rooms.set(address, room);
    return room;
  }

  #leave(peer: Peer, address: string): void {
    if (!peer.joined.delete(address)) return;
    const room = this.rooms.get(address)!;
    room.remove(peer);
    if (room.peers.size > 0) return;
    this.rooms.delete(address);
    this.#bus?.stopListening(address);
  }

  #forward(peer: Peer, address: string, sealed: readonly Uint8Array[], now: number): void {
    const room = this.#join(peer, address);
    if (!room || sealed.length === 0) return;
    const records = byHash(sealed);
    const frame = encodeFrame({ type: 'records', records });
    // Shorter keys than ours let a sender fit more into a frame than can be passed on.
    if (frame.length + address.length >= WIRE_LIMITS.frameBytes)
      return this.#dismiss(peer, 'malformed_frame');
    const isAllowed =
      peer.client.uploads.spend(frame.length, now) &&
      room.frames.spend(1, now) &&
      room.bytes.spend(frame.length, now);
    if (!isAllowed) return this.#refuse(peer, address, 'too_fast');
    this.tally.deliveries += room.broadcast(frame, peer);
    if (room.shelf) void this.#keep(peer, room, records, frame);
  }

  async #keep(peer: Peer, room: Room, records: Records, frame: Uint8Array): Promise<void> {
    const { address } = room;
    const outcome = await room.shelf!.keep(records, peer.client.newRooms);
    // Only now, so that one who joins at another relay either hears the frame or finds it kept.
    this.#bus?.publish(address, frame);
    if (typeof outcome === 'string') return this.#refuse(peer, address, outcome);
    this.tally.kept += outcome.length;
    if (!peer.isMirror) peer.send(address, { type: 'kept', ids: outcome });
  }

  async #check(peer: Peer, address: string, { request, digest }: Frame<'check'>): Promise<void> {
    const room = this.#join(peer, address, request);
    if (!room) return;
    const source = room.shelf ?? room.members!.sourceFor(peer, 'check');
    if (!source) return peer.send(address, { type: 'alone', request });
    await room.listening;
    const isSame = await source.isSame(digest);
    if (typeof isSame === 'string') this.#refuse(peer, address, isSame, request);
    else if (isSame !== undefined) peer.send(address, { type: 'checked', request, isSame });
  }

  #ask(peer: Peer, address: string, frame: Frame<'ask' | 'askByPart'>): void {
    const room = this.#join(peer, address, ASK_REQUEST);
    if (!room) return;
    const ask = { part: partAskedBy(frame), held: new Set([...frame.clients, ...peer.declined]) };
    peer.declined = [];
    const named = ask.held.size + 1;
    if (peer.named + named > MOST_NAMED)
      return this.#refuse(peer, address, 'too_fast', ASK_REQUEST);
    room.asks.set(peer, ask);
    peer.named += named;
    const run = (): Promise<void> =>
      this.#answer(peer, room, ask).then(() => void (peer.named -= named));
    if (room.shelf) peer.answering = peer.answering.then(run);
    else void run();
    if (room.members && !peer.isMirror) this.#showToMirrors(peer, room);
  }

  async #answer(peer: Peer, room: Room, ask: Ask): Promise<void> {
    const source = room.shelf ?? room.members!.sourceFor(peer, 'ask');
    await room.listening;
    const refusal = source && (await answer(peer, room, ask, source));
    if (refusal) this.#refuse(peer, room.address, refusal, ASK_REQUEST);
    if (!source) {
      const alone = { type: 'alone', request: ASK_REQUEST } as const;
      peer.send(room.address, peer.isMirror ? { type: 'page', records: new Map() } : alone);
    }
    if (room.asks.get(peer) === ask && !(peer.isMirror && room.members)) room.asks.delete(peer);
  }

  /** A mirror asks only once, and a member who comes later may bring what was written offline. */
  #showToMirrors(member: Peer, room: Room): void {
    for (const [peer, before] of room.asks) {
      if (!peer.isMirror) continue;
      const ask = { ...before };
      room.asks.set(peer, ask);
      void answer(peer, room, ask, room.members!.sourceAt(member, peer)).then(
        (refusal) => refusal && this.#refuse(peer, room.address, refusal),
      );
    }
  }

  #refuse(peer: Peer, address: string, reason: RefusalReason, request = 0): void {
    // A mirror understands no refusal, but it does connect again.
    if (peer.isMirror) return this.#dismiss(peer, reason);
    this.countRefusal(reason);
    peer.send(address, { type: 'refused', request, reason });
  }

  #dismiss(peer: Peer, reason: RefusalReason | 'malformed_frame'): void {
    this.countRefusal(reason);
    this.part(peer);
    peer.carrier.dismiss(reason);
  }
}
