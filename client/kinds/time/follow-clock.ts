import { closeAnswers } from '@parley/domain/kinds/time/commands/organising.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { useDecision } from '../../page/decision/decision-context.ts';
import { useRoom } from '../../page/room/room-context.ts';

/**
 * Slots pass while the page is open, and so does the deadline. The fold reads no clock, so the
 * organiser's page writes the close, once it has heard from the room.
 */
export function followClock(): void {
  const { session, state, room } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const [now, setNow] = createSignal(Date.now());
  const timer = setInterval(() => (setNow(Date.now()), session.settled()), 10_000);
  onCleanup(() => clearInterval(timer));
  const isDue = createMemo(() => {
    const { closed, deadline = Infinity } = decision().scene.terms;
    return (
      room().isOrganiser &&
      !decision().agreement &&
      !closed &&
      now() > deadline &&
      state().sync.link === 'live'
    );
  });
  createEffect(() => isDue() && void session.run(closeAnswers, {}));
}
