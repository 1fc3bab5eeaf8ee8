import type { Shelf } from '../keeper/keeper.ts';
import type { Settings } from '../settings.ts';
import { Allowance, MEGABYTE, MINUTE } from '@parley/domain/wire/allowance.ts';
import type { Peer } from './peer.ts';
import { Questions } from './questions.ts';

/** A peer, with the rooms that it has joined. */
export interface Connection extends Peer {
  readonly rooms: Map<string, Room>;
}

/** The connections at one address. It holds nothing that outlives them. */
export class Room {
  readonly address: string;
  readonly peers = new Set<Peer>();
  readonly frames: Allowance;
  readonly bytes: Allowance;
  readonly shelf: Shelf | undefined;
  /** Set where there are other relays, whose frames must be heard before a sync is answered. */
  listening: Promise<void> | undefined;
  /** Where there is no shelf, members answer each other. */
  readonly questions: Questions | undefined;

  constructor(address: string, shelf: Shelf | undefined, settings: Settings) {
    this.address = address;
    this.shelf = shelf;
    this.questions = shelf ? undefined : new Questions(this.peers);
    this.frames = new Allowance(settings.roomFrames * 60, MINUTE);
    this.bytes = new Allowance(settings.roomMegabytes * MEGABYTE, MINUTE);
  }

  /** Returns how many it went to. */
  broadcast(frame: Uint8Array, sender?: Peer): number {
    for (const peer of this.peers) if (peer !== sender) peer.send(frame);
    return this.peers.size - (sender ? 1 : 0);
  }

  remove(peer: Peer): void {
    this.peers.delete(peer);
    this.questions?.forget(peer);
  }
}
