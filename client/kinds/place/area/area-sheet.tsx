import { boundsAround } from '@parley/domain/geo/bounds.ts';
import { hasPosition, metresBetween } from '@parley/domain/geo/point.ts';
import { addPack, setArea } from '@parley/domain/kinds/place/commands/area.ts';
import type { Area } from '@parley/domain/kinds/place/terms.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { PlaceScene } from '@parley/domain/kinds/place/scene.ts';
import { middleOfArea } from '@parley/domain/kinds/place/world.ts';
import type { Result } from '@parley/domain/result.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import type { MapControls } from '../../../map/map-view.tsx';
import { Ring } from '../../../map/overlays.tsx';
import { PointPicker } from '../../../map/point-picker.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Field } from '../../../page/kit/fields.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { loadArea } from '../loading/load-region.ts';
import { createLoading, LoadingStatus } from '../loading/loading.tsx';
import { hostOf, useMapServices } from '../../../map/services/map-services.ts';
import { backdropOf } from '../picture/backdrop.ts';
import { PlaceDots } from '../picture/place-dots.tsx';
import { PlaceTiles } from '../picture/place-map.tsx';
import { canLoad, loadsStreets } from '../services/area-size.ts';
import { beyondEdge, categoriesIn } from './edge.ts';
import { onDemand } from '../../../page/kit/on-demand.ts';

const OtherPlacesSheet = onDemand(() => import('./other-places-sheet.tsx'), 'OtherPlacesSheet');

const RADII = [
  100, 200, 300, 400, 500, 600, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7500, 10_000,
  15_000, 25_000,
];

export function AreaSheet(props: { onClose(): void }): JSX.Element {
  const { run, isRehearsal } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const services = useMapServices();
  const loading = createLoading();
  const scene = (): PlaceScene => decision().scene;
  const [area, setDraft] = createSignal(scene().terms.area ?? innerCircle(scene()));
  const [isReplacing, setReplacing] = createSignal(!scene().world.isOnMap);
  const inside = createMemo(
    () =>
      scene().world.places.filter(
        (place) => hasPosition(place) && metresBetween(area().centre, place) <= area().metres,
      ).length,
  );
  const missing = createMemo(() => {
    const bounds =
      services().overpass && !isRehearsal ? beyondEdge(area(), scene().world.packs) : undefined;
    return bounds && canLoad(bounds) ? bounds : undefined;
  });
  let map: MapControls;

  function change(changes: Partial<Area>): void {
    loading.cancel();
    const { centre, metres } = setDraft({ ...area(), ...changes });
    if (changes.metres) map.fit(boundsAround(centre, metres));
  }

  const closeAfter = async (work: Promise<Result<unknown>>): Promise<unknown> =>
    (await work).ok && props.onClose();

  async function widen(): Promise<unknown> {
    const { region } = scene().world;
    const request = {
      name: region.source.name,
      bounds: missing()!,
      categories: categoriesIn(region),
    };
    const loaded = await loading.start((watcher) =>
      loadArea(services().overpass!, request, watcher),
    );
    return loaded.ok && closeAfter(run(addPack, { pack: loaded.value.pack, area: area() }));
  }

  return (
    <Show when={!isReplacing()} fallback={<OtherPlacesSheet onClose={props.onClose} />}>
      <Sheet title={t('The area')} onClose={props.onClose}>
        <PointPicker
          label={t('The middle of the area')}
          {...backdropOf(scene())}
          bounds={boundsAround(area().centre, area().metres)}
          heart={undefined}
          ref={(controls) => (map = controls)}
          value={area().centre}
          onPick={(centre) => change({ centre })}
        >
          <PlaceTiles />
          <PlaceDots />
          <Ring {...area()} />
        </PointPicker>
        <Field
          label={t('Within {distance}: {count} place|Within {distance}: {count} places', {
            distance: { metres: area().metres },
            count: inside(),
          })}
          hint={t('A tap on the map moves the middle, which everyone sees.')}
        >
          <input
            type="range"
            class="area-radius"
            max={RADII.length - 1}
            value={RADII.findLastIndex((metres) => metres <= area().metres)}
            aria-valuetext={tell({ metres: area().metres })}
            onInput={(event) => change({ metres: RADII[event.currentTarget.valueAsNumber]! })}
          />
        </Field>
        <LoadingStatus loading={loading} />
        <div class="stack tight">
          <Show when={missing()}>
            {(bounds) => (
              <>
                <p class="hint">
                  {t(
                    'This reaches past the loaded places. Loading more asks {host}, and keeps all needs and proposals.',
                    { host: hostOf(services().overpass!) },
                  )}{' '}
                  {loadsStreets(bounds())
                    ? ''
                    : t('It is too large for its streets, so some travel times will be estimates.')}
                </p>
                <Button look="primary" icon="download" onClick={widen}>
                  {t('Load more and set the area')}
                </Button>
              </>
            )}
          </Show>
          <Button
            look={missing() ? undefined : 'primary'}
            onClick={() => closeAfter(run(setArea, { ...area().centre, metres: area().metres }))}
          >
            {missing() ? t('Set it without loading') : t('Set the area')}
          </Button>
          <div class="row wrap">
            <Show when={scene().terms.area}>
              <Button small look="quiet" onClick={() => closeAfter(run(setArea, {}))}>
                {t('Use every loaded place')}
              </Button>
            </Show>
            <Show when={!isRehearsal}>
              <Button small look="quiet" onClick={() => setReplacing(true)}>
                {t('Load other places')}
              </Button>
            </Show>
          </div>
        </div>
      </Sheet>
    </Show>
  );
}

/** The widest round radius that stays among the loaded places. */
function innerCircle({ terms, world }: PlaceScene): Area {
  const centre = middleOfArea(terms, world);
  return {
    centre,
    metres: RADII.findLast((metres) => !beyondEdge({ centre, metres }, world.packs)) ?? RADII[0]!,
  };
}
