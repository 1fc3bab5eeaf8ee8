import { standingOffers } from '@parley/domain/commands/needs/offers.ts';
import { isDeadlocked } from '@parley/domain/decision/processes/to-agreement.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { KindView } from '../../kinds/kind-view.ts';
import { Button } from '../kit/button.tsx';
import { t } from '../language.ts';
import { Brief } from '../needs/brief.tsx';
import { Composer } from '../needs/composer.tsx';
import { Counts } from './counts.tsx';
import { createDecisionPage, DecisionContext } from './decision-context.ts';
import { NextStep } from './next-step.tsx';
import { AllOptions, Shortlist } from '../options/option-lists.tsx';
import { useRoom } from '../room/room-context.ts';
import './decision.css';
import { Agreement } from '../consent/agreement.tsx';
import { Proposals } from '../consent/proposals.tsx';
import { WaysOut } from '../needs/ways-out.tsx';
import { OptionCard } from '../options/option-card.tsx';

export function DecisionScreen(props: {
  first: DecisionView;
  kindView: KindView;
  children: JSX.Element;
}): JSX.Element {
  const { state } = useRoom();
  const page = createDecisionPage(props.first, props.kindView);
  const { decision, kindView, selected } = page;
  const [isLarge, setLarge] = createSignal(false);
  const isOpen = (): boolean => !decision().agreement;
  const hasCard = (): boolean => kindView.options !== undefined && selected() !== undefined;
  const mayGiveWay = (): boolean =>
    !isDeadlocked(decision()) && standingOffers(decision()).length > 0;

  return (
    <DecisionContext.Provider value={page}>
      <div
        class={`decision ${kindView.picture}`}
        classList={{
          large: isLarge(),
          'with-card': hasCard(),
          'with-options': !!kindView.options && (isOpen() || hasCard()),
        }}
      >
        <div class="decision-scroll">
          <Show when={state().standing === 'member'}>
            <NextStep />
          </Show>
          <div class="stage">
            <div class="picture">
              <kindView.Picture />
            </div>
            <Show when={kindView.options && isOpen()}>
              <Counts>
                <Button
                  look="quiet"
                  small
                  class="resize"
                  icon={isLarge() ? 'M5 15l7-7 7 7' : 'M5 9l7 7 7-7'}
                  label={isLarge() ? t('Make the picture smaller') : t('Make the picture larger')}
                  onClick={() => setLarge(!isLarge())}
                />
              </Counts>
            </Show>
          </div>
          <div class="panels">
            <div class="panel deciding">
              <Show when={decision().agreement}>
                {(agreement) => <Agreement agreement={agreement()} />}
              </Show>
              <Show when={isOpen() && isDeadlocked(decision())}>
                <WaysOut />
              </Show>
              <Show
                when={
                  isOpen() && decision().kind.process.settles && decision().proposals.length > 0
                }
              >
                <Proposals />
              </Show>
              <Show when={isOpen() && mayGiveWay()}>
                <WaysOut />
              </Show>
              <Show when={kindView.picture === 'flowing'}>
                <Dynamic component={kindView.Panels} />
              </Show>
              <Show when={decision().kind.options}>
                <Brief />
              </Show>
              <Show when={kindView.picture === 'pinned'}>
                <Dynamic component={kindView.Panels} />
              </Show>
            </div>
            <Show when={kindView.options}>
              <div class="panel choosing">
                <Show when={hasCard()}>
                  <OptionCard />
                </Show>
                <Show when={isOpen()}>
                  <Shortlist />
                  <AllOptions />
                </Show>
              </div>
            </Show>
          </div>
        </div>
        <Show when={isOpen() && state().standing === 'member'}>
          <Dynamic component={kindView.Dock ?? (kindView.composer && Composer)} />
        </Show>
      </div>
      {props.children}
    </DecisionContext.Provider>
  );
}
