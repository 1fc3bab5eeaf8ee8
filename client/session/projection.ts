import { currentRoster } from '@parley/domain/room/decisions/consent.ts';
import { createProjector, type Library } from '@parley/domain/view/project-room.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import type { Replica, ReplicaState } from '../replica/replica.ts';

/** A replica's view, kept up to date. */
export interface Projection {
  room(): RoomView;
  /** The room without what this member's private needs have yet to send. */
  roomAsSent(): Promise<RoomView>;
  /** Resolves when the view holds all that the replica does. */
  refresh(): Promise<void>;
}

export async function openProjection(replica: Replica, library: Library): Promise<Projection> {
  const project = createProjector(library, replica.unbox);
  let source = replica.state();
  let room = await project(source);
  let running: Promise<void> | undefined;

  async function catchUp(): Promise<void> {
    // Changes that arrive meanwhile are taken together by the next turn.
    for (let next = replica.state(); !holdsSame(next, source); next = replica.state()) {
      room = await project(next);
      source = next;
    }
  }

  return {
    room: () => room,
    async roomAsSent() {
      // Of two people, each knows anyway whose a private need is.
      const isPair = currentRoster(room.ledger).members.length <= 2;
      if (isPair || !replica.state().slots.some(({ own }) => own)) return room;
      const unsent = await replica.unsentSlots();
      if (unsent.size === 0) return room;
      const slots = source.slots.map(({ key, shown }) => ({
        key,
        shown: unsent.has(key) ? unsent.get(key) : shown,
      }));
      return project({ ...source, slots });
    },
    async refresh() {
      while (running || !holdsSame(replica.state(), source)) {
        await (running ??= catchUp().finally(() => (running = undefined)));
      }
    },
  };
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

function holdsSame(a: ReplicaState, b: ReplicaState): boolean {
  return a.ledger === b.ledger && sameItems(a.slots, b.slots);
}
