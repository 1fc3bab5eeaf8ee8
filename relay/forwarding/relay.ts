import type { Frame, Question, RefusalReason } from '@parley/domain/wire/frames.ts';
import { decodeFrame, encodeFrame } from '@parley/domain/wire/frames.ts';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import type { Keeper } from '../keeper/keeper.ts';
import type { Settings } from '../settings.ts';
import type { Bus } from './bus.ts';
import { Room, type Connection } from './room.ts';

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

  greet(peer: Connection): void {
    const hasKeeper = this.#keeper !== undefined;
    peer.send(encodeFrame({ type: 'hello', hasKeeper, keptForDays: this.#settings.keepDays }));
  }

  receive(peer: Connection, encoded: Uint8Array): void {
    const now = Date.now();
    this.tally.frames++;
    this.tally.bytes += encoded.length;
    const frame = decodeFrame(encoded);
    if (!frame || frame.type === 'hello') return this.#dismiss(peer, 'malformed_frame');

    const { frames, bytes } = peer.client;
    if (!frames.spend(1, now) || !bytes.spend(encoded.length, now)) {
      return this.#dismiss(peer, 'too_fast');
    }
    if (frame.type === 'ping') return peer.send(encoded);
    if (frame.type === 'join') return this.#join(peer, frame.address);

    const room = peer.rooms.get(frame.address);
    if (!room) return;
    switch (frame.type) {
      case 'leave':
        return this.#leave(peer, room);
      case 'records':
        return this.#forward(peer, room, frame, encoded, now);
      case 'check':
      case 'ask':
        return room.questions
          ? room.questions.passOn(peer, frame)
          : void this.#askKeeper(peer, room, frame);
      case 'checked':
      case 'page':
        return room.questions?.passBack(peer, frame);
      default:
        return this.#dismiss(peer, 'malformed_frame');
    }
  }

  part(peer: Connection): void {
    for (const room of peer.rooms.values()) this.#leave(peer, room);
  }

  countRefusal(reason: string): void {
    this.tally.refusals.set(reason, (this.tally.refusals.get(reason) ?? 0) + 1);
  }

  #join(peer: Connection, address: string): void {
    if (peer.rooms.has(address)) return;
    if (peer.rooms.size >= WIRE_LIMITS.addressesPerConnection) {
      return this.#refuse(peer, address, 'too_many_rooms');
    }
    const room = this.rooms.get(address) ?? this.#open(address);
    if (room.peers.size >= this.#settings.roomConnections) {
      return this.#refuse(peer, address, 'room_crowded');
    }
    room.peers.add(peer);
    peer.rooms.set(room.address, room);
  }

  #open(address: string): Room {
    const room = new Room(address, this.#keeper?.shelf(address), this.#settings);
    room.listening = this.#bus?.listen(address, (frame) => {
      this.tally.deliveries += room.broadcast(frame);
    });
    this.rooms.set(address, room);
    return room;
  }

  #leave(peer: Connection, room: Room): void {
    peer.rooms.delete(room.address);
    room.remove(peer);
    if (room.peers.size > 0) return;
    this.rooms.delete(room.address);
    this.#bus?.stopListening(room.address);
  }

  #forward(
    peer: Connection,
    room: Room,
    frame: Frame<'records'>,
    encoded: Uint8Array,
    now: number,
  ): void {
    if (frame.records.length === 0) return;
    const isAllowed =
      peer.client.uploads.spend(encoded.length, now) &&
      room.frames.spend(1, now) &&
      room.bytes.spend(encoded.length, now);
    if (!isAllowed) return this.#refuse(peer, room.address, 'too_fast');
    this.tally.deliveries += room.broadcast(encoded, peer);
    if (room.shelf) void this.#keep(peer, room, frame, encoded);
  }

  async #keep(
    peer: Connection,
    room: Room,
    frame: Frame<'records'>,
    encoded: Uint8Array,
  ): Promise<void> {
    const { address } = room;
    const outcome = await room.shelf!.keep(frame.records, peer.client.newRooms);
    // Only now, so that one who joins at another relay either hears the frame or finds it kept.
    this.#bus?.publish(address, encoded);
    if (typeof outcome === 'string') return this.#refuse(peer, address, outcome);
    this.tally.kept += outcome.length;
    peer.send(encodeFrame({ type: 'kept', address, ids: outcome }));
  }

  async #askKeeper(peer: Connection, room: Room, question: Question): Promise<void> {
    await room.listening;
    const answer = await room.shelf!.answer(question, peer.client.bytes);
    if (typeof answer === 'string') this.#refuse(peer, room.address, answer, question.request);
    else peer.send(encodeFrame(answer));
  }

  #refuse(peer: Connection, address: string, reason: RefusalReason, request = 0): void {
    this.countRefusal(reason);
    peer.send(encodeFrame({ type: 'refused', address, request, reason }));
  }

  #dismiss(peer: Connection, reason: 'malformed_frame' | 'too_fast'): void {
    this.countRefusal(reason);
    peer.dismiss(reason);
  }
}
