import type { InvitationId, RoomId } from '@parley/domain/records/ids.ts';
import { signerOf } from '@parley/domain/records/keys.ts';
import { readLink } from '@parley/domain/records/link.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import type { Replica } from '../../replica/replica.ts';
import { listRooms, reopenRoom, type RoomSummary } from '../../replica/rooms.ts';
import type { Session } from '../../session/session.ts';
import { toolboxFor, type Toolbox } from '../toolbox.ts';
import { closeAgentSession, openAgentSession, PATIENCE_MS } from './agent-session.ts';
import type { Home, Homes } from './home.ts';
import { pairAgent } from './pairing.ts';

export const NAME_LENGTH = 8;
const MOST_OPEN = 4;
const MOST_CONNECTOR_ROOMS = 50;

/** What an agent's calls rely on from one day to the next. */
const BookmarkSchema = v.fallback(
  v.object({ version: v.literal(1), name: v.optional(v.string()), shown: v.optional(v.string()) }),
  { version: 1 },
);
const bookmarkOf = (room: RoomId): string => `bookmark/${room}`;

export interface AgentRoom extends RoomSummary {
  /** What tools call it. */
  readonly name: string;
  readonly home: Home;
}

export interface OpenRoom {
  readonly session: Session;
  readonly toolbox: Toolbox;
}

interface Held extends OpenRoom {
  readonly home: Home;
  calls: number;
}

/** All the rooms that one person's agent is in. Only those last used stay open. */
export class AgentRooms {
  readonly homes: Homes;
  readonly #onChange: () => void;
  /** The one last used comes last. */
  readonly #held = new Map<RoomId, Held>();
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(homes: Homes, onChange: () => void = () => {}) {
    this.homes = homes;
    this.#onChange = onChange;
  }

  /** The one last opened comes first. */
  async list(): Promise<AgentRoom[]> {
    const rooms = new Map<RoomId, AgentRoom>();
    for (const home of await this.homes.all()) {
      if (!home.ok) continue;
      const { device } = home.value;
      for (const summary of await listRooms(device)) {
        const { room } = summary;
        if (rooms.get(room)?.isShutOut === false) continue;
        const { name } = v.parse(BookmarkSchema, await device.host.vault.get(bookmarkOf(room)));
        rooms.set(room, { ...summary, name: name ?? room.slice(0, NAME_LENGTH), home: home.value });
      }
    }
    return [...rooms.values()].sort((a, b) => b.openedAt - a.openedAt);
  }

  open(): OpenRoom[] {
    return [...this.#held.values()];
  }

  /** Holds the room open while the work lasts. */
  async use<Value>(
    { room, home }: AgentRoom,
    work: (open: OpenRoom) => Promise<Value>,
  ): Promise<Result<Value>> {
    const held = await this.#inTurn(async () => {
      const opened = await this.#reopen(room, home);
      if (opened.ok) opened.value.calls += 1;
      return opened;
    });
    if (!held.ok) return held;
    const { session } = held.value;
    const before = session.state().tab?.id;
    try {
      const value = await work(held.value);
      const shown = session.state().tab?.id;
      if (shown !== before) await mark(home, room, { shown });
      return ok(value);
    } finally {
      held.value.calls -= 1;
    }
  }

  /** Comes into the room of a pairing link, unless it is in already. */
  pair(home: Home, link: string, name?: string): Promise<Result<AgentRoom>> {
    return this.#inTurn(async () => {
      const read = readLink(link);
      if (!read.ok) return read;
      const rooms = (await this.list()).filter(({ isShutOut }) => !isShutOut);
      const known = rooms.find(({ room }) => room.startsWith(read.value.roomPrefix));
      if (known && (await this.#isStillIn(known, read.value.secret))) return ok(known);
      const isFull = !known && this.homes.isConnector && rooms.length >= MOST_CONNECTOR_ROOMS;
      if (isFull && !(await this.#dropLostRoom(rooms))) return tooManyRooms();
      for (const room of this.#held.keys())
        if (room.startsWith(read.value.roomPrefix)) await this.#release(room);

      const replica = await pairAgent(home.device, link, this.homes.isConnector);
      if (!replica.ok) return replica;
      const { room } = replica.value;
      if (name) await mark(home, room, { name });
      await this.#hold(replica.value, home);
      return ok((await this.list()).find((each) => each.room === room)!);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#turn;
    await Promise.all([...this.#held.keys()].map((room) => this.#release(room)));
  }

  #inTurn<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const done = this.#turn.then(() =>
      this.#isClosed ? refuse('stopping', say('Parley is stopping. Try again shortly.')) : work(),
    );
    this.#turn = done.catch(() => {});
    return done;
  }

  /** A new link may follow a revocation that this device has not heard of yet. */
  async #isStillIn({ room, home }: AgentRoom, linkSecret: Uint8Array): Promise<boolean> {
    const held = await this.#reopen(room, home);
    if (!held.ok) return false;
    const { session } = held.value;
    const { id } = await signerOf<InvitationId>(linkSecret);
    const isOut = (): boolean => session.state().standing === 'shut-out';
    const knowsLink = (): boolean => session.state().room.ledger.roster.invitations.has(id);
    await session.until(() => isOut() || knowsLink(), PATIENCE_MS);
    return !isOut();
  }

  /** It hears that it was revoked in a room only by looking. */
  async #dropLostRoom(rooms: readonly AgentRoom[]): Promise<boolean> {
    for (const { room, home } of rooms.toReversed()) {
      const held = await this.#reopen(room, home);
      if (!held.ok || held.value.session.state().standing !== 'shut-out') continue;
      await this.#release(room);
      return true;
    }
    return false;
  }

  async #reopen(room: RoomId, home: Home): Promise<Result<Held>> {
    const held = this.#held.get(room);
    if (held) {
      this.#held.delete(room);
      this.#held.set(room, held);
      return ok(held);
    }
    const replica = await reopenRoom(home.device, room);
    return replica.ok ? ok(await this.#hold(replica.value, home)) : replica;
  }

  async #hold(replica: Replica, home: Home): Promise<Held> {
    for (const [room, { calls }] of this.#held)
      if (this.#held.size >= MOST_OPEN && calls === 0) await this.#release(room);
    const session = await openAgentSession(replica, home);
    const bookmark = await home.device.host.vault.get(bookmarkOf(replica.room));
    const { shown } = v.parse(BookmarkSchema, bookmark);
    if (shown) session.show(shown);
    else await mark(home, replica.room, { shown: session.state().tab?.id });
    session.subscribe(this.#onChange);
    const held = { session, toolbox: toolboxFor(session), home, calls: 0 };
    this.#held.set(replica.room, held);
    return held;
  }

  async #release(room: RoomId): Promise<void> {
    const { session } = this.#held.get(room)!;
    this.#held.delete(room);
    await closeAgentSession(session);
    if (this.homes.isConnector && session.state().standing === 'shut-out')
      await session.replica.erase();
  }
}

function mark(
  { device }: Home,
  room: RoomId,
  change: Partial<v.InferOutput<typeof BookmarkSchema>>,
): Promise<unknown> {
  return device.host.vault.update(bookmarkOf(room), (old) => ({
    ...v.parse(BookmarkSchema, old),
    ...change,
  }));
}

function tooManyRooms(): Refusal {
  return refuse(
    'too_many_rooms',
    say('An assistant can be in {limit} rooms. Revoke it in one that you no longer need.', {
      limit: MOST_CONNECTOR_ROOMS,
    }),
  );
}
