import { Allowance, MEGABYTE, MINUTE } from '@parley/domain/wire/allowance.ts';
import type { Shelf } from '../keeper/keeper.ts';
import type { Settings } from '../settings.ts';
import { Members } from './members.ts';
import type { Peer } from './peer.ts';

/** What a peer holds, by one part of each id. */
export interface Ask {
  readonly part: number;
  readonly held: Set<number>;
}

/** The connections at one address. It holds nothing that outlives them. */
export class Room {
  readonly address: string;
  readonly peers = new Set<Peer>();
  /** Those being answered. Without a keeper a mirror's stays, to be put to each member who comes. */
  readonly asks = new Map<Peer, Ask>();
  readonly frames: Allowance;
  readonly bytes: Allowance;
  readonly shelf: Shelf | undefined;
  /** Set where there are other relays, whose frames must be heard before a sync is answered. */
  listening: Promise<void> | undefined;
  /** Where there is no shelf, members answer each other. */
  readonly members: Members | undefined;

  constructor(address: string, shelf: Shelf | undefined, settings: Settings) {
    this.address = address;
    this.shelf = shelf;
    this.members = shelf ? undefined : new Members(address, this.peers);
    this.frames = new Allowance(settings.roomFrames * 60, MINUTE);
    this.bytes = new Allowance(settings.roomMegabytes * MEGABYTE, MINUTE);
  }

  /** Returns how many it went to. */
  broadcast(frame: Uint8Array, sender?: Peer): number {
    for (const peer of this.peers) {
      if (peer !== sender) peer.carrier.send(peer.messageOf(this.address, frame));
    }
    return this.peers.size - (sender ? 1 : 0);
  }

  remove(peer: Peer): void {
    this.peers.delete(peer);
    this.asks.delete(peer);
    this.members?.forget(peer);
  }
}
