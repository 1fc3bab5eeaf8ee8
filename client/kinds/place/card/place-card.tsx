import { listingsOf } from '@parley/domain/kinds/place/directions.ts';
import { websiteOf } from '@parley/domain/kinds/place/facts/place-facts.ts';
import { openStreetMapLink } from '@parley/domain/kinds/place/facts/provenance.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { Show, type JSX } from 'solid-js';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { OptionActions } from '../../../page/options/option-actions.tsx';
import { OptionVerdicts } from '../../../page/options/option-verdicts.tsx';
import { OutsideLink } from '../outside-link.tsx';
import { FactList } from './fact-list.tsx';
import { PlaceDetail } from './place-detail.tsx';
import { OwnJourney } from '../journey/own-journey.tsx';

export function PlaceCard(props: { option: number }): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const place = () => decision().scene.world.places[props.option]!;
  return (
    <>
      <p class="hint">
        <PlaceDetail option={props.option} />
      </p>
      <OptionActions option={props.option} />
      <div class="place-listings" role="group" aria-label={t('Photos and reviews')}>
        <span class="hint">{t('Photos and reviews')}</span>
        <OutsideLink class="small" href={listingsOf(place()).google}>
          Google Maps
        </OutsideLink>
        <OutsideLink class="small" href={listingsOf(place()).apple}>
          Apple Maps
        </OutsideLink>
      </div>
      <OptionVerdicts option={props.option} />
      <Show when={decision().scene.own?.origin}>
        <OwnJourney option={props.option} />
      </Show>
      <FactList option={props.option} />
      <div class="row wrap">
        <Show when={websiteOf(place())}>
          {(href) => (
            <OutsideLink class="small" href={href()}>
              {new URL(href()).host}
            </OutsideLink>
          )}
        </Show>
        <Show when={openStreetMapLink(place())}>
          {(href) => (
            <OutsideLink class="small" href={href()}>
              {t('Fix it in OpenStreetMap')}
            </OutsideLink>
          )}
        </Show>
      </div>
    </>
  );
}
