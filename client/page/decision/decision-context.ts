import type { Counts } from '@parley/domain/eligibility/tally.ts';
import type { Verdicts } from '@parley/domain/eligibility/verdicts.ts';
import type { KindTypes } from '@parley/domain/decision/scene.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { createContext, createEffect, createMemo, createSignal, on, useContext } from 'solid-js';
import type { KindView } from '../../kinds/kind-view.ts';
import { useRoom } from '../room/room-context.ts';

/** The decision in view. Whatever reads it is made anew when another comes into view. */
export interface DecisionPage<T extends KindTypes = KindTypes> {
  readonly kindView: KindView<T>;
  decision(): DecisionView<T>;
  /** The need that the person is pressing, to see the room without it. */
  held(): NeedView<T> | undefined;
  /** By a need's id, or `PRIVATE_ROW`. */
  hold(need: string | undefined): void;
  /** The row of private needs is held, to see the shortlist without them. */
  isDrawHeld(): boolean;
  /** What to draw: the decision's own, or those without the held need. */
  verdicts(): Verdicts;
  counts(): Counts;
  /** The position of the option whose card is open. */
  selected(): number | undefined;
  /** `reveal` also asks the picture to bring it into sight, as a tap in a list does. */
  select(option: number | undefined, manner?: { reveal: boolean }): void;
  /** The option that the picture was last asked to bring into sight. A new object each time. */
  revealed(): { readonly option: number } | undefined;
}

export const PRIVATE_ROW = 'private needs';

export const DecisionContext = createContext<DecisionPage>();

export function useDecision<T extends KindTypes = KindTypes>(): DecisionPage<T> {
  return useContext(DecisionContext) as unknown as DecisionPage<T>;
}

export function createDecisionPage(first: DecisionView, kindView: KindView): DecisionPage {
  const { room, state } = useRoom();
  // The last view stands in while the next is on its way, such as when a new pack is arriving.
  const decision = createMemo<DecisionView>(
    (last) => room().decisions.find(({ id }) => id === first.id)?.view ?? last,
    first,
  );
  const [heldId, hold] = createSignal<string>();
  const [selectedId, setSelectedId] = createSignal<string>();
  const [revealed, setRevealed] = createSignal<{ option: number }>();
  const held = createMemo(() => decision().needs.find(({ id }) => id === heldId()));

  function positionOf(id: string | undefined): number | undefined {
    const option = id === undefined ? -1 : decision().options.positionOf(id);
    return option < 0 ? undefined : option;
  }

  const select: DecisionPage['select'] = (option, manner) => {
    setSelectedId(option === undefined ? undefined : decision().options.idAt(option));
    if (option !== undefined && manner?.reveal) setRevealed({ option });
  };

  const focus = createMemo(() => state().focus);
  createEffect(
    on(focus, (asked) => select(positionOf(asked?.option), { reveal: true }), { defer: true }),
  );

  return {
    kindView,
    decision,
    held,
    hold,
    isDrawHeld: () => heldId() === PRIVATE_ROW,
    verdicts: createMemo(() => held()?.verdictsWithout() ?? decision().verdicts),
    counts: () => held()?.countsWithout ?? decision().counts,
    selected: createMemo(() => positionOf(selectedId())),
    select,
    revealed,
  };
}
