import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { AREA_ICON } from '../../../map/icons.ts';
import { useMapServices } from '../../../map/services/map-services.ts';
import { beyondEdge } from './edge.ts';

/** Tells the organiser when there may be places that the room has not loaded. */
export function EdgeNotice(props: { onWiden(): void }): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const services = useMapServices();
  const hint = (): string | undefined => {
    const { terms, world } = decision().scene;
    if (terms.area && beyondEdge(terms.area, world.packs))
      return t('The area reaches past the places that are loaded.');
    return decision().situation === 'impasse' ? t('Something further out may work.') : undefined;
  };
  return (
    <Show when={services().overpass && hint()}>
      <Notice icon={AREA_ICON}>
        <div class="row">
          <p class="grow">{hint()}</p>
          <Button small onClick={props.onWiden}>
            {t('Look further')}
          </Button>
        </div>
      </Notice>
    </Show>
  );
}
