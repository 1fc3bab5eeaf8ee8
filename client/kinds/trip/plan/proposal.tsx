import { lockAgreement } from '@parley/domain/commands/consent/agreement.ts';
import { isBestPossible, rationaleOf } from '@parley/domain/kinds/trip/plan/rationale.ts';
import type { TripTypes } from '@parley/domain/kinds/trip/types.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { DayByDay } from './day-by-day.tsx';
import { itemsOf, paymentsFor, totalOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import { dayByDay } from '@parley/domain/kinds/trip/plan/days.ts';
import { useTrip } from '../use-trip.ts';

interface Props {
  readonly proposal: ProposalView<TripTypes>;
}

export function Rationale(props: Props): JSX.Element {
  const { room } = useRoom();
  const { brief, decision, proposal: inPicture, spell } = useTrip();
  const items = () => itemsOf(brief(), props.proposal.content.items);
  const namesInOrder = (): string[] =>
    [...new Set(dayByDay(items(), brief().settings).flatMap((day) => day.items))].map(
      ({ name }) => name,
    );
  const reasons = createMemo(() => rationaleOf(brief(), props.proposal.content).map(tell));
  // The first says how it was found. It stays in sight where a fairer plan may exist.
  const inSight = (): number => (isBestPossible(brief(), props.proposal.content) ? 0 : 1);
  function ownPart(): number | undefined {
    const { travellers } = brief();
    const payments = paymentsFor(totalOf(items(), travellers), travellers);
    return payments[travellers.findIndex(({ id }) => id === room().self)];
  }
  return (
    <div class="trip-rationale">
      <Show when={ownPart() !== undefined}>
        <strong>{t('Your part is {amount}.', { amount: spell(ownPart()!) })}</strong>
      </Show>
      <Show when={ownPart() === undefined && decision().agreement}>
        <strong>
          {t('This plan does not count you. To come along, ask for it to be reopened.')}
        </strong>
      </Show>
      <Show when={!decision().agreement}>
        <p>{t('In it: {items}.', { items: namesInOrder() })}</p>
      </Show>
      <Index each={reasons().slice(0, inSight())}>{(line) => <p>{line()}</p>}</Index>
      <details>
        <summary>{t('Why this plan')}</summary>
        <Index each={reasons().slice(inSight())}>{(line) => <p>{line()}</p>}</Index>
      </details>
      <Show when={inPicture()?.id !== props.proposal.id}>
        <details>
          <summary>{t('It was made apart from the other plan. See what is in it')}</summary>
          <DayByDay items={items()} settings={brief().settings} party={brief().travellers.length} />
        </details>
      </Show>
    </div>
  );
}

export function LockButton(props: Props): JSX.Element {
  const { run } = useRoom();
  return (
    <Button
      class="grow"
      look="primary"
      icon="lock"
      onClick={() => run(lockAgreement, { proposal: props.proposal.id })}
    >
      {t('Lock the plan')}
    </Button>
  );
}
