import type { Chance } from '@parley/domain/chance.ts';
import type { Outcome } from '@parley/domain/commands/command.ts';
import { dueEffects } from '@parley/domain/privacy/disclose.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { Replica } from '../replica/replica.ts';
import type { Projection } from './projection.ts';
import { save } from './saving.ts';

/** Devices that disagree about an effect must not overwrite each other without end. */
const MOST_WRITES_A_MINUTE = 120;
const MINUTE_MS = 60_000;

type Due = Required<Pick<Outcome, 'records' | 'slots'>>;

/** Writes what this device owes the room unasked: its private needs' effects, and kinds' records. */
export class DueWriter {
  /** Why the last of them could not be written. */
  trouble: Refusal | undefined;
  readonly #replica: Replica;
  readonly #projection: Projection;
  readonly #chance: Chance;
  readonly #onRested: () => void;
  #tended: { room: RoomView; hasAllLeft: boolean } | undefined;
  #writtenAt: number[] = [];
  #rest: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(replica: Replica, projection: Projection, chance: Chance, onRested: () => void) {
    this.#replica = replica;
    this.#projection = projection;
    this.#chance = chance;
    this.#onRested = onRested;
  }

  /** Writes what is due next, and says whether there may be more. */
  async step(): Promise<boolean> {
    const { standing, sync } = this.#replica.state();
    // While records are still coming in, a need would spend its budget on a room that is gone.
    if (this.#isClosed || standing !== 'member' || sync.link === 'catching-up') return false;
    await this.#projection.refresh();
    const room = this.#projection.room();
    const hasAllLeft = sync.link === 'live' && sync.unkept === 0;
    if (this.#tended?.room === room && (this.#tended.hasAllLeft || !hasAllLeft)) return false;

    const due = await this.#dueIn(room, hasAllLeft).catch((error: unknown) =>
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
    this.#tended = { room, hasAllLeft };
    const saved = await save(this.#replica, due.value, 'person');
    this.trouble = saved.ok ? undefined : saved;
    return isDue && saved.ok;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#rest);
  }

  async #dueIn(room: RoomView, hasAllLeft: boolean): Promise<Result<Due>> {
    const views = room.decisions.flatMap(({ view }) => view ?? []);
    const slots = await dueEffects(room);
    // A signed record that relied on an effect and overtook it would name the effect's owner.
    const maySign = hasAllLeft && slots.length === 0;
    const records = views.flatMap((view) => [
      ...((maySign && view.kind.process.recordsDue?.(view)) || []),
      ...((room.role === 'person' && view.kind.dueEntries?.(view.scene, this.#chance)) || []).map(
        (entry) => ({ type: 'decision.entry', decision: view.id, entry }),
      ),
    ]);
    return ok({ records, slots });
  }

  #mustRest(): boolean {
    const now = this.#chance.now();
    this.#writtenAt = this.#writtenAt.filter((at) => Math.abs(now - at) < MINUTE_MS);
    if (this.#writtenAt.length < MOST_WRITES_A_MINUTE) {
      this.#writtenAt.push(now);
      return false;
    }
    clearTimeout(this.#rest);
    if (!this.#isClosed) this.#rest = setTimeout(this.#onRested, MINUTE_MS);
    return true;
  }
}
