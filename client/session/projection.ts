import { MINUTE } from '@parley/domain/calendar/days.ts';
import type { Chance } from '@parley/domain/chance.ts';
import { currentRoster } from '@parley/domain/room/decisions/consent.ts';
import { createProjector, type Library } from '@parley/domain/view/project-room.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import type { Replica, ReplicaState } from '../replica/replica.ts';

/** Slots begin on the quarter hour in every zone, so a view is true until the next one. */
const CLOCK_STEP = 15 * MINUTE;

/** A replica's view, kept up to date. */
export interface Projection {
  room(): RoomView;
  /** The room without what this member's private needs have yet to send. */
  roomAsSent(): Promise<RoomView>;
  /** The room as a member would see it who has said nothing in private. */
  roomWithoutOwn(): Promise<RoomView>;
  /** Resolves when the view holds all that the replica does. */
  refresh(): Promise<void>;
}

export async function openProjection(
  replica: Replica,
  { library, chance, zone }: { library: Library; chance: Chance; zone: string },
): Promise<Projection> {
  const project = createProjector(library, replica.unbox, zone);
  // It opens nothing that was confided to this device, such as a private grid of times.
  const projectKeyless = createProjector(library, undefined, zone);
  let source = replica.state();
  const clock = (): number => Math.floor(chance.now() / CLOCK_STEP) * CLOCK_STEP;
  let now = clock();
  let room = await project(source, now);
  const isBehind = (): boolean => !holdsSame(replica.state(), source) || clock() !== now;
  let running: Promise<void> | undefined;

  async function catchUp(): Promise<void> {
    // Changes that arrive meanwhile are taken together by the next turn.
    while (isBehind()) {
      const next = replica.state();
      now = clock();
      room = await project(next, now);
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
      return project({ ...source, slots }, now);
    },
    roomWithoutOwn: () =>
      projectKeyless(
        { ...source, slots: source.slots.map(({ key, shown }) => ({ key, shown })) },
        now,
      ),
    async refresh() {
      while (running || isBehind()) {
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
