import { centreOf } from '@parley/domain/geo/bounds.ts';
import { hasPosition } from '@parley/domain/geo/point.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { PlaceScene } from '@parley/domain/kinds/place/scene.ts';
import { createEffect, createMemo, on, Show, type JSX } from 'solid-js';
import { Dots } from '../../../map/dots/dots.tsx';
import { MapView, useMap } from '../../../map/map-view.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useMapServices } from '../../../map/services/map-services.ts';
import { backdropOf } from './backdrop.ts';
import { DOT_STYLES, LOOK, looksOf } from './looks.ts';
import { Ring, Pin } from '../../../map/overlays.tsx';
import { Tiles } from '../../../map/base/tiles.tsx';

/** One yes to the tile server holds for every area that came from the network. */
export const ANY_FETCHED_AREA = 'fetched';

export function PlaceMap(): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const scene = (): PlaceScene => decision().scene;
  // The organiser can move the decision to another region, where the old view would show nothing.
  return (
    <Show
      when={scene().world.isOnMap && scene().terms.packs[0]}
      keyed
      fallback={
        <p class="place-no-map hint">{t('No place has a position yet, so there is no map.')}</p>
      }
    >
      {(_region) => (
        <MapView label={t('Map of the places. The list has them too.')} {...backdropOf(scene())}>
          <PlaceTiles />
          <Show when={scene().terms.area}>{(area) => <Ring {...area()} />}</Show>
          <Show when={scene().own?.origin}>
            {(origin) => <Pin at={origin()} tone="own" label={t('You')} />}
          </Show>
          <Places />
        </MapView>
      )}
    </Show>
  );
}

/** A pack with streets of its own needs no tile server, unless it came from the network anyway. */
export function PlaceTiles(): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const services = useMapServices();
  const scope = (): string | undefined => {
    const { world, terms } = decision().scene;
    if (!services().tiles) return undefined;
    if (world.packs[0]!.source.fetched) return ANY_FETCHED_AREA;
    return world.packs.some(({ network }) => network.streets.length === 0)
      ? terms.packs[0]
      : undefined;
  };
  return (
    <Show when={scope() || services().pmtiles}>
      <Tiles around={centreOf(decision().scene.world.bounds)} scope={scope()} />
    </Show>
  );
}

function Places(): JSX.Element {
  const map = useMap();
  const { decision, verdicts, held, isDrawHeld, selected, select, revealed } =
    useDecision<PlaceTypes>();
  const places = () => decision().scene.world.places;
  const looks = createMemo(() => looksOf(decision(), verdicts(), held()?.id));
  const proposed = createMemo(() => {
    const { agreement, proposals } = decision();
    const open = agreement
      ? [agreement.proposed]
      : proposals.filter(({ stage }) => stage !== 'closed');
    return open.flatMap(({ option = -1 }) => (option < 0 ? [] : [option]));
  });
  const shortlisted = createMemo(() =>
    decision().agreement
      ? []
      : decision()
          .shortlist({ withoutDraw: isDrawHeld() })
          .map(({ option }) => option),
  );
  createEffect(
    on(
      revealed,
      (asked) => {
        const place = asked && places()[asked.option];
        if (place && hasPosition(place)) map.goTo(place);
      },
      { defer: true },
    ),
  );

  return (
    <>
      <Dots
        points={places()}
        styles={DOT_STYLES}
        looks={looks()}
        lifted={shortlisted()}
        framed={proposed()}
        selected={selected()}
        onPick={(option) => select(option)}
      />
      <ul class="place-key" aria-hidden="true">
        <Show when={looks().includes(LOOK.yours)}>
          <li class="yours-alone">{t('Out by your private need')}</li>
        </Show>
        <Show when={proposed().length > 0}>
          <li class="proposed">{decision().agreement ? t('Agreed') : t('Proposed')}</li>
        </Show>
      </ul>
    </>
  );
}
