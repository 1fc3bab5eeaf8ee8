import type { Chance } from '@parley/domain/chance.ts';
import { dueToBallots, type Due } from '@parley/domain/privacy/due.ts';
import { offerAwaiting, openOffer } from '@parley/domain/room/going-on/offers.ts';
import type { Body } from '@parley/domain/room/ledger.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { together } from '@parley/domain/room/writes.ts';
import { dueEffects } from '@parley/domain/privacy/disclose.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { Replica } from '../replica/replica.ts';
import type { Projection } from './projection.ts';
import { save } from './saving.ts';
import type { ChannelStatus } from '../sync/channel.ts';
import { dueToGoOn } from './going-on.ts';

/** Devices that disagree about an effect must not overwrite each other without end. */
const MOST_WRITES_A_MINUTE = 120;
const MINUTE_MS = 60_000;

const [OFFLINE, LIVE, ALL_SENT] = [0, 1, 2] as const;
type Reach = typeof OFFLINE | typeof LIVE | typeof ALL_SENT;

function reachOf({ link, unkept }: ChannelStatus): Reach {
  return link !== 'live' ? OFFLINE : unkept > 0 ? LIVE : ALL_SENT;
}

/** Writes what this device owes the room unasked: effects, ballots, draws and kinds' records. */
export class DueWriter {
  /** Why the last of them could not be written. */
  trouble: Refusal | undefined;
  readonly #replica: Replica;
  readonly #projection: Projection;
  readonly #chance: Chance;
  readonly #onWaking: () => void;
  readonly #began: number;
  #tended: { room: RoomView; reach: Reach } | undefined;
  #writtenAt: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(replica: Replica, projection: Projection, chance: Chance, onWaking: () => void) {
    this.#replica = replica;
    this.#projection = projection;
    this.#chance = chance;
    this.#onWaking = onWaking;
    this.#began = chance.now();
  }

  /** Writes what is due next, and says whether there may be more. */
  async step(): Promise<boolean> {
    const { standing, sync } = this.#replica.state();
    // While records are still coming in, a need would spend its budget on a room that is gone.
    if (this.#isClosed || standing !== 'member' || sync.link === 'catching-up') return false;
    await this.#projection.refresh();
    const room = this.#projection.room();
    const reach = reachOf(sync);
    if (this.#tended?.room === room && this.#tended.reach >= reach) return false;

    const due = await this.#dueIn(room, reach).catch((error: unknown) =>
      refuse(
        'failed',
        say('This device could not answer for you: {cause}', { cause: String(error) }),
      ),
    );
    if (!due.ok) {
      this.trouble = due;
      return false;
    }
    const isDue = due.value.records.length + due.value.slots.length > 0;
    if (isDue && this.#mustRest()) return false;
    this.#tended = { room, reach };
    this.#wakeIn(due.value.nextAt - this.#chance.now());
    const saved = await save(this.#replica, due.value, 'person');
    this.trouble = saved.ok ? undefined : saved;
    return isDue && saved.ok;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #dueIn(room: RoomView, reach: Reach): Promise<Result<Due>> {
    const views = room.decisions.flatMap(({ view }) => view ?? []);
    const slots = await dueEffects(room);
    // A signed record that relied on an effect and overtook it would name the effect's owner.
    const maySign = reach === ALL_SENT && slots.length === 0;
    const records = views.flatMap((view) => [
      ...((maySign && view.kind.process.recordsDue?.(view)) || []),
      ...(
        (room.role === 'person' &&
          view.kind.dueEntries?.(view.scene, this.#chance, {
            began: this.#began,
            decision: view,
          })) ||
        []
      ).map((entry) => ({ type: 'decision.entry', decision: view.id, entry })),
    ]);
    records.push(...(await this.#dueToGoOn(room, reach)));
    // Effects first, so that a draw takes this member's own in.
    const isVoting = room.role === 'person' && slots.length === 0;
    const voting = isVoting
      ? views.map((view) => dueToBallots(view, reach >= LIVE, this.#chance.now()))
      : [];
    const nextAt = Math.min(...voting.map((each) => each.nextAt));
    return ok({ ...together([{ records, slots }, ...voting]), nextAt });
  }

  async #dueToGoOn(room: RoomView, reach: Reach): Promise<Body[]> {
    const { roster } = room.ledger;
    const isOwnWord = room.role === 'person' && !roster.isStandIn(this.#replica.state().self, NOW);
    const isAsked = openOffer(roster, NOW) ?? offerAwaiting(roster, room.self);
    if (!isOwnWord || !isAsked) return [];
    return dueToGoOn(room, reach >= LIVE, this.#chance.now());
  }

  #wakeIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (this.#isClosed || milliseconds === Infinity) return;
    const wake = (): void => {
      this.#tended = undefined;
      this.#onWaking();
    };
    // A timer overflows after some weeks, and stands still while a phone sleeps.
    this.#timer = setTimeout(wake, Math.min(milliseconds, MINUTE_MS));
  }

  #mustRest(): boolean {
    const now = this.#chance.now();
    this.#writtenAt = this.#writtenAt.filter((at) => Math.abs(now - at) < MINUTE_MS);
    if (this.#writtenAt.length < MOST_WRITES_A_MINUTE) {
      this.#writtenAt.push(now);
      return false;
    }
    this.#wakeIn(MINUTE_MS);
    return true;
  }
}
