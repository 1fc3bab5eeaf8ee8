import type { Point } from '@parley/domain/geo/point.ts';
import { TileLayer, type Layer } from 'leaflet';
import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  onCleanup,
  Show,
  type JSX,
} from 'solid-js';
import * as v from 'valibot';
import { remembered } from '../../page/device/remembered.ts';
import { t } from '../../page/language.ts';
import { loadPageConfig } from '../../sync/page-config.ts';
import { useMap } from '../map-view.tsx';

const MOST_CONSENTS = 50;
const [consents, setConsents] = remembered('tile-consents', v.array(v.string()), []);

const consentTo = (template: string, scope: string): string => `${new URL(template).host} ${scope}`;

/** Remembers on this device that the person agreed to ask a tile server, or took that back. */
export function allowTiles(template: string, scope: string, isAllowed = true): void {
  const consent = consentTo(template, scope);
  const others = consents().filter((each) => each !== consent);
  setConsents(isAllowed ? [...others, consent].slice(-MOST_CONSENTS) : others);
}

type Source = { readonly own?: () => Layer; readonly template?: string };

export interface TilesProps {
  /** The operator's PMTiles file is used if it covers this point. */
  readonly around?: Point;
  /** Otherwise the tile server is offered, and a yes holds for every map of this scope. */
  readonly scope?: string;
}

/**
 * A base map from a server, over the pack's streets, which show through wherever a tile fails.
 * The server learns where the map looks, so keep this off any map of a private point.
 */
export function Tiles(props: TilesProps): JSX.Element {
  const { leaflet } = useMap();
  const point = createMemo(() => props.around, undefined, {
    equals: (a, b) => a?.lat === b?.lat && a?.lon === b?.lon,
  });
  const [source] = createResource(
    () => ({ around: point() }),
    async ({ around }): Promise<Source> => {
      const { pmtiles, tiles } = (await loadPageConfig()).services ?? {};
      const own =
        pmtiles && around && (await (await import('./pmtiles.ts')).openPmtiles(pmtiles, around));
      return own ? { own } : { template: tiles };
    },
    { initialValue: {} as Source },
  );
  const template = createMemo(() => props.scope && source.latest.template);
  const host = (): string => new URL(template()!).host;
  const isAllowed = createMemo(
    () => !!template() && consents().includes(consentTo(template()!, props.scope!)),
  );

  const [themeChanges, setThemeChanges] = createSignal(0);
  const onThemeChange = (): unknown => setThemeChanges(themeChanges() + 1);
  leaflet.on('themechange', onThemeChange);
  onCleanup(() => leaflet.off('themechange', onThemeChange));

  createEffect(() => {
    themeChanges();
    const layer = source.latest.own?.() ?? (isAllowed() ? rasterLayer(template()!) : undefined);
    layer?.addTo(leaflet);
    onCleanup(() => layer?.remove());
  });

  return (
    <>
      <Show when={template()}>
        <button
          type="button"
          class="map-tiles"
          onClick={() => allowTiles(template()!, props.scope!, !isAllowed())}
        >
          <span>
            {isAllowed()
              ? t('Stop asking {host}', { host: host() })
              : t('Show a full map from {host}', { host: host() })}
          </span>
        </button>
      </Show>
      <Show when={source.latest.own || isAllowed()}>
        <a
          class="map-credit map-tile-credit"
          href="https://www.openstreetmap.org/copyright"
          target="_blank"
          rel="noreferrer"
        >
          {t('Map © OpenStreetMap contributors')}
        </a>
      </Show>
    </>
  );
}

/** OpenStreetMap's policy: only the tiles in sight, the browser's own cache, and a Referer. */
function rasterLayer(template: string): Layer {
  return new TileLayer(template, {
    className: 'map-raster',
    maxZoom: 19,
    updateWhenIdle: true,
    updateWhenZooming: false,
    referrerPolicy: 'strict-origin',
  });
}
