import { countOf } from '@parley/domain/room/ledger.ts';
import { ToldSchema, type Told } from '@parley/domain/commands/agent/log.ts';
import { isNoticeable } from '@parley/domain/privacy/shown.ts';
import { digestOf } from '@parley/domain/records/digest.ts';
import { CountSchema } from '@parley/domain/room/decisions/bodies.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import * as v from 'valibot';
import type { Replica } from '../replica/replica.ts';
import type { Projection } from './projection.ts';

const ROOMS_REMEMBERED = 16;
const REPORTS_REMEMBERED = 8;
const MEMO = 'revisions';

const SavedSchema = v.object({
  version: v.literal(1),
  revision: CountSchema,
  /** Of what the room showed at that revision. */
  digest: v.string(),
  reports: v.array(v.object({ revision: CountSchema, told: ToldSchema })),
});
type Saved = v.InferOutput<typeof SavedSchema>;

/** The numbers that agents write against. They only rise, also across a restart. */
export interface Revisions {
  /** Gives out the revision of the room as it is now. */
  mark(): number;
  /** The room at a revision that was given out, if this device still knows. */
  roomAt(revision: number): RoomView | undefined;
  toldAt(revision: number): Told | undefined;
  tell(room: RoomView, told: Told): number;
  /** Resolves once a restart would remember all that was given out. */
  saved(): Promise<unknown>;
}

export async function openRevisions(replica: Replica, projection: Projection): Promise<Revisions> {
  const stored = v.safeParse(SavedSchema, await replica.memo.get(MEMO));
  const rooms = new Map<number, RoomView>();
  const digests = new WeakMap<RoomView, string>();
  let latest: Saved = stored.success
    ? stored.output
    : { version: 1, revision: 0, digest: '', reports: [] };
  let saving: Promise<unknown> = Promise.resolve();

  function keep(change: Partial<Saved>): void {
    latest = { ...latest, ...change };
    saving = saving.then(() => replica.memo.set(MEMO, latest));
  }

  function revisionOf(room: RoomView, isAnew = false): number {
    if (!digests.has(room)) digests.set(room, digestOfShown(room));
    const digest = digests.get(room)!;
    if (isAnew || digest !== latest.digest) keep({ revision: latest.revision + 1, digest });
    rooms.set(latest.revision, room);
    if (rooms.size > ROOMS_REMEMBERED) rooms.delete(rooms.keys().next().value!);
    return latest.revision;
  }

  const mark = (): number => revisionOf(projection.room());

  return {
    mark,
    roomAt: (revision) => (mark(), rooms.get(revision)),
    toldAt: (revision) =>
      revision > latest.revision
        ? undefined
        : latest.reports.findLast((report) => report.revision <= revision)?.told,
    tell(room, told) {
      const [now, last] = [revisionOf(room), latest.reports.at(-1)];
      if (last?.told.digest === told.digest) return now;
      // A request's outcome changes no record, yet two reports cannot share a revision.
      const revision = revisionOf(room, last?.revision === now);
      keep({ reports: [...latest.reports, { revision, told }].slice(-REPORTS_REMEMBERED) });
      return revision;
    },
    saved: () => saving,
  };
}

/** A revision that moved with another's quiet need or ballot would tell an agent when one arrived. */
function digestOfShown({ ledger, slots }: RoomView): string {
  return digestOf([
    countOf(ledger),
    ledger.records.at(-1)?.id,
    slots.filter(isNoticeable).map(({ shown }) => shown),
  ]);
}
