import { recordsSince } from '@parley/domain/room/ledger.ts';
import { equalFlat } from 'lib0/object';
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import * as v from 'valibot';
import { remembered } from '../device/remembered.ts';
import { useRoom } from '../room/room-context.ts';

/** How many records of each device the person has had before their eyes. */
type Seen = Record<string, number>;

const [seenByRoom, setSeenByRoom] = remembered<Record<string, Seen>>(
  'seen',
  v.record(v.string(), v.record(v.string(), v.number())),
  {},
);

/** The ids of others' records that were made while the person was not looking. */
export function createLastLook(): { news(): ReadonlySet<string> | undefined; dismiss(): void } {
  const { room, session, isRehearsal } = useRoom();
  const id = session.replica.room;
  const lookNow = (): { before?: Seen; at: number } | undefined =>
    isRehearsal || document.hidden ? undefined : { before: seenByRoom()[id], at: Date.now() };
  const [look, setLook] = createSignal(lookNow());
  const ledger = createMemo(() => room().ledger);

  const lookAgain = (): void => void setLook(lookNow());
  document.addEventListener('visibilitychange', lookAgain);
  onCleanup(() => document.removeEventListener('visibilitychange', lookAgain));

  // This device's own records are never news, so they are not worth a write to storage.
  const { device } = session.replica.state().self;
  const written = createMemo(() => ledger().written, undefined, {
    equals: (a, b) => equalFlat({ ...a, [device]: 0 }, { ...b, [device]: 0 }),
  });
  createEffect(on(written, (seen) => look() && setSeenByRoom({ ...seenByRoom(), [id]: seen })));

  return {
    news: createMemo(() => {
      const { before, at = 0 } = look() ?? {};
      const fresh = before ? recordsSince(ledger(), before) : [];
      const missed = fresh.filter((each) => each.member !== room().self && each.at < at);
      return missed.length > 0 ? new Set(missed.map((record) => record.id)) : undefined;
    }),
    dismiss: lookAgain,
  };
}
