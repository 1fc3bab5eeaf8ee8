import { whenIn } from '@parley/domain/kinds/place/summary.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { PIN_ICON } from '../../../map/icons.ts';
import { PlaceDetail } from './place-detail.tsx';
import { OwnJourney } from '../journey/own-journey.tsx';

/** Once it is agreed the lists are gone, so this is the way to its card, and to report on a visit. */
export function ProposedPlace(props: { proposal: ProposalView<PlaceTypes> }): JSX.Element {
  const { decision, select } = useDecision<PlaceTypes>();
  const option = (): number => props.proposal.option ?? -1;
  return (
    <Show when={option() >= 0}>
      <Show when={decision().agreement && whenIn(decision())}>
        {(when) => <strong>{t('When: {when}', { when: when() })}</strong>}
      </Show>
      <div class="row proposed-place">
        <p class="hint grow">
          <PlaceDetail option={option()} />
        </p>
        <Show when={decision().agreement}>
          <Button look="chip" icon={PIN_ICON} onClick={() => select(option(), { reveal: true })}>
            {t('Map and facts')}
          </Button>
        </Show>
      </div>
      <Show when={!decision().agreement && decision().scene.own?.origin}>
        <OwnJourney option={option()} />
      </Show>
    </Show>
  );
}
