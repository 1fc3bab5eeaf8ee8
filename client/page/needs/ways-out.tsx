import { allowMore } from '@parley/domain/commands/needs/disclosure.ts';
import { respondToOffer, standingOffers } from '@parley/domain/commands/needs/offers.ts';
import { isDeadlocked } from '@parley/domain/decision/processes/to-agreement.ts';
import { GRANT } from '@parley/domain/privacy/budget.ts';
import type { NeedView, Offer } from '@parley/domain/view/decision-state.ts';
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
  const hasPart = (): boolean => standingOffers(decision()).length + decision().asks.length > 0;
  const words = (): [title: string, hint: string] => {
    const { situation } = decision();
    if (!isDeadlocked(decision()))
      return [t('If you want to give way'), t('You need not. Anyone can propose something else.')];
    return [
      t('Nothing works for everyone yet'),
      situation === 'stuck'
        ? t('What fits the shared needs fails a private one. Its owner is offered a way out.')
        : t('Whoever can help is offered a way out, in private. Nobody is named.'),
    ];
  };
  return (
    <Section class={isDeadlocked(decision()) ? 'ways-out' : 'giving-way'} title={words()[0]}>
      <p class="hint">{words()[1]}</p>
      <Show when={hasPart()}>
        <div class="offers">
          <span class="tag yours">
            <Icon shape="lock" />
            {t('Only you see this')}
          </span>
          <ul>
            <Index each={decision().asks}>{(need) => <AskRow need={need()} />}</Index>
            <Each of={decision().offers}>{(offer) => <OfferRow offer={offer()} />}</Each>
          </ul>
          <Show when={decision().declinedOffers.length > 0}>
            <details>
              <summary>
                {t('{count} offer that you declined|{count} offers that you declined', {
                  count: decision().declinedOffers.length,
                })}
              </summary>
              <ul>
                <Each of={decision().declinedOffers}>
                  {(offer) => <OfferRow offer={offer()} isDeclined />}
                </Each>
              </ul>
            </details>
          </Show>
        </div>
      </Show>
    </Section>
  );
}

function OfferRow(props: { offer: Offer; isDeclined?: boolean }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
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
            <Button
              small
              look={isDeadlocked(decision()) ? 'primary' : undefined}
              onClick={() => respond('accept')}
            >
              {t('Make this change')}
            </Button>
          }
        >
          <Button small look="primary" onClick={() => setWeighing(true)}>
            {t('See what it would show')}
          </Button>
        </Show>
        <Show when={!props.isDeclined}>
          <Button small look="quiet" onClick={() => respond('decline')}>
            {t('No, thanks')}
          </Button>
        </Show>
      </div>
      <Show when={isWeighing()}>
        <StepUpSheet need={props.offer.need} rung="map" onClose={() => setWeighing(false)} />
      </Show>
    </li>
  );
}

function AskRow(props: { need: NeedView }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  return (
    <li class="stack tight">
      <p>
        {t('“{need}” has cleared all that it may by itself. Let it clear up to {more} more?', {
          need: props.need.label,
          more: decision().kind.options!.count(GRANT),
        })}
      </p>
      <p class="hint">{t('Each answer makes the need a little easier to guess.')}</p>
      <div class="row">
        <Button small look="primary" onClick={() => run(allowMore, { need: props.need.id })}>
          {t('Allow it')}
        </Button>
      </div>
    </li>
  );
}
