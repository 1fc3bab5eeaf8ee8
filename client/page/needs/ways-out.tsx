import { allowMore } from '@parley/domain/commands/needs/disclosure.ts';
import { respondToOffer } from '@parley/domain/commands/needs/offers.ts';
import { GRANT } from '@parley/domain/privacy/budget.ts';
import type { Ask, Offer } from '@parley/domain/view/decision-state.ts';
import { createSignal, Index, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Each } from '../kit/each.tsx';
import { Icon } from '../kit/icon.tsx';
import { Section } from '../kit/section.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { StepUpSheet } from './ladder.tsx';

/** What this person alone is asked or offered when the room cannot move on. Nobody is named. */
export function WaysOut(): JSX.Element {
  const { decision } = useDecision();
  const hasPart = (): boolean => decision().offers.length + decision().asks.length > 0;
  const isBlocked = (): boolean =>
    ['impasse', 'stuck'].includes(decision().situation) || decision().offers.length > 0;
  return (
    <Section
      class="ways-out"
      title={isBlocked() ? t('Nothing works for everyone yet') : t('Your private need is asked')}
    >
      <Show when={isBlocked()}>
        <p class="hint">
          {decision().situation === 'stuck'
            ? t(
                'The private needs have said all that they may by themselves. Their owners are each offered a way on.',
              )
            : t('Whoever can help is offered a way out, in private. Nobody is named.')}
        </p>
      </Show>
      <Show when={hasPart()}>
        <div class="offers">
          <span class="tag yours">
            <Icon shape="lock" />
            {t('Only you see this')}
          </span>
          <ul>
            <Index each={decision().asks}>{(ask) => <AskRow ask={ask()} />}</Index>
            <Each of={decision().offers}>{(offer) => <OfferRow offer={offer()} />}</Each>
          </ul>
        </div>
      </Show>
    </Section>
  );
}

function OfferRow(props: { offer: Offer }): JSX.Element {
  const { run } = useRoom();
  const [isWeighing, setWeighing] = createSignal(false);
  const respond = (response: 'accept' | 'decline') =>
    run(respondToOffer, { offer: props.offer.id, response });
  return (
    <li class="stack tight">
      <p>{tell(props.offer.words)}</p>
      <div class="row">
        <Show
          when={props.offer.change.to === 'map'}
          fallback={
            <Button small look="primary" onClick={() => respond('accept')}>
              {t('Make this change')}
            </Button>
          }
        >
          <Button small look="primary" onClick={() => setWeighing(true)}>
            {t('See what it would show')}
          </Button>
        </Show>
        <Button small look="quiet" onClick={() => respond('decline')}>
          {t('No, thanks')}
        </Button>
      </div>
      <Show when={isWeighing()}>
        <StepUpSheet need={props.offer.need} rung="map" onClose={() => setWeighing(false)} />
      </Show>
    </li>
  );
}

function AskRow(props: { ask: Ask }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const question = ({ need, proposal }: Ask): string =>
    proposal
      ? t(
          '“{need}” has given all the answers that it may by itself. Let it answer for {proposal} too?',
          {
            need: need.label,
            proposal: proposal.label,
          },
        )
      : t('“{need}” has cleared all that it may by itself. Let it clear up to {more} more?', {
          need: need.label,
          more: decision().kind.options!.count(GRANT),
        });
  return (
    <li class="stack tight">
      <p>{question(props.ask)}</p>
      <p class="hint">{t('Each answer makes the need a little easier to guess.')}</p>
      <div class="row">
        <Button
          small
          look="primary"
          onClick={() =>
            run(allowMore, { need: props.ask.need.id, proposal: props.ask.proposal?.id })
          }
        >
          {t('Allow it')}
        </Button>
      </div>
    </li>
  );
}
