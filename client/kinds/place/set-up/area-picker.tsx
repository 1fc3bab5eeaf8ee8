import { boundsAround, centreOf, type Bounds } from '@parley/domain/geo/bounds.ts';
import { centreOfCell } from '@parley/domain/geo/cell.ts';
import { metresBetween, type Point } from '@parley/domain/geo/point.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { MapView, type MapControls } from '../../../map/map-view.tsx';
import { myPosition } from '../../../map/point-picker.tsx';
import { allowTiles, Tiles } from '../../../map/base/tiles.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { POSITION_ICON } from '../../../map/icons.ts';
import { hostOf, useMapServices } from '../../../map/services/map-services.ts';
import { ANY_FETCHED_AREA } from '../picture/place-map.tsx';
import { canLoad, loadsStreets } from '../services/area-size.ts';

import { AddressSearch } from '../../../map/services/address-search.tsx';

export interface PickedArea {
  readonly name: string;
  readonly bounds: Bounds;
}

const WALKABLE_METRES = 1000;
const THE_WORLD = { south: -40, west: -100, north: 65, east: 100 };

/** Finds a town, and lets the person frame it. The area is whatever the map has in sight. */
export function AreaPicker(props: { onChange(area: PickedArea): void }): JSX.Element {
  const services = useMapServices();
  const [start, setStart] = createSignal<{ name?: string; bounds: Bounds }>();
  const [seen, setSeen] = createSignal<Bounds>();

  function showMap(from: { name?: string; bounds: Bounds }): void {
    const { tiles } = services();
    if (tiles) allowTiles(tiles, ANY_FETCHED_AREA);
    setStart(from);
  }

  /** The whole room sees the area, so its middle must not be the person's own position. */
  async function startHere(): Promise<void> {
    const here = reported(await myPosition());
    if (here.ok) showMap({ bounds: boundsAround(centreOfCell(here.value), WALKABLE_METRES) });
  }

  function frame(map: MapControls): void {
    const bounds = setSeen(map.bounds());
    const centre = centreOf(start()!.bounds);
    const isStillThere = metresBetween(centre, centreOf(bounds)) < 2 * WALKABLE_METRES;
    props.onChange({ name: (isStillThere && start()!.name) || t('the chosen area'), bounds });
  }

  return (
    <>
      <Show when={services().photon}>
        {(endpoint) => (
          <AddressSearch
            endpoint={endpoint()}
            onPick={(address) =>
              showMap({ name: address.name, bounds: boundsAround(address, WALKABLE_METRES) })
            }
          />
        )}
      </Show>
      <div class="stack tight">
        <div class="row wrap">
          <Button small icon={POSITION_ICON} onClick={startHere}>
            {t('Use my position')}
          </Button>
          <Show when={services().tiles && !start()}>
            <Button small onClick={() => showMap({ bounds: THE_WORLD })}>
              {t('Choose on the map')}
            </Button>
          </Show>
        </div>
        <Show when={!start() && services().tiles}>
          {(tiles) => (
            <p class="hint">{t('The map will come from {host}.', { host: hostOf(tiles()) })}</p>
          )}
        </Show>
        <Show when={start()} keyed>
          {({ bounds }) => (
            <div class="map-picker">
              <MapView label={t('The area to load')} bounds={bounds} ref={frame} onMove={frame}>
                <Tiles around={centreOf(bounds)} scope={ANY_FETCHED_AREA} />
              </MapView>
            </div>
          )}
        </Show>
        <Show when={seen()}>
          {(bounds) => (
            <p class="hint" role="status">
              {describeSize(bounds())}
            </p>
          )}
        </Show>
      </div>
    </>
  );
}

function describeSize(bounds: Bounds): string {
  if (!canLoad(bounds)) return t('That is too much to load at once. A smaller area works.');
  const { lat, lon } = centreOf(bounds);
  const roughly = (from: Point, to: Point) => ({
    metres: Number(metresBetween(from, to).toPrecision(2)),
  });
  const size = {
    width: roughly({ lat, lon: bounds.west }, { lat, lon: bounds.east }),
    height: roughly({ lat: bounds.south, lon }, { lat: bounds.north, lon }),
  };
  return loadsStreets(bounds)
    ? t('{width} by {height}, with its streets.', size)
    : t('{width} by {height}: too large for its streets, so travel times will be estimates.', size);
}
