import { hasPosition } from '@parley/domain/geo/point.ts';
import { addressOf, summaryOf } from '@parley/domain/kinds/place/facts/place-facts.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { JSX } from 'solid-js';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';

/** "Restaurant · Italian · Mannerheimintie 3". */
export function PlaceDetail(props: { option: number }): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const line = (): string => {
    const { world } = decision().scene;
    const place = world.places[props.option];
    return place
      ? [summaryOf(place, world), addressOf(place), !hasPosition(place) && t('Not on the map')]
          .flatMap((part) => (part ? tell(part) : []))
          .join(' · ')
      : '';
  };
  return <>{line()}</>;
}
